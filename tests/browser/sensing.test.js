// Each event, made with real keys, menus and dialogs; then what must count for nothing.
import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, launchBrowser, until } from "../support/browser.js";
import { FIREFOX_AS_USED, startDesktop } from "../support/desktop.js";
import {
  isSensingRegistered,
  outboxOf,
  probe,
  readMs,
  sensedOn,
  sensedPages,
  sensedSites,
} from "../support/sensed.js";
import { htmlPage, redirectTo, serveSites } from "../support/sites.js";

const PICTURE = readFileSync(new URL("../../extension/icons/icon-128.png", import.meta.url));
const STYLE = `<style>
  body { min-height: 6000px; font-size: 40px }
  input, button, textarea { font-size: 40px; width: 200px; height: 60px }
</style>`;
const WORD = '<p><span id="word">Perambulate</span></p>';

describe.each(BROWSERS)("%s", (name) => {
  let desktop;
  let browser;
  let sites;
  let opened = [];

  beforeAll(async () => {
    [desktop, sites] = await Promise.all([startDesktop(), serveSites()]);
    browser = await launchBrowser(name, {
      display: desktop.display,
      firefoxPrefs: FIREFOX_AS_USED,
    });
    await browser.agree();
    await until(() => isSensingRegistered(browser));
  });

  afterEach(async () => {
    for (const page of opened) await page.close().catch(() => {});
    opened = [];
  });

  afterAll(async () => {
    await browser?.close();
    await Promise.all([desktop?.close(), sites?.close()]);
  });

  /** Opens a long page on a site of its own, and clicks into it. */
  async function visit(site, body = "", headers = {}) {
    const url = sites.route(site, "/", { headers, body: htmlPage(site, STYLE + WORD + body) });
    const file = (path, type, body) =>
      sites.route(site, path, { headers: { "content-type": type }, body });
    file("/picture.png", "image/png", PICTURE);
    sites.route(site, "/moved", redirectTo(file("/file.bin", "application/octet-stream", "1")));

    const page = await browser.open(url);
    opened.push(page);
    await until(() => probe(browser, url));
    await desktop.click(page, "#word", { across: 0.1 });
    await until(() => page.evaluate(() => document.hasFocus()));
    const shows = (events) => expect.poll(() => sensedOn(browser, url)).toEqual(events);
    return { page, url, shows };
  }

  const contextMenu = (page, selector, key) =>
    desktop.choose(() => desktop.click(page, selector, { button: "right" }), key);

  /** Events reach the host in order, so once a find has arrived, all before it have. */
  async function find(page) {
    await desktop.press("ctrl+f");
    await desktop.dismiss(page);
  }

  const wellAfterLoad = (page) =>
    until(() =>
      page.evaluate(() => performance.now() - performance.getEntries()[0].loadEventEnd > 1000),
    );

  test("scrolling counts once for a burst, by wheel, key or scroll bar", async () => {
    const { page, shows } = await visit("scroll");
    await desktop.wheel(8);
    await desktop.press("Page_Down", "Up");
    await find(page);
    await shows({ scroll: 1, find: 1 });

    const box = `<p id="box" style="height: 300px; overflow: scroll">${"text<br>".repeat(99)}`;
    const other = await visit("bar", box);
    await desktop.click(other.page, "#box", { across: 0.996 });
    await other.shows({ scroll: 1 });
  });

  test("copying counts by key and by menu, but not with nothing selected", async () => {
    const { page, shows } = await visit("copy");
    await desktop.press("ctrl+c");
    await find(page);
    await shows({ find: 1 });
    await desktop.click(page, "#word", { times: 2 });
    await contextMenu(page, "#word", "c");
    await shows({ find: 1, copy: 1 });

    const other = await visit("paste", "<textarea></textarea>");
    await desktop.click(other.page, "textarea");
    await desktop.press("ctrl+v", "ctrl+v");
    await find(other.page);
    await other.shows({ copy: 1, find: 1 });
  });

  test("each field counts once, unless it holds a password or a payment", async () => {
    const { page, shows } = await visit(
      "form",
      `<input id="first"><input type="checkbox"><div contenteditable>Note</div>
       <input type="password"><input type="password" onfocus="setTimeout(() => this.type = 'text')">
       <input autocomplete="cc-number"><input name="card_number"><label>CVC <input></label>
       <span><template shadowrootmode="closed"><input type="password"></template></span>`,
    );
    await desktop.click(page, "#first");
    await desktop.type(`one two\t \tthree${"\t1234".repeat(6)}`);
    await desktop.press("ctrl+v");
    await desktop.click(page, "#first");
    await desktop.type("again");
    await find(page);
    await shows({ form_input: 3, find: 1 });
  });

  test("printing counts by key and by menu", async () => {
    const byKey = await visit("print");
    await desktop.press("ctrl+p");
    await byKey.shows({ print: 1 });
    await desktop.dismiss(byKey.page);

    const byMenu = await visit("print-menu");
    await wellAfterLoad(byMenu.page);
    await desktop.choose(() => desktop.press("alt+f"), "p");
    await byMenu.shows({ print: 1 });
    await desktop.dismiss(byMenu.page);
  });

  test("a bookmark, a saved page, a saved picture and a download are told apart", async () => {
    const { page, shows } = await visit(
      "keep",
      `<a href="/elsewhere"><img src="/picture.png"></a><a id="file" href="/moved">File</a>`,
    );
    await contextMenu(page, "img", "v");
    await desktop.answerSaveDialog("Escape");
    await desktop.press("ctrl+d");
    await desktop.dismiss(page, "Return");
    await desktop.press("ctrl+s");
    await desktop.answerSaveDialog();
    await shows({ bookmark: 1, save_page: 1 });

    await contextMenu(page, "img", "v");
    await desktop.answerSaveDialog();
    await shows({ bookmark: 1, save_page: 1, save_picture: 1 });
    await desktop.click(page, "#file");
    await shows({ bookmark: 1, save_page: 1, save_picture: 1, download: 1 });
  });

  test("saving a PDF from the browser's viewer is a saved page", async () => {
    const url = sites.route("paper", "/a.pdf", {
      headers: { "content-type": "application/pdf" },
      body: `%PDF-1.1
        1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
        2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
        3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 300 300]>> endobj
        trailer <</Root 1 0 R>>`,
    });
    await visit("paper");
    await browser.evaluate((url) => chrome.tabs.update({ url }), url);
    await until(
      async () => (await browser.tabs({ active: true, status: "complete" }))[0].url === url,
    );
    await desktop.pressUntil("ctrl+s", async () => /^Save/.test(await desktop.title()));
    await desktop.answerSaveDialog();
    await expect.poll(() => sensedOn(browser, url)).toEqual({ save_page: 1 });
  });

  test("a page's script earns nothing, even straight after a real click", async () => {
    const forge = () => {
      const field = document.querySelector("textarea");
      const kinds = ["copy", "paste", "beforeprint", "beforeinput", "input", "wheel", "scroll"];
      for (const kind of kinds) field.dispatchEvent(new Event(kind, { bubbles: true }));
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "f", ctrlKey: true, bubbles: true }));
      field.focus();
      document.execCommand("insertText", false, "words");
      field.select();
      document.execCommand("copy");
      setTimeout(document.execCommand.bind(document, "cut"));
      const box = document.querySelector("input");
      box.click();
      setTimeout(box.click.bind(box));
      scrollTo(0, 40);
      Object.assign(document.createElement("a"), { href: location.href, download: "" }).click();
    };
    const { page, url } = await visit(
      "forger",
      `<textarea></textarea><input type="checkbox">
       <button id="forge">Go</button><button id="print">Go</button>
       <script>
         document.querySelector("#forge").onclick = ${forge};
         document.querySelector("#print").onclick = () => setTimeout(print.bind(window));
         onbeforeprint = () => (document.title = "Printed");
       </script>`,
      { "referrer-policy": "no-referrer" },
    );
    await desktop.click(page, "#forge");
    const downloaded = (url) => chrome.downloads.search({ url, state: "complete" });
    await until(async () => (await browser.evaluate(downloaded, url)).length > 0);
    await wellAfterLoad(page);
    await desktop.click(page, "#print");
    const printed = await until(async () => (await browser.tabs({ title: "Printed" }))[0]);
    await browser.evaluate((id) => chrome.tabs.remove(id), printed.id);

    // This one downloads itself before the content script has come.
    const stalled = sites.route("forger", "/stalled", (_, response) => {
      if (sites.requests.filter(({ url }) => url === stalled).length > 1) return "Again";
      response.writeHead(200, { "content-type": "text/html" });
      response.write(
        `${" ".repeat(2000)}<a href="" download></a><script>document.links[0].click()</script>`,
      );
    });
    const { id } = await browser.evaluate((url) => chrome.tabs.create({ url }), stalled);
    await until(async () => (await browser.evaluate(downloaded, stalled)).length > 0);
    // A download is held back for half a second, in case word of a click is on its way.
    await delay(600);
    await browser.evaluate((id) => chrome.tabs.remove(id), id);

    const next = await visit("honest");
    await find(next.page);
    await next.shows({ find: 1 });
    expect(await sensedPages(browser, url)).toEqual([]);
  });

  test("what is done in frames and single-page apps goes to the page in the address bar", async () => {
    const inner = sites.route("embedded", "/", htmlPage("Inner", STYLE + WORD));
    const { page, url, shows } = await visit(
      "app",
      `<iframe id="other" src="${inner}"></iframe>
       <iframe id="own" srcdoc="<body contenteditable style='height: 100px'>"></iframe>
       <button onclick="history.pushState(null, '', '/item?id=7&token=x#part')">Go</button>`,
    );
    await desktop.point(page, "#other");
    await until(async () => {
      await desktop.wheel(1);
      return (await sensedOn(browser, url)).scroll;
    });
    await desktop.click(page, "#own");
    await desktop.type("words");
    await shows({ scroll: 1, form_input: 1 });

    await desktop.click(page, "button");
    await find(page);
    await expect
      .poll(() => sensedPages(browser, url))
      .toEqual([
        { url, title: "app", events: { scroll: 1, form_input: 1 } },
        { url: `${url}item?id=7`, title: "", events: { find: 1 } },
      ]);
    expect(await sensedSites(browser)).not.toContain("embedded.localhost");
  });

  test("reading is handed over when the tab is hidden and when it is closed", async () => {
    const READ_MS = 800;
    const startedAt = Date.now();
    const { page, url } = await visit("read");
    await delay(READ_MS);
    await desktop.press("ctrl+t");
    const first = await until(() => readMs(browser, url));
    expect(first).toBeGreaterThanOrEqual(READ_MS);
    expect(first).toBeLessThan(Date.now() - startedAt);

    await delay(READ_MS);
    const returnedAt = Date.now();
    await page.bringToFront();
    await desktop.click(page, "#word");
    await delay(READ_MS);
    await desktop.press("ctrl+w");
    const second = await until(async () => (await readMs(browser, url)) - first);
    expect(second).toBeGreaterThanOrEqual(READ_MS);
    expect(second).toBeLessThan(Date.now() - returnedAt);
  });

  test("the keyword finds a visited page, whatever its title holds", async () => {
    const url = sites.url("found", "/quince");
    const title = 'Quince <match>jam</match> & "toast" </url><';
    const event = { id: "omnibox", at: Date.now(), kind: "bookmark", url, title };
    await browser.ask("events", { events: [event] });
    await visit("start");
    // Nothing outside the address bar shows when a suggestion has come, so try until one has.
    let patienceMs = 300;
    await until(async () => {
      await desktop.press("ctrl+l");
      await desktop.type("amble quince");
      await delay(patienceMs);
      await desktop.press("Down", "Return");
      await delay(patienceMs);
      patienceMs *= 2;
      return sites.requests.some((request) => request.url === url);
    });
    await expect.poll(() => desktop.title()).toContain("found.localhost/quince");
  });

  test("a private window leaves nothing, even on a page that is open outside it", async () => {
    const url = sites.route("private", "/", htmlPage("Secret", STYLE + WORD));
    opened.push(await browser.open(url));
    await desktop.press(name === "firefox" ? "ctrl+shift+p" : "ctrl+shift+n");
    await until(async () => /Private Browsing|Incognito/.test(await desktop.title()));
    await browser.ask("forget", { everything: true });
    await desktop.type(url);
    await desktop.pressUntil("Return", async () => /^Secret/.test(await desktop.title()));
    await desktop.press("Page_Down", "ctrl+a", "ctrl+c", "ctrl+s");
    await desktop.answerSaveDialog();
    await until(async () => !(await probe(browser, url)).focused);
    await desktop.press("ctrl+d");
    const bookmarks = (url) => chrome.bookmarks.search({ url });
    await desktop.pressUntil("Return", async () => (await browser.evaluate(bookmarks, url))[0]);
    // A bookmark is held back for two seconds, to see whether it came alone.
    await delay(2500);

    expect(await outboxOf(browser)).toEqual([]);
    expect(await sensedSites(browser)).toEqual([]);
  });
});
