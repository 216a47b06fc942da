import { readdirSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { startAmbler } from "../support/ambler.js";
import { BROWSERS, until } from "../support/browser.js";
import { htmlPage, redirectTo } from "../support/sites.js";

describe.each(BROWSERS)("in %s", (name) => {
  let ambler;
  let browser;
  let sites;

  beforeAll(async () => {
    ambler = await startAmbler(name, { settings: { preload: false } });
    ({ browser, sites } = ambler);
  });
  afterEach(() => ambler.closeWebTabs());
  afterAll(() => ambler?.close());

  const verdicts = async () => (await ambler.history()).map(({ verdict }) => verdict);
  const arrivalAt = (url) =>
    expect.poll(() => ambler.activeTab()).toMatchObject({ url, status: "complete" });

  async function clickLink(url) {
    await until(() => ambler.toolbar());
    await (await ambler.page()).click("a");
    await arrivalAt(url);
  }

  describe("Next and Previous", () => {
    test("an empty catalog is named as the cause, and no tab opens", async () => {
      await expect(ambler.command("next")).rejects.toThrow(/catalog/i);
      expect(await ambler.webTabs()).toEqual([]);
      await expect.poll(() => browser.evaluate(() => chrome.action.getBadgeText({}))).toBe("!");
    });

    test("use one tab, never the user's own, and Previous counts nothing", async () => {
      await ambler.useSites("one", 4);
      await browser.open(sites.url("mine"));
      const first = await ambler.next();
      const second = await ambler.next();
      expect(second.id).toBe(first.id);
      expect((await ambler.webTabs()).map(({ url }) => url)).toEqual([
        sites.url("mine"),
        second.url,
      ]);

      const back = await ambler.after(() => ambler.command("previous"));
      expect(back).toMatchObject({ id: first.id, url: first.url });
      expect(await ambler.history()).toMatchObject([
        { url: first.url, title: first.title },
        { url: second.url, title: second.title },
      ]);
    });

    test("a double click counts once", async () => {
      await ambler.useSites("twice", 3);
      const twice = () => Promise.all([1, 2].map(() => browser.call("command", "next")));
      await ambler.after(() => ambler.paced(twice));
      expect(await ambler.history()).toHaveLength(1);
    });

    test("a tab that the user takes elsewhere is theirs, until they come back", async () => {
      const away = sites.url("away");
      const link = htmlPage("Links", `<a href="${away}">Away</a>`);
      await ambler.useCatalog(["links1", "links2"].map((site) => sites.route(site, "/", link)));
      const first = await ambler.next();
      await clickLink(away);
      expect(await ambler.toolbar()).toBeNull();

      await (await ambler.page()).evaluate(() => history.back());
      await expect.poll(() => ambler.toolbar()).not.toBeNull();

      await clickLink(away);
      const second = await ambler.next();
      expect(second.id).not.toBe(first.id);
      expect((await ambler.webTabs()).map(({ url }) => url)).toEqual([away, second.url]);
    });

    test("a pinned tab is the user's, and forgetting clears the trail", async () => {
      await ambler.useSites("pin", 2);
      const { id } = await ambler.next();
      await browser.evaluate((id) => chrome.tabs.update(id, { pinned: true }), id);
      await expect.poll(() => ambler.toolbar()).toBeNull();
      expect((await ambler.next()).id).not.toBe(id);

      await browser.ask("forget", { site: "pin0.localhost" });
      await expect(ambler.command("previous")).rejects.toThrow("no earlier page");
    });
  });

  describe("verdicts", () => {
    test("Approve credits the drawn site after redirects and a click deeper", async () => {
      const deeper = sites.url("moved-again", "/deeper");
      const landing = sites.route(
        "moved-again",
        "/",
        htmlPage("New", `<a href="${deeper}">In</a>`),
      );
      const script = sites.route("moved", "/", `<script>location.replace("${landing}")</script>`);
      await ambler.useCatalog([sites.route("old", "/", redirectTo(script))]);
      await ambler.command("next");
      await arrivalAt(landing);
      await clickLink(deeper);

      await Promise.all([ambler.command("approve"), ambler.command("approve")]);
      expect(await ambler.history()).toMatchObject([
        { site: "old.localhost", url: deeper, verdict: "approved" },
      ]);
    });

    test("Approve moves a site's chance, and Undo restores the strategy", async () => {
      await ambler.useSites("undo", 4);
      await ambler.next();
      const strategy = () => browser.amble("export", "--format", "csv");
      const before = await strategy();
      await ambler.command("approve");
      const { approval } = await browser.call("tabState");
      expect(approval.before).toBeCloseTo(1 / 4);
      expect(await strategy()).not.toBe(before);

      await ambler.command("undo");
      expect(await strategy()).toBe(before);
      expect(await verdicts()).toEqual(["skipped"]);
    });

    test("a title with half a character holds nothing up", async () => {
      const page = htmlPage("Whole", String.raw`<script>document.title = "Half \ud83d"</script>`);
      await ambler.useCatalog([sites.route("half", "/", page)]);
      await ambler.next();
      await ambler.command("approve");
      expect(await ambler.history()).toMatchObject([{ title: "Half \uFFFD", verdict: "approved" }]);
    });

    test("approving a page found alone adds its site, until undone", async () => {
      await browser.open(sites.url("alone", "/essay"));
      await expect(ambler.command("less")).rejects.toThrow("pages that Amble picked");
      await ambler.command("approve");
      expect(await browser.call("tabState")).toMatchObject({
        page: { site: "alone.localhost", in_catalog: true },
        approval: { added: true },
        shown: null,
      });
      await ambler.command("undo");
      expect((await browser.call("tabState")).page.in_catalog).toBe(false);
    });

    test("a blocked site is never shown, until unblocked", async () => {
      await ambler.useSites("block", 2);
      const blocked = await ambler.next();
      await ambler.command("block");
      await ambler.next();
      expect((await ambler.next()).url).not.toBe(blocked.url);

      await browser.open(blocked.url);
      await ambler.command("unblock");
      expect((await browser.call("tabState")).page).toMatchObject({
        blocked: false,
        in_catalog: true,
      });
    });
  });

  describe("dead pages", () => {
    const health = async (query) =>
      (await browser.ask("sites", { query })).sites.map((site) => site.health);

    test("are skipped, count for nothing, and are held against their sites", async () => {
      await ambler.useSites("witness", 1);
      await ambler.next();

      const dead = [
        sites.route("dead-404", "/", { status: 404, body: htmlPage("Not here") }),
        sites.route("dead-410", "/", { status: 410 }),
        sites.route("dead-503", "/", { status: 503, body: htmlPage("Later") }),
        sites.route("dead-reset", "/", (request) => void request.socket.destroy()),
        sites.route("dead-moved", "/", redirectTo(sites.url("dead-404"))),
        sites.url("dead-name.test"),
      ];
      const live = [sites.url("live1"), sites.url("live2")];
      await ambler.useCatalog([...dead, ...live]);
      // Only when every home page has been tried does one repeat.
      const shown = [await ambler.next(), await ambler.next(), await ambler.next()];
      expect(live).toEqual(expect.arrayContaining(shown.map(({ url }) => url)));
      expect((await ambler.history()).map(({ url }) => url)).toEqual(shown.map(({ url }) => url));
      expect(await health("dead-")).toEqual(
        dead.map(() => expect.stringMatching(/failing|resting/)),
      );
    });

    test("include a file to download, which is not kept", async () => {
      const headers = { "content-type": "application/zip", "content-disposition": "attachment" };
      const file = sites.route("file", "/", { headers, body: "PK" });
      await ambler.useCatalog([file, sites.url("page")]);
      await ambler.next();
      expect((await ambler.next()).url).toBe(sites.url("page"));
      expect(await health("file")).toEqual([expect.stringMatching(/failing|resting/)]);
      await expect.poll(() => readdirSync(browser.downloads)).toEqual([]);
    });

    test("include one that never answers", async () => {
      const silent = sites.route("silent", "/", () => undefined);
      await ambler.useCatalog([silent]);
      await ambler.command("next");
      const live = await ambler.after(() => ambler.useSites("after-silence", 1));
      expect(live.url).toBe(sites.url("after-silence0"));
      expect((await browser.ask("history", { query: "silent" })).views).toEqual([]);
    });

    test("include one that leads from a public address to a private one", async () => {
      const secret = sites.url("router", "/secret");
      await ambler.useCatalog([
        sites.route("public.test", "/", redirectTo(secret)),
        sites.url("safe"),
      ]);
      await ambler.next();
      expect((await ambler.next()).url).toBe(sites.url("safe"));
      expect(sites.requests.map(({ url }) => url)).toContain(sites.url("public.test"));
      expect(sites.requests.map(({ url }) => url)).not.toContain(secret);
    });

    test("a public page cannot move to a private address by itself", async () => {
      const secret = sites.url("router", "/other-secret");
      await ambler.useCatalog([sites.url("other.test")]);
      const { id } = await ambler.next();
      const rules = () => chrome.declarativeNetRequest.getSessionRules();
      await until(async () => (await browser.evaluate(rules))[0].condition.initiatorDomains);
      await browser.evaluate(() => {
        const pages = { urls: ["http://*/other-secret"] };
        chrome.webRequest.onErrorOccurred.addListener(
          () => Object.assign(window, { refused: true }),
          pages,
        );
      });
      const move = (tabId, url) => {
        const func = (url) => location.assign(url);
        return chrome.scripting.executeScript({
          target: { tabId },
          world: "MAIN",
          func,
          args: [url],
        });
      };
      await browser.evaluate(move, id, secret);
      await until(() => browser.evaluate(() => window.refused));
      expect(sites.requests.map(({ url }) => url)).not.toContain(secret);
    });

    test("a network that reaches nothing marks nothing dead and does not loop", async () => {
      await ambler.useSites("cut", 6);
      sites.setCutOff(true);
      try {
        await ambler.command("next");
        await expect
          .poll(() => browser.call("tabState"))
          .toMatchObject({
            notice: expect.stringContaining("cannot be reached"),
            page: null,
          });
        expect(await ambler.history()).toEqual([]);
        expect(await health("cut")).toEqual(Array(6).fill("unchecked"));
      } finally {
        sites.setCutOff(false);
      }
      const { id } = await ambler.activeTab();
      expect((await ambler.next()).id).toBe(id);
      expect((await browser.call("tabState")).notice).toBeNull();
    });
  });
});
