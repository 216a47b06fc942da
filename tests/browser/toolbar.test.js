import { createRequire } from "node:module";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { startAmbler } from "../support/ambler.js";
import { BROWSERS, until } from "../support/browser.js";
import { htmlPage } from "../support/sites.js";

const axe = createRequire(import.meta.url)("axe-core");

const ARTICLE = htmlPage(
  "Tide pools",
  `<body style="max-width:36em;margin:3em auto;font:20px/1.6 Georgia"><h1>Tide pools</h1>
  ${"<p>Twice a day the sea draws back and leaves small worlds among the rocks.</p>".repeat(30)}`,
);

const HOSTILE = {
  headers: { "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'" },
  body: htmlPage(
    "Hostile",
    `<style>
      html { transform: translate(300px, 900px); font-size: 80px; direction: rtl }
      * { --surface: red !important; font-size: 50px !important; letter-spacing: 1em !important }
      div, [popover] { display: none !important; opacity: 0 !important; scale: 0 !important }
      ::backdrop { background: red !important }
      main { position: fixed; inset: -2000px; z-index: 2147483647; background: white }
    </style><main></main>`,
  ),
};

describe.each(BROWSERS)("the floating toolbar in %s", (name) => {
  let ambler;
  let browser;
  let sites;
  let plain;

  beforeAll(async () => {
    ambler = await startAmbler(name, { settings: { preload: false } });
    ({ browser, sites } = ambler);
  });
  afterEach(() => ambler.closeWebTabs());
  afterAll(() => ambler?.close());

  const caption = async () => (await ambler.toolbar())?.caption;
  const focused = async () => (await ambler.toolbar())?.focused;
  const verdicts = async () => (await ambler.history()).map(({ verdict }) => verdict);

  /** Opens the first of three sites that all answer so, and gives its page. */
  async function arrive(stem, answer = ARTICLE) {
    await ambler.useCatalog([1, 2, 3].map((number) => sites.route(stem + number, "/", answer)));
    await ambler.next();
    await expect.poll(caption).toMatch(/^Nature · \w/);
    return ambler.page();
  }

  test("says why a page was picked and how a verdict told, and undoes each", async () => {
    const page = await arrive("plain");
    plain = await ambler.toolbar();
    await browser.screenshot(page, "toolbar");

    const outcomes = [
      [["Approve"], /^(Its chance went from [\d.]+% to|You will find this page in)/, "approved"],
      [["Less like this"], /less like this/, "less"],
      [["More", "Never show this site"], /never show plain\d.localhost/, "skipped"],
    ];
    for (const [labels, words, verdict] of outcomes) {
      for (const label of labels) await ambler.press(label);
      await expect.poll(caption).toMatch(words);
      expect(await verdicts()).toEqual([verdict]);
      expect(await ambler.toolbar()).toMatchObject({ width: plain.width, height: plain.height });
      await browser.screenshot(page, `toolbar-${verdict}`);
      await ambler.press("Undo");
      await expect.poll(caption).toBe(plain.caption);
    }
  });

  test("stays in a category, and stops", async () => {
    const page = await arrive("stay");
    await ambler.press("More");
    await browser.screenshot(page, "toolbar-menu");
    await ambler.press("Stay in Nature");
    await expect.poll(caption).toMatch(/^Staying in Nature/);
    expect((await browser.ask("settings")).only_category).toBe("Nature");
    await ambler.press("More");
    await ambler.press("Stop staying in Nature");
    await expect.poll(caption).toMatch(/^Nature/);
  });

  test("takes a double click on Approve as one click", async () => {
    await arrive("double");
    await ambler.press("Approve", { count: 2, delay: 80 });
    await ambler.after(() => ambler.paced(() => ambler.press("Next")));
    expect(await verdicts()).toEqual(["approved", "skipped"]);
  });

  test("looks the same and works under hostile styles", async () => {
    await arrive("hostile", HOSTILE);
    const { width, height, background } = plain;
    expect(await ambler.toolbar()).toMatchObject({ width, height, background });
    await ambler.press("Approve");
    await expect.poll(verdicts).toEqual(["approved"]);
  });

  test("comes back when removed, and works over a modal dialog", async () => {
    const page = await arrive("modal", htmlPage("Cookies", "<dialog>Cookies?</dialog>"));
    await page.evaluate(() => document.querySelector("[popover]").remove());
    await until(() => ambler.toolbar());
    await page.evaluate(() => document.querySelector("dialog").showModal());
    await page.waitForSelector("dialog [popover]");
    await ambler.press("Approve");
    await expect.poll(verdicts).toEqual(["approved"]);

    await page.evaluate(() => document.querySelector("dialog").remove());
    await ambler.press("Undo");
    await expect.poll(verdicts).toEqual(["skipped"]);
  });

  test("is deaf to scripted clicks, and a content script cannot reach the host", async () => {
    const page = await arrive("deaf");
    expect(await page.evaluate(() => document.querySelector("[popover]").shadowRoot)).toBeNull();
    const reply = await browser.evaluate(
      async (tabId) => {
        const func = () => {
          const host = document.querySelector("[popover]");
          const shadow = host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host);
          for (const button of shadow.querySelectorAll("button")) button.click();
          const message = { call: "host", args: ["history", {}] };
          return chrome.runtime.sendMessage(message).catch(() => null);
        };
        return (
          (await chrome.scripting.executeScript({ target: { tabId }, func }))[0].result ?? null
        );
      },
      (await ambler.activeTab()).id,
    );
    expect(reply).toBeNull();
    await ambler.press("Less like this");
    await expect.poll(verdicts).toEqual(["less"]);
  });

  test("works by keyboard, and keeps the focus from page to page", async () => {
    const page = await arrive("keys");
    await ambler.command("toolbar");
    await expect.poll(focused).toBe("Next");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect.poll(verdicts).toEqual(["approved"]);

    await ambler.command("toolbar");
    await expect.poll(focused).toBe("Next");
    await ambler.after(() => ambler.paced(() => page.keyboard.press("Enter")));
    await expect.poll(focused).toBe("Next");
  });

  test("has no accessibility violations", async () => {
    await arrive("axe");
    await ambler.press("More");
    // axe cannot see into a closed shadow root, so it is given a copy in an open one.
    const { html } = await ambler.toolbar();
    const page = await browser.open(sites.route("copy", "/", htmlPage("Copy", "<div></div>")));
    await page.evaluate(axe.source);
    const violations = await page.evaluate(async (html) => {
      const host = document.querySelector("div");
      host.attachShadow({ mode: "open" }).innerHTML = html;
      return (await window.axe.run(host)).violations.map(({ id }) => id);
    }, html);
    expect(violations).toEqual([]);
    expect(await ambler.toolbar()).toBeNull();
  });

  test("moves by drag and by keys, hides, and stays so on the next page", async () => {
    const page = await arrive("move");
    const start = await ambler.toolbar();
    const grip = start.buttons["Move the toolbar: drag it, or use the arrow keys"];
    await page.mouse.move(grip.x, grip.y);
    await page.mouse.down();
    await page.mouse.move(grip.x - 200, grip.y - 300, { steps: 2 });
    await page.mouse.up();
    const dragged = await ambler.toolbar();
    expect(dragged.x).toBeCloseTo(start.x - 200, -1);
    expect(dragged.y).toBeCloseTo(start.y - 300, -1);

    await page.keyboard.press("ArrowUp");
    const { x, y } = await ambler.toolbar();
    expect(y).toBeLessThan(dragged.y);
    await ambler.next();
    await expect.poll(() => ambler.toolbar()).toMatchObject({ x, y });

    await ambler.press("More");
    await ambler.press("Hide the toolbar");
    await expect.poll(() => ambler.toolbar()).toBeNull();
    await ambler.next();
    expect(await browser.call("tabState")).toMatchObject({ toolbarHidden: true });
    expect(await ambler.toolbar()).toBeNull();
    await ambler.command("toolbar");
    await expect.poll(() => ambler.toolbar()).toMatchObject({ x, y });
  });
});
