// What may be sensed, and what becomes of events while the host is away.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, launchBrowser, until } from "../support/browser.js";
import { PROGRAM, User } from "../support/host.js";
import {
  isSensingRegistered,
  outboxOf,
  probe,
  readMs,
  sensedOn,
  sensedSites,
} from "../support/sensed.js";
import { htmlPage, serveSites } from "../support/sites.js";

describe.each(BROWSERS)("%s", (name) => {
  let browser;
  let sites;
  const file = (name) => join(browser.scratch, name);

  beforeAll(async () => {
    [browser, sites] = await Promise.all([launchBrowser(name, { host: false }), serveSites()]);
    const script = `#!/bin/sh
      [ -e '${file("away")}' ] && exit 1
      [ -e '${file("pid")}' ] || echo $$ > '${file("pid")}'
      exec '${PROGRAM}' "$@"`;
    writeFileSync(file("host"), script, { mode: 0o755 });
    browser.registerHost(file("host"));
    await bringHostBack();
  });

  afterAll(() => Promise.all([browser?.close(), sites?.close()]));

  async function sendHostAway() {
    writeFileSync(file("away"), "");
    process.kill(Number(readFileSync(file("pid"), "utf8")), "SIGKILL");
    rmSync(file("pid"));
    await expect.poll(() => browser.ask("hello").catch(({ code }) => code)).toBe("unavailable");
  }

  async function bringHostBack() {
    rmSync(file("away"), { force: true });
    await until(() => browser.call("reconnect").then(() => browser.ask("hello")));
  }

  function open(site, path = "/", body = "") {
    const url = sites.url(site, path);
    sites.route(site, new URL(url).pathname, htmlPage(`About ${site}`, `<input>${body}`));
    return browser.open(url);
  }

  async function fillIn(page) {
    await page.click("input");
    await page.keyboard.type("a");
  }

  /** Fills in a field on a new page, and closes it. */
  async function use(site, path) {
    const page = await open(site, path);
    await until(() => probe(browser, page.url()));
    await fillIn(page);
    await page.close();
  }

  const configure = (values) => browser.ask("configure", { values });
  const waiting = async () => (await outboxOf(browser)).filter(({ kind }) => kind !== "read");
  const waitingSites = async () => (await waiting()).map(({ url }) => new URL(url).hostname);

  test("nothing runs in a page before this browser's consent, and then open tabs are sensed", async () => {
    await configure({ sensing: "all" });
    const page = await open("early");
    await fillIn(page);
    expect(await isSensingRegistered(browser)).toBe(false);
    expect(await probe(browser, page.url())).toBeFalsy();

    await browser.agree();
    await until(() => probe(browser, page.url()));
    expect(await sensedSites(browser)).toEqual([]);
    // A page that loads just then gets the script twice.
    await browser.evaluate(async (url) => {
      const { id } = (await chrome.tabs.query({})).find((tab) => tab.url === url);
      await chrome.scripting.executeScript({ target: { tabId: id }, files: ["/sensing.js"] });
    }, page.url());
    await fillIn(page);
    await expect.poll(() => sensedOn(browser, page.url())).toEqual({ form_input: 1 });

    await configure({ sensing: "none" });
    await until(async () => !(await probe(browser, page.url())));
    expect(await isSensingRegistered(browser)).toBe(false);
    await configure({ sensing: "all" });
    await until(() => probe(browser, page.url()));
    await page.close();
  });

  describe("after consent", () => {
    beforeAll(() => browser.agree().then(() => until(() => isSensingRegistered(browser))));

    test("bookmarks count for nothing in bulk, or for a page that is not in front", async () => {
      const page = await open("imported");
      await until(() => probe(browser, page.url()));
      const create = async (urls) => {
        for (const url of urls) await chrome.bookmarks.create({ url });
      };
      await browser.evaluate(create, [page.url(), sites.url("unseen")]);
      // A bookmark is held back for two seconds, to see whether it came alone.
      await delay(2200);
      await browser.evaluate(create, [sites.url("unseen", "/alone")]);
      await delay(2200);
      expect((await sensedSites(browser)).join()).not.toMatch(/imported|unseen/);
      await page.close();
    });

    test("only Amble's own pages are sensed when the user chose so", async () => {
      writeFileSync(file("sites.csv"), `url,category\n${sites.url("ambled")},Walks\n`);
      sites.route("ambled", "/", htmlPage("Ambled", "<input>"));
      await browser.amble("import", file("sites.csv"));
      await configure({ sensing: "ambled", preload: false });
      await use("own");
      await browser.call("command", "next");
      const page = await browser.pageAt(sites.url("ambled"));
      await until(() => probe(browser, sites.url("ambled")));
      await fillIn(page);
      await expect.poll(() => sensedOn(browser, sites.url("ambled"))).toEqual({ form_input: 1 });
      await delay(600);
      await page.close();
      await until(() => readMs(browser, sites.url("ambled")));
      expect(await sensedSites(browser)).not.toContain("own.localhost");
      await configure({ sensing: "all" });
    });

    test("nothing paused, excluded, forgotten or private to an address waits on disk", async () => {
      await configure({ paused: true, excluded: ["bank.localhost", "*/inbox"] });
      await sendHostAway();
      await use("paused");
      expect(await outboxOf(browser)).toEqual([]);
      await bringHostBack();
      await configure({ paused: false });
      await sendHostAway();

      await use("my.bank.localhost");
      await use("mail", "/inbox/1");
      sites.route("bank", "/", htmlPage("Bank", "<input>"));
      const shop = await open("shop", "/", `<iframe src="${sites.url("bank")}"></iframe>`);
      await shop.click("iframe", { offset: { x: 30, y: 20 } });
      await shop.keyboard.type("a");
      await shop.close();
      await use("regretted");
      await use("results", "/?q=secret&p=2#secret");
      await expect.poll(waitingSites).toEqual(["regretted.localhost", "results.localhost"]);
      expect((await waiting())[1]).toMatchObject({ url: sites.url("results", "/?p=2"), title: "" });

      await expect(browser.ask("forget", { site: "regretted.localhost" })).rejects.toThrow();
      expect(JSON.stringify(await outboxOf(browser))).not.toMatch(/secret|regretted|bank|mail/);
      await bringHostBack();
      await expect.poll(() => outboxOf(browser)).toEqual([]);
      expect(await sensedOn(browser, sites.url("results", "/?p=2"))).toEqual({ form_input: 1 });
    });

    test("reading has the depth that the user reached, on each page of an app, and needs an input", async () => {
      await sendHostAway();
      const reads = async (site) =>
        (await outboxOf(browser)).filter(({ kind, url }) => kind === "read" && url.includes(site));
      const untouched = await open("untouched");
      await delay(600);
      await untouched.close();

      const box = '<main style="height: 80vh; overflow: auto"><p style="margin: 0; height: 800vh">';
      const page = await open("app", "/", box);
      await until(() => probe(browser, page.url()));
      await page.evaluate(() => document.querySelector("main").scrollTo(0, 3000));
      await page.click("main");
      await delay(600);
      await page.evaluate(() => {
        document.querySelector("main").scrollTo(0, 0);
        history.pushState(null, "", "/second");
      });
      await until(async () => (await reads("app")).length === 1);
      await page.keyboard.press("End");
      await until(() => page.$eval("main", (box) => box.scrollTop > 8.99 * box.clientHeight));
      await delay(600);
      await page.goto("about:blank");

      await expect
        .poll(() => reads("app"))
        .toMatchObject([
          { url: sites.url("app"), title: "About app", depth: expect.closeTo(0.1) },
          { url: sites.url("app", "/second"), depth: expect.closeTo(1) },
        ]);
      expect(await reads("untouched")).toEqual([]);
      await page.close();
      await bringHostBack();
      await expect.poll(() => outboxOf(browser)).toEqual([]);
    });

    test("events outlast a killed browser, and count once", async () => {
      await sendHostAway();
      await use("first");
      await use("second");
      await expect.poll(waitingSites).toEqual(["first.localhost", "second.localhost"]);
      // The host got this one, but its answer was lost.
      const [delivered] = await waiting();
      const user = new User({ AMBLE_HOME: browser.home });
      user.now = Date.now();
      await user.ask("events", { events: [delivered] });
      await user.dispose();

      await browser.kill();
      rmSync(file("away"));
      await browser.start({ host: false });
      await expect.poll(() => sensedOn(browser, sites.url("second"))).toEqual({ form_input: 1 });
      expect(await sensedOn(browser, sites.url("first"))).toEqual({ form_input: 1 });
      await expect.poll(() => outboxOf(browser)).toEqual([]);

      await use("third");
      await expect.poll(() => sensedOn(browser, sites.url("third"))).toEqual({ form_input: 1 });
    });
  });
});
