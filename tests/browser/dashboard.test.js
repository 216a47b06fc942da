// Each view's main task, in order, on ten simulated days of browsing.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, launchBrowser } from "../support/browser.js";
import { base64, User } from "../support/host.js";
import { liveAMonth } from "../support/month.js";
import { downloaded, PLACES, Screen } from "../support/screen.js";
import { serveSites } from "../support/sites.js";
import { announcing, fetchAll, rss } from "../support/web.js";

/** Between them, the two browsers put both themes' colours before axe. */
const DARK_FIREFOX = { "layout.css.prefers-color-scheme.content-override": 0 };

describe.each(BROWSERS)("the dashboard in %s", (name) => {
  const user = new User();
  const friend = new User();
  let sites;
  let browser;
  let screen;
  let hostile;

  const ask = (type, fields) => browser.ask(type, fields);
  const text = (selector = "main") => expect.poll(() => screen.text(selector));
  const catalogSites = async (fields) => (await ask("sites", fields)).sites.map(({ site }) => site);

  async function meetHostileSite() {
    hostile = `<img src=//trap.localhost:${sites.port}/>${"W".repeat(40)}`;
    const page = { url: sites.url("hostile", "/'><b>"), title: hostile };
    await user.ask("add_site", { url: page.url, category: hostile.slice(0, 38) });
    await user.ask("approve", page);
    await user.ask("events", { events: [{ id: "1", at: user.now, kind: "print", ...page }] });
  }

  async function comeToTrust(url) {
    const event = (kind) => ({ id: kind, at: user.now, kind, url });
    await user.ask("events", { events: ["bookmark", "save_page", "print", "download"].map(event) });
    await fetchAll(user, { [url]: announcing("/feed"), [`${url}feed`]: rss(["/1"]) }, false);
  }

  async function damageStore() {
    await user.ask("backup");
    await user.disconnect();
    writeFileSync(join(user.home, "amble.db"), "not a database".repeat(1000));
  }

  beforeAll(async () => {
    sites = await serveSites();
    await liveAMonth(user, { days: 10 });
    await meetHostileSite();
    await comeToTrust("https://loved.test/");
    await damageStore();
    browser = await launchBrowser(name, { home: user.home, firefoxPrefs: DARK_FIREFOX });
    await browser.agree();
    screen = await Screen.open(browser, "dashboard.html");
  });

  afterAll(async () => {
    await browser?.close();
    await Promise.all([sites?.close(), user.dispose(), friend.dispose()]);
  });

  test("tells that a backup took over, until that is dismissed", async () => {
    await text().toContain("the last good backup took over");
    await screen.press("Dismiss");
    await text().not.toContain("backup took over");
  });

  test.each(PLACES)("%s passes axe, and strangers' text stays text", async (place) => {
    await screen.go(place);
    expect(await screen.violations()).toEqual([]);
    expect(await screen.texts("main img, main b, [role=alert]")).toEqual([]);
  });

  test("has asked nothing of any other party", async () => {
    const loads = () => performance.getEntriesByType("resource").map((entry) => entry.name);
    const foreign = (await screen.page.evaluate(loads)).filter(
      (url) => !url.startsWith(browser.origin),
    );
    expect(foreign).toEqual([]);
    expect(sites.requests).toEqual([]);
  });

  test("no view overflows a narrow window", async () => {
    await screen.page.setViewport({ width: 360, height: 700 });
    const overflow = () => document.documentElement.scrollWidth - window.innerWidth;
    for (const place of PLACES) {
      await screen.go(place);
      expect(await screen.page.evaluate(overflow), place).toBeLessThanOrEqual(0);
    }
    await screen.go("#trust?site=hostile.localhost");
    const nameWidth = await screen.page.$eval("tbody th", (cell) => cell.offsetWidth);
    expect(nameWidth, "the name above an opened row").toBeGreaterThan(120);
    await screen.page.setViewport({ width: 1280, height: 800 });
  });

  test("Overview charts the clicks, and its ring leads to a category's sites", async () => {
    const { pages, categories } = await ask("overview");
    await screen.go("#overview");
    await text(".tiles").toContain(`Pages shown\n${pages}`);
    expect(await screen.texts(".chart canvas")).toHaveLength(1);
    await screen.press(categories[0].name);
    await text("main h2").toBe(`${categories[0].name} · ${categories[0].sites} sites`);
  });

  test("History finds a page again and takes its approval back", async () => {
    await screen.go("#history");
    await text().toContain(hostile);
    const [, liked] = (await ask("history", { approved_only: true })).views;
    await screen.type("Find by title or address", liked.site);
    await text().not.toContain(hostile);
    expect(await screen.page.$(`a[href="${liked.url}"]`)).not.toBeNull();
    const { approvals } = await ask("overview");
    await screen.press(`Approved: ${liked.title}*`);
    await expect.poll(() => ask("overview")).toMatchObject({ approvals: approvals - 1 });
  });

  test("Search finds visited pages, from the address bar's link too", async () => {
    await screen.go("#search?query=hostile");
    await text(".items").toContain(hostile);
    await screen.type("Words from a title or an address", "nothinglikethis");
    await text().toContain("Nothing matches");
  });

  test("Trust sorts, and rates, excludes and forgets in place", async () => {
    await screen.go("#trust");
    await screen.press("Site");
    const byName = (await ask("trust", { sort: "site", limit: 25 })).sites.map(({ site }) => site);
    await expect.poll(() => screen.texts("tbody th .clip")).toEqual(byName);

    const site = "hostile.localhost";
    await screen.type("Find a site", "hostile");
    await text("tbody th .clip").toBe(site);
    await screen.press(site);
    await text(".opened").toMatch(/Printed.*\+0\.18.*<img/s);
    await screen.press("3");
    await screen.press("Exclude");
    await expect
      .poll(() => ask("site_trust", { site }))
      .toMatchObject({ excluded: true, trust: { rating: 3 } });
    await screen.press("Forget site");
    expect(await screen.violations()).toEqual([]);
    await screen.press("Forget");
    await text("dialog").toContain("A damaged store was set aside");
    await screen.press("Delete");
    await text().toContain("Nothing matches");
    await text("dialog").toBe("");
    expect(await ask("forget", { site })).toMatchObject({ events: 0, set_aside: 0 });
  });

  test("Trust plots the ratings with r", async () => {
    const { sites: rated, score_r } = await ask("correlation");
    await screen.go("#trust/ratings");
    await text().toContain(`r = ${score_r.toFixed(2)} over ${rated} sites`);
    expect(await screen.texts(".scatter circle")).toHaveLength(2 * rated);
  });

  test("Catalog adds, moves, blocks and unblocks a site", async () => {
    await screen.go("#catalog");
    await screen.press("Add a site");
    await screen.type("Address", "ftp://new.localhost");
    await screen.press("Add");
    await text("dialog [role=alert]").toContain("http");
    await screen.type("Address", "new.localhost");
    await screen.press("Add");
    await screen.type("Find a site", "new.localhost");
    await text("main h2").toBe("1 site");
    await screen.press("Move new.localhost");
    await screen.type("Category", "Walks");
    await screen.press("Move");
    await expect.poll(() => catalogSites({ category: "Walks" })).toEqual(["new.localhost"]);
    await screen.press("Never show new.localhost");
    await screen.choose("Show", "Blocked sites");
    await screen.press("Unblock new.localhost");
    await expect.poll(() => catalogSites({ only: "blocked" })).toEqual([]);
  });

  test("the second click of a double click does not block the next row's site", async () => {
    await screen.go("#catalog/sites");
    const secondClick = (button) => button.dispatchEvent(new MouseEvent("click", { detail: 2 }));
    await (await screen.control("Never show *")).evaluate(secondClick);
    await screen.page.click("[aria-label^='Never show']");
    await text(".toast").toContain("will never show");
    expect(await catalogSites({ only: "blocked" })).toHaveLength(1);
  });

  test("a dialog works by keyboard, and hands the focus back", async () => {
    const focused = () =>
      screen.page.evaluate(() => document.activeElement.name || document.activeElement.textContent);
    await (await screen.control("Add a site")).press("Enter");
    await expect.poll(focused).toBe("url");
    await screen.page.keyboard.type("keys.test\n");
    await expect.poll(focused).toBe("Add a site");
    expect(await catalogSites({ query: "keys.test" })).toEqual(["keys.test"]);
  });

  test("Import previews a dropped file, reports, and can be undone", async () => {
    await screen.go("#catalog/import");
    await screen.drop(".drop-zone", "empty.txt", "");
    await text("[role=alert]").toContain("Nothing was imported");
    await screen.drop(
      ".drop-zone",
      "paths.csv",
      "url,category\nhttps://one.test/,Paths\nhttps://two.test/,Paths\nftp://three.test/,Paths\n",
    );
    await text().toMatch(/one\.test.*two\.test.*1 skipped/s);
    expect(await screen.violations()).toEqual([]);
    expect(await catalogSites({ query: "one.test" })).toEqual([]);
    await screen.press("Import");
    await text().toContain("2 sites added");
    await screen.press("Undo import");
    await text("dialog").toContain("Undo import");
    await screen.page.click("dialog button[type=submit]");
    await expect.poll(() => catalogSites({ query: "one.test" })).toEqual([]);
  });

  test("of the browser's own bookmarks, only the ticked join", async () => {
    const bookmark = async (urls) => {
      const { id: parentId } = await chrome.bookmarks.create({ title: "Reading" });
      for (const url of urls) await chrome.bookmarks.create({ parentId, url, title: "A page" });
    };
    await browser.evaluate(bookmark, ["https://essays.test/", "https://bank.test/"]);
    await screen.press("Use this browser’s bookmarks");
    await screen.press("essays.test");
    await screen.press("Import");
    await text().toContain("1 site added");
    expect(await catalogSites({ category: "Reading" })).toEqual(["essays.test"]);
  });

  test("a list is subscribed to by its address, and left again", async () => {
    const body = `${sites.url("oak", "/feed.xml")}\n${sites.url("yew", "/feed.xml")}\n`;
    const list = sites.route("lists", "/trees.txt", {
      headers: { "content-type": "text/plain" },
      body,
    });
    await screen.go("#catalog/lists");
    await screen.type("Or the address of any list", list);
    await screen.press("Subscribe");
    await text().toContain("2 sites");
    await screen.press("Unsubscribe: *");
    await screen.press("Unsubscribe");
    await text(".toast").toContain("Took away 2 sites");
  });

  test("a suggested site is added", async () => {
    await screen.go("#catalog/suggestions");
    await screen.press("Add: loved.test");
    await text().toContain("No suggestions yet");
    expect(await catalogSites({ query: "loved" })).toEqual(["loved.test"]);
  });

  test("Circle shows what would be shared, joins, mutes and leaves", async () => {
    const folder = join(friend.scratch, "synced");
    mkdirSync(folder);
    await liveAMonth(friend, { days: 2, seed: 11 });
    const { invite } = await friend.ask("circle_create", {
      name: "<b>Walkers",
      folder,
      member_name: "<b>Friend",
    });
    await friend.ask("circle_sync");

    await screen.go("#circle");
    await screen.press("Join with an invite");
    await screen.paste("Invite", invite);
    await screen.press("Continue");
    await text().toMatch(/Join “<b>Walkers”.*What will be shared.*\d+ searches/s);
    expect((await ask("circles")).circles).toEqual([]);
    expect(await screen.violations()).toEqual([]);
    await screen.type("Your name, as the others will see it", "Me");
    await screen.paste("The synced folder", folder);
    await screen.press("Join");
    await screen.press("Mute: <b>Friend");
    const members = async () => (await ask("circles")).circles[0].members;
    await expect
      .poll(members)
      .toContainEqual(expect.objectContaining({ name: "<b>Friend", muted: true }));
    expect(await screen.violations()).toEqual([]);
    await screen.press("Leave");
    await text("dialog").toContain("cannot take back");
    await screen.press("Leave");
    await text().toContain("Better in company");
  });

  test("Circle links computers with one invite", async () => {
    await screen.press("Link my computers");
    await screen.type("A name for this computer", "Laptop");
    await screen.paste("The synced folder", join(friend.scratch, "synced"));
    await screen.press("Link my computers");
    await screen.control("Copy");
    const invite = await (await screen.control("Invite")).evaluate(({ value }) => value);
    expect(await friend.ask("circle_shared", { invite })).toMatchObject({ kind: "computers" });
    await screen.press("Close");
    await screen.press("Leave");
    await screen.press("Leave");
    await text().toContain("Better in company");
  });

  test("Settings are saved as they are changed, and a refusal says why", async () => {
    await screen.go("#settings/ambling");
    await screen.press("French");
    await screen.press("Left out: none");
    await screen.press("Sports");
    await screen.press("The surfing paper’s");
    await expect
      .poll(() => ask("settings"))
      .toMatchObject({ languages: ["fr"], left_out: ["Sports"], learner: "paper" });
    await screen.type("Floor, ε", "7");
    await screen.press("Save gain and floor");
    await text("[role=alert]").toContain("floor");
    await screen.press("Amble’s own");

    await screen.go("#settings/privacy");
    await screen.type("Site or pattern", "*.bank.test");
    await screen.press("Exclude");
    await expect.poll(async () => (await ask("settings")).excluded).toContain("*.bank.test");
  });

  test("a backup is restored, and an export past 1 MiB arrives whole", async () => {
    const total = async () => (await ask("sites")).total;
    const before = await total();
    await screen.go("#settings/data");
    await screen.press("Back up now");
    await text(".toast").toContain("Backed up");
    const addresses = Array.from(
      { length: 10_000 },
      (_, i) => `https://a-long-way-round-${i}.test/`,
    );
    await ask("import", { name: "many.txt", data: base64(addresses.join("\n")) });

    await screen.press("Export Strategy as JSON");
    const file = await downloaded(browser, "amble-strategy.json");
    expect(file.length).toBeGreaterThan(2 ** 20);
    expect(JSON.parse(file).strategy).toHaveLength(before + addresses.length);

    await screen.page.click("[aria-label^=Restore]");
    await screen.press("Restore");
    await expect.poll(total).toBe(before);
  });

  test("forgetting everything asks first, and leaves helpful empty screens", async () => {
    await screen.go("#settings/privacy");
    await screen.choose("What to forget", "Everything");
    await screen.press("Forget…");
    await screen.press("Cancel");
    expect((await ask("trust")).total).toBeGreaterThan(0);
    await screen.press("Forget…");
    await screen.press("Forget");
    await text(".toast").toContain("Forgot");
    await screen.go("#history");
    await text().toContain("No footprints yet");
    await screen.go("#trust");
    await text().toContain("No scores yet");
  });

  test("another Amble's trust scores are imported from a chosen file", async () => {
    const { text: scores } = await friend.ask("export", { what: "trust", format: "json" });
    await screen.go("#settings/data");
    const chooser = await screen.page.$('[aria-label="Import: Trust scores"] + input');
    await chooser.uploadFile(friend.file("scores.json", scores));
    await text("dialog").toContain("Import scores.json?");
    await screen.press("Import");
    const { total } = await friend.ask("trust");
    await expect.poll(() => ask("trust")).toMatchObject({ total });
  });
});
