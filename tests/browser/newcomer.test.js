// A newcomer's first minutes, in order: the welcome page, the popup, and what they led to.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, launchBrowser, until } from "../support/browser.js";
import { downloaded, openPopup, Screen } from "../support/screen.js";
import { serveSites } from "../support/sites.js";

const GLANCE_MS = 1000;

describe.each(BROWSERS)("a newcomer in %s", (name) => {
  let browser;
  let sites;
  let welcome;
  let page;
  let site;

  const settings = () => browser.ask("settings");
  const shownPages = async () => (await browser.ask("history")).views;
  const chances = async () =>
    JSON.parse(await browser.amble("export", "--format", "json")).strategy;
  const chanceIn = (strategy) => strategy.find((row) => row.site === site).probability;

  async function arriveAtPage(count) {
    await expect.poll(shownPages).toHaveLength(count);
    const [latest] = await shownPages();
    site = latest.site;
    page = await browser.pageAt(latest.url);
    // A person looks first. Any sooner, and the next press would be half of a double click.
    await delay(GLANCE_MS);
  }

  beforeAll(async () => {
    sites = await serveSites();
    browser = await launchBrowser(name, { host: false });
    welcome = new Screen(await browser.pageAt(`${browser.origin}/welcome.html`));
    // The starter sites are out of a test's reach, so Next is kept to some that are not.
    const list = join(browser.scratch, "nearby.csv");
    const rows = ["ash", "beech", "cedar", "elm", "fir"].map((tree) => `${sites.url(tree)},Nearby`);
    writeFileSync(list, ["url,category", ...rows].join("\n"));
    await browser.amble("import", list);
    await browser.amble("config", "set", "only_category", "Nearby");
  });

  afterAll(() => Promise.all([browser?.close(), sites?.close()]));

  test("is told on every screen how to fix a missing host", async () => {
    for (const path of ["popup.html", "dashboard.html", "welcome.html"]) {
      const screen = await Screen.open(browser, path);
      await expect.poll(() => screen.text("[role=alert]")).toContain("amble install");
      expect(await screen.violations()).toEqual([]);
      await screen.page.close();
    }
    await welcome.page.bringToFront();
    const tryAgain = await welcome.control("Try again");
    browser.registerHost();
    await tryAgain.evaluate((button) => button.click());
    await expect.poll(() => welcome.text()).toContain("What may Amble sense?");
  });

  test("is asked before anything is sensed or preloaded", async () => {
    await welcome.control("Space");
    expect(await welcome.text()).toContain(
      "runs scripts, sets cookies and enters your history unseen",
    );
    expect(await welcome.texts("input:checked")).toEqual([]);
    expect(await welcome.texts("button:disabled")).toEqual(["Start"]);
    expect(await welcome.violations()).toEqual([]);
    expect(sites.requests).toEqual([]);
  });

  test("reaches the first page in three clicks", async () => {
    await welcome.press("Every page");
    await welcome.press("Space");
    await welcome.press("Start");
    await arriveAtPage(1);
    expect(await settings()).toMatchObject({
      sensing: "all",
      preload: false,
      interests: ["Space"],
    });
    expect((await browser.ask("sites")).total).toBeGreaterThan(600);
  });

  test("presses Next and Approve, sees the strategy move, and exports it", async () => {
    await (await openPopup(browser, page)).activate("Next");
    await arriveAtPage(2);
    const before = chanceIn(await chances());

    const popup = await openPopup(browser, page);
    await popup.press("Approve");
    await expect.poll(() => popup.text()).toMatch(/Its chance went from <?[\d.]+% to [\d.]+%/);
    expect(await popup.violations()).toEqual([]);
    await popup.activate("Dashboard");

    const dashboard = new Screen(await browser.pageAt(`${browser.origin}/dashboard.html`));
    await expect.poll(() => dashboard.text("section:has(.badge.good)")).toContain(site);
    await dashboard.press("Settings");
    await dashboard.press("Your data");
    await dashboard.press("Export Strategy as JSON");
    const { strategy } = JSON.parse(await downloaded(browser, "amble-strategy.json"));
    expect(chanceIn(strategy)).toBeGreaterThan(before);
    await dashboard.page.close();
  });

  test("sees in the popup what earned the score, and rates the site", async () => {
    const url = await page.evaluate(() => location.href);
    await browser.ask("events", { events: [{ id: "1", at: Date.now(), kind: "bookmark", url }] });
    const popup = await openPopup(browser, page);
    await expect.poll(() => popup.text(".site-score")).toMatch(/Score 0\.18.*Bookmarked.*\+0\.18/s);
    await popup.press("8");
    await expect
      .poll(() => browser.ask("site_trust", { site }))
      .toMatchObject({ trust: { rating: 8 } });
    await popup.page.close();
  });

  test("changes their mind in the popup", async () => {
    const popup = await openPopup(browser, page);
    await popup.press("Undo approval");
    await popup.press("Less like this");
    await expect.poll(async () => (await shownPages())[0].verdict).toBe("less");
    await popup.press("Never show this site");
    await expect
      .poll(() => browser.ask("sites", { only: "blocked" }))
      .toMatchObject({ sites: [{ site }] });
    await popup.page.close().catch(() => {});
  });

  test("steers and pauses from the popup", async () => {
    const popup = await openPopup(browser, page);
    await popup.press("Exclude *");
    await until(async () => (await settings()).excluded.length === 1);
    await popup.press("Dismiss");
    await popup.press("Pause sensing");
    await (await popup.control("From Familiar to Adventurous")).press("End");
    await popup.choose("Stay in", "All categories");
    await expect.poll(settings).toMatchObject({ paused: true, adventure: 1, only_category: null });
  });

  test("shares a page with their circle from the popup", async () => {
    const { circle } = await browser.ask("circle_create", {
      name: "Walkers",
      folder: browser.scratch,
    });
    const url = sites.url("public.test", "/found-alone");
    const popup = await openPopup(browser, await browser.open(url));
    await popup.press("Share with your circle");
    const shared = async () =>
      (await browser.ask("circle_shared", { circle })).days.flatMap(({ pages }) => pages);
    await expect.poll(shared).toMatchObject([{ url }]);
    await popup.press("Undo");
    await expect.poll(shared).toEqual([]);
  });
});
