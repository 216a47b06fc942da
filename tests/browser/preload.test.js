import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { startAmbler } from "../support/ambler.js";
import { BROWSERS, until } from "../support/browser.js";
import { htmlPage } from "../support/sites.js";

/** AMBLE_NEXTS=100 makes the long walk full length. */
const NEXTS = Number(process.env.AMBLE_NEXTS ?? 12);

describe.each(BROWSERS)("preloading in %s", (name) => {
  let ambler;
  let browser;
  let sites;

  beforeAll(async () => {
    ambler = await startAmbler(name, { settings: { preload: true } });
    ({ browser, sites } = ambler);
  });
  afterEach(() => ambler.closeWebTabs());
  afterAll(() => ambler?.close());

  const tabIds = async () => (await ambler.webTabs()).map(({ id }) => id);
  const loadsOf = (url) =>
    sites.requests.filter(
      (request) => request.url === url && request.headers["upgrade-insecure-requests"],
    );

  test("the following page waits muted, with its toolbar, and counts only once shown", async () => {
    await ambler.useSites("wait", 4);
    const first = await ambler.next();
    const waiting = await ambler.preloaded();
    expect(waiting).toMatchObject({ active: false, mutedInfo: { muted: true } });
    expect(await ambler.history()).toHaveLength(1);
    const unseen = await until(() => ambler.toolbar(waiting));

    const second = await ambler.after(() => ambler.paced(() => ambler.press("Next")));
    expect(second).toMatchObject({ id: waiting.id, mutedInfo: { muted: false } });
    expect(loadsOf(second.url)).toHaveLength(1);
    expect((await ambler.toolbar()).html).toBe(unseen.html);
    expect(await ambler.history()).toMatchObject([{ url: first.url }, { title: second.title }]);
    await expect.poll(tabIds).not.toContain(first.id);

    const back = await ambler.after(() => ambler.command("previous"));
    expect(back).toMatchObject({ id: second.id, url: first.url });
  });

  test("it is drawn again after an approval, an undo, a block or a change of settings", async () => {
    await ambler.useSites("redraw", 6);
    await ambler.next();
    const changes = [
      ...["approve", "undo", "block"].map((command) => () => ambler.command(command)),
      () => browser.ask("configure", { values: { adventure: 0.9 } }),
    ];
    for (const change of changes) {
      const { id } = await ambler.preloaded();
      await change();
      await expect.poll(tabIds).not.toContain(id);
    }
    const { id } = await ambler.preloaded();
    expect((await ambler.next()).id).toBe(id);
  });

  test("it is replaced if its site was blocked from elsewhere meanwhile", async () => {
    await ambler.useSites("stale", 1);
    await ambler.next();
    await ambler.preloaded();
    const [fresh] = await ambler.useSites("fresh", 1);
    expect((await ambler.next()).url).toBe(fresh);
  });

  test("a tab that the user will not let close is theirs from its next page on", async () => {
    const page = htmlPage("Draft", "<script>onbeforeunload = (it) => it.preventDefault()</script>");
    await ambler.useCatalog(["draft1", "draft2"].map((site) => sites.route(site, "/", page)));
    const { id } = await ambler.next();
    await ambler.preloaded();
    const draft = await ambler.page();
    const stayed = new Promise((resolve) => draft.once("dialog", (it) => resolve(it.dismiss())));
    await ambler.paced(() => ambler.press("Next"));
    await stayed;
    expect((await ambler.walk()).closedTabId).toBe(id);

    await draft.evaluate((url) => {
      window.onbeforeunload = null;
      location.href = url;
    }, sites.url("bank"));
    await expect.poll(async () => (await ambler.walk()).closedTabId).toBeNull();
  });

  test("it counts as a Next if the user opens its tab", async () => {
    await ambler.useSites("peeked", 3);
    await ambler.next();
    const { id, url } = await ambler.preloaded();
    await ambler.after(() =>
      browser.evaluate((id) => chrome.tabs.update(id, { active: true }), id),
    );
    expect((await ambler.history())[1].url).toBe(url);
  });

  test("it is closed, uncounted, when the user closes Amble's tab or stops", async () => {
    await ambler.useSites("stop", 5);
    const { id } = await ambler.next();
    await ambler.preloaded();
    await browser.evaluate((id) => chrome.tabs.remove(id), id);
    await expect.poll(tabIds).toEqual([]);

    const reading = await ambler.next();
    await ambler.preloaded();
    await browser.evaluate(() => chrome.alarms.create("rest", { when: Date.now() }));
    await expect.poll(tabIds).toEqual([reading.id]);
    expect(await ambler.history()).toHaveLength(2);
  });

  test(`${NEXTS} Nexts meet no repeat and no dead page`, { timeout: 600_000 }, async () => {
    const names = (stem, count) => Array.from({ length: count }, (_, number) => stem + number);
    const live = names("long", NEXTS + 1).map((site) => sites.url(site));
    const dead = names("gone", NEXTS / 4).map((site) => sites.route(site, "/", { status: 404 }));
    await ambler.useCatalog([...live, ...dead]);
    const shown = [];
    while (shown.length < NEXTS) shown.push((await ambler.next()).url);

    expect(new Set(shown).size).toBe(NEXTS);
    expect(live).toEqual(expect.arrayContaining(shown));
    expect((await ambler.history()).map(({ url }) => url)).toEqual(shown);
    await expect.poll(async () => (await tabIds()).length).toBeLessThanOrEqual(2);
  });

  test("a site from the user's bookmarks is never preloaded", async () => {
    await ambler.useCatalog([]);
    const url = sites.url("public.test");
    const file = `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF="${url}">Mine</A></DL>`;
    const data = Buffer.from(file).toString("base64");
    await browser.ask("import", { name: "bookmarks.html", data, ticked: ["public.test"] });
    const { id } = await ambler.next();
    await until(async () => (await ambler.walk()).preload);
    expect(await tabIds()).toEqual([id]);
    expect(loadsOf(url)).toHaveLength(1);
  });
});
