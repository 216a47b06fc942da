// biome-ignore-all lint/performance/useDomNodeTextContent: only innerText is what a person sees.
// Uses one of Amble's own pages as a person does: by the names of its controls.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { until } from "./browser.js";

/** Every tab of every view of the dashboard. */
export const PLACES = [
  "#overview",
  "#history",
  "#trust/sites",
  "#trust/ratings",
  "#search",
  "#catalog/sites",
  "#catalog/import",
  "#catalog/lists",
  "#catalog/suggestions",
  "#circle",
  "#settings/ambling",
  "#settings/privacy",
  "#settings/data",
];

/** Runs in the page. While a dialog is open, nothing behind it can be reached. */
function findControl(name) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = scope.querySelectorAll("button, a, summary, input, select, textarea");
  const nameOf = (control) =>
    (control.ariaLabel ?? (control.labels?.[0] ?? control).innerText).trim().split("\n")[0];
  return [...controls].findLast(
    (control) =>
      control.checkVisibility() &&
      !control.disabled &&
      control.ariaBusy !== "true" &&
      (name.endsWith("*")
        ? nameOf(control).startsWith(name.slice(0, -1))
        : nameOf(control) === name),
  );
}

export class Screen {
  /** Opens a page such as "dashboard.html#trust". */
  static async open(browser, path) {
    return new Screen(await browser.openOwnPage(path));
  }

  constructor(page) {
    this.page = page;
  }

  /** Waits for the last control of this name. A closing `*` stands for the rest of the name. */
  control(name) {
    const find = async () => (await this.page.evaluateHandle(findControl, name)).asElement();
    return until(find, `a control named "${name}"`);
  }

  async press(name) {
    const control = await this.control(name);
    await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await control.click();
  }

  /** Presses a control that closes the page, which a driver's own click would not survive. */
  async activate(name) {
    await (await this.control(name)).evaluate((element) => void setTimeout(() => element.click()));
  }

  async type(name, text) {
    const field = await this.control(name);
    await field.evaluate((element) => element.select());
    await field.type(text);
  }

  /** Fills a field at once, where typing would take long. */
  async paste(name, text) {
    await (await this.control(name)).evaluate(
      (field, value) => Object.assign(field, { value }),
      text,
    );
  }

  async choose(name, text) {
    const select = await this.control(name);
    const valueFor = (element, text) => [...element.options].find((o) => o.text === text)?.value;
    await until(async () => (await select.evaluate(valueFor, text)) !== undefined, `"${text}"`);
    await select.select(await select.evaluate(valueFor, text));
  }

  /** Drops a file on the element that `selector` names. */
  async drop(selector, name, content) {
    const drop = (element, name, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    await (await until(() => this.page.$(selector))).evaluate(drop, name, content);
  }

  /** Goes to a place in the dashboard, and waits until its answers are in. */
  async go(hash) {
    const go = (hash) =>
      new Promise((resolve) => {
        if (location.hash === hash) resolve();
        window.addEventListener("hashchange", () => setTimeout(resolve), { once: true });
        location.hash = hash;
      });
    await this.page.evaluate(go, hash);
    await this.loaded();
  }

  loaded() {
    const isLoaded = () =>
      document.querySelector("main :is(.card, .empty, .bad)") &&
      !document.querySelector(".loading");
    return until(() => this.page.evaluate(isLoaded), "the screen to load");
  }

  /** The visible text of each element that `selector` names. */
  texts(selector) {
    const read = (selector) => [...document.querySelectorAll(selector)].map((e) => e.innerText);
    return this.page.evaluate(read, selector);
  }

  async text(selector = "body") {
    return (await this.texts(selector)).join("\n");
  }

  /** What axe finds wrong, one line for each element. */
  async violations() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    return this.page.evaluate(async () => {
      await Promise.allSettled(
        document
          .getAnimations()
          .filter((a) => a instanceof CSSTransition)
          .map((a) => a.finished),
      );
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
  }
}

/** Opens the popup's page as the browser does: over the active tab, which it then acts on. */
export async function openPopup(browser, webPage) {
  // Firefox's driver now and then never hears of a background tab, so another is opened.
  const open = async () => {
    await webPage.bringToFront();
    const path = `popup.html?${randomUUID()}`;
    const create = (url) => chrome.tabs.create({ url, active: false });
    const { id } = await browser.evaluate(create, path);
    return browser
      .pageAt(`${browser.origin}/${path}`, 5000)
      .catch(() => browser.evaluate((id) => chrome.tabs.remove(id), id));
  };
  const popup = new Screen(await until(open, "the popup to open"));
  await popup.loaded();
  await popup.page.bringToFront();
  return popup;
}

/** Waits for the browser to save a file, and gives its text. */
export async function downloaded(browser, name) {
  const isSaved = ({ filename, state }) => state === "complete" && filename.endsWith(name);
  const search = () => browser.evaluate(() => chrome.downloads.search({}));
  const { filename } = await until(
    async () => (await search()).find(isSaved),
    `${name} to be saved`,
  );
  return readFileSync(filename, "utf8");
}
