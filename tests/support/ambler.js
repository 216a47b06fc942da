// A user who ambles: a test browser, loopback sites, and the floating toolbar under a real mouse.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { launchBrowser, until } from "./browser.js";
import { serveSites } from "./sites.js";

/** Two moves closer together than this are a double click. */
const DOUBLE_CLICK_MS = 260;

/** Runs in an extension page. Only an extension can look into the closed shadow root. */
async function readToolbar(tabId) {
  const inspect = () => {
    const host = [...document.querySelectorAll("[popover]")].at(-1);
    const shadow = host && (host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host));
    if (!shadow) return null;
    const root = shadow.querySelector("section");
    const box = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width, height };
    };
    const name = (button) => button.ariaLabel ?? button.textContent;
    const buttons = [...root.querySelectorAll("button")].filter((button) => button.offsetWidth);
    return {
      ...box(root),
      background: getComputedStyle(root).backgroundColor,
      caption: root.querySelector("[role=status]").textContent,
      focused: shadow.activeElement && name(shadow.activeElement),
      buttons: Object.fromEntries(buttons.map((button) => [name(button), box(button)])),
      html: shadow.innerHTML,
    };
  };
  const [{ result }] = await chrome.scripting.executeScript({ target: { tabId }, func: inspect });
  return result;
}

export async function startAmbler(name, { settings, server, ...options } = {}) {
  const ambler = new Ambler(await launchBrowser(name, options), await serveSites(server));
  await ambler.browser.agree({ sensing: "all", ...settings });
  return ambler;
}

export class Ambler {
  #catalog = [];
  #lastMove = 0;

  constructor(browser, sites) {
    this.browser = browser;
    this.sites = sites;
  }

  /** Makes these home pages the only sites that Next can draw. */
  async useCatalog(urls, category = "Nature") {
    for (const url of this.#catalog) {
      await this.browser.ask("block", { site: new URL(url).hostname, on: true });
    }
    this.#catalog = urls;
    if (urls.length === 0) return;
    const file = join(this.browser.scratch, "sites.csv");
    writeFileSync(file, `url,category\n${urls.map((url) => `${url},${category}\n`).join("")}`);
    await this.browser.amble("import", file);
  }

  /** As `useCatalog`, with `count` live sites named `stem` and a number. Gives their addresses. */
  async useSites(stem, count) {
    const urls = Array.from({ length: count }, (_, number) => this.sites.url(stem + number));
    await this.useCatalog(urls);
    return urls;
  }

  /** Runs a move late enough after the last one to be a click of its own. */
  async paced(move) {
    await delay(this.#lastMove + DOUBLE_CLICK_MS - Date.now());
    try {
      await move();
    } finally {
      this.#lastMove = Date.now();
    }
  }

  command(command) {
    const run = () => this.browser.call("command", command);
    return ["next", "previous"].includes(command) ? this.paced(run) : run();
  }

  /** The background's saved state, for knowing when it has settled. */
  walk() {
    return this.browser.evaluate(async () => (await chrome.storage.session.get("walk")).walk);
  }

  async activeTab() {
    return (await this.browser.tabs({ active: true }))[0];
  }

  webTabs() {
    return this.browser.tabs({ url: "http://*/*" });
  }

  /** Runs `move`, and gives the active tab once the page that it led to has loaded there. */
  async after(move) {
    const viewOf = (walk) => walk?.trail[walk.at]?.page.view;
    const before = await this.walk();
    await move();
    return until(async () => {
      const [walk, tab] = await Promise.all([this.walk(), this.activeTab()]);
      const moved = viewOf(walk) !== viewOf(before) || walk.tabId !== before.tabId;
      const loaded = walk.trail[walk.at].progress === "loaded" && tab.status === "complete";
      return moved && loaded && tab.id === walk.tabId && tab;
    }, "a page to load in Amble's tab");
  }

  next() {
    return this.after(() => this.command("next"));
  }

  /** Waits for the following page to have loaded in the background, and gives its tab. */
  preloaded() {
    return until(async () => {
      const { preload } = await this.walk();
      const tab = (await this.webTabs()).find(({ id }) => id === preload.tabId);
      return preload.visit.progress === "loaded" && tab.status === "complete" && tab;
    }, "a preloaded page");
  }

  /** What the toolbar in a tab shows, with the centre of each button; null if there is none. */
  async toolbar(tab) {
    return this.browser.evaluate(readToolbar, (tab ?? (await this.activeTab())).id);
  }

  /** The driver's page for the active tab. */
  async page() {
    const { url } = await this.activeTab();
    return until(async () => {
      for (const page of await this.browser.driver.pages()) {
        const inFront = (url) => location.href === url && !document.hidden;
        if (await page.evaluate(inFront, url).catch(() => false)) return page;
      }
    }, `the page at ${url}`);
  }

  async press(label, options) {
    const { x, y } = await until(async () => (await this.toolbar()).buttons[label], label);
    await (await this.page()).mouse.click(x, y, options).catch((error) => {
      // Next may close the tab before the driver hears that the click went through.
      if (label !== "Next") throw error;
    });
  }

  /** The pages that count as shown, oldest first, of the sites now in the catalog. */
  async history() {
    const { views } = await this.browser.ask("history", { limit: 500 });
    const sites = new Set(this.#catalog.map((url) => new URL(url).hostname));
    return views.filter(({ site }) => sites.has(site)).reverse();
  }

  async closeWebTabs() {
    const ids = (await this.webTabs()).map(({ id }) => id);
    await this.browser.evaluate(
      (ids) => Promise.allSettled(ids.map((id) => chrome.tabs.remove(id))),
      ids,
    );
    await until(async () => (await this.webTabs()).length === 0);
  }

  async close() {
    await this.browser.close();
    await this.sites.close();
  }
}
