import { describe, expect, test } from "vitest";
import { catalogOf, importText } from "../support/catalog.js";
import { DAY, MINUTE, siteUrl } from "../support/host.js";
import { newUser } from "../support/new-user.js";
import { announcing, fetchAll, fetchedUrls, rss } from "../support/web.js";

const HOUR = 60 * MINUTE;
const HOME = "https://a.test/";
const FEED = "https://a.test/feed";

async function userWith(file) {
  const user = newUser();
  await importText(user, file);
  return user;
}

async function nextUrls(user, count) {
  const urls = [];
  while (urls.length < count) urls.push((await user.ask("next")).url);
  return urls;
}

describe("a site's feed", () => {
  test("is discovered, and gives each post once before the home page", async () => {
    const user = await userWith(HOME);
    const web = { [HOME]: announcing("feed"), [FEED]: rss(["/1", "/2#a", "/2#b"]) };
    expect(await fetchedUrls(user, web, false)).toEqual([]);
    expect(await fetchedUrls(user, web)).toEqual([HOME, FEED]);
    expect((await nextUrls(user, 2)).sort()).toEqual([`${HOME}1`, `${HOME}2`]);
    expect((await user.ask("sites")).sites).toMatchObject([{ has_feed: true, health: "ok" }]);
  });

  test("is read before a search comes to its site, without fetching the catalog", async () => {
    const user = newUser();
    await user.importSites(3000, 10);
    const web = {};
    for (let site = 0; site < 3000; site++) {
      web[siteUrl(site)] = announcing("feed");
      web[`${siteUrl(site)}feed`] = rss(["/post"]);
    }
    await user.ask("next");
    let fetches = 0;
    for (let click = 0; click < 20; click++) {
      fetches += (await fetchAll(user, web)).length;
      expect(await nextUrls(user, 1)).toEqual([expect.stringMatching(/post$/)]);
    }
    expect(fetches).toBeLessThan(200);
  });

  test("is asked for again later, and only if it has changed", async () => {
    const user = await userWith(FEED);
    await fetchAll(user, { [FEED]: { text: rss(["/1"]), headers: { "last-modified": "then" } } });
    for (let round = 0; round < 2; round++) {
      expect(await fetchAll(user, {})).toEqual([]);
      user.now += 6 * HOUR;
      expect(await fetchAll(user, { [FEED]: { status: 304 } })).toMatchObject([
        { headers: { "If-Modified-Since": "then" } },
      ]);
    }
    expect(await nextUrls(user, 1)).toEqual([`${HOME}1`]);
  });

  test("is left alone for longer after each failure, and for as long as it asks", async () => {
    const user = await userWith(FEED);
    const busy = (wait) => ({ status: 503, headers: { "retry-after": wait } });
    const steps = [
      [() => ({ failure: "timeout" }), 30 * MINUTE],
      [() => `<rss>${"<a>".repeat(300)}`, HOUR],
      [() => busy("86400"), DAY],
      [() => busy(new Date(user.now + 2 * DAY).toUTCString()), 2 * DAY],
    ];
    for (const [answer, wait] of steps) {
      expect(await fetchedUrls(user, { [FEED]: answer() })).toEqual([FEED]);
      user.now += wait - 1;
      expect(await fetchedUrls(user, {})).toEqual([]);
      user.now += 1;
    }
  });

  test("is not left alone for longer because the user was offline", async () => {
    const user = await userWith(FEED);
    for (let round = 0; round < 3; round++) {
      expect(await fetchedUrls(user, { [FEED]: { failure: "offline" } })).toEqual([FEED]);
      user.now += 29 * MINUTE;
    }
  });

  test("that is gone is looked for on the home page again", async () => {
    const user = await userWith(FEED);
    const web = { [HOME]: announcing("/new.xml"), [`${HOME}new.xml`]: rss(["/1"]) };
    await fetchAll(user, web);
    user.now += HOUR;
    expect(await fetchedUrls(user, web)).toEqual(Object.keys(web));
    expect(await nextUrls(user, 1)).toEqual([`${HOME}1`]);
  });

  test("that the home page does not announce is used once a file names it, and after it was gone", async () => {
    const user = await userWith(HOME);
    const web = { [HOME]: "<p>No feed here" };
    await fetchAll(user, web);
    await importText(user, FEED);
    for (const expected of [FEED, HOME, FEED]) {
      expect(await fetchedUrls(user, web)).toEqual([expected]);
      user.now += 14 * DAY;
    }
  });

  test("is not followed round a loop of pages", async () => {
    const user = await userWith(HOME);
    const web = { [HOME]: announcing(FEED), [FEED]: announcing(HOME) };
    expect(await fetchedUrls(user, web)).toEqual([HOME, FEED]);
  });

  test("is leased to one browser at a time, until the lease runs out", async () => {
    const user = await userWith(FEED);
    const lease = async (port) =>
      (await port.ask("due_fetches", { limit: 4, ambling: true })).fetches.length;
    expect([await lease(user), await lease(user.connect())]).toEqual([1, 0]);
    user.now += 10 * MINUTE;
    expect(await lease(user)).toBe(1);
  });

  test("leaves its newest hundred posts", async () => {
    const user = await userWith(FEED);
    await fetchAll(user, { [FEED]: rss(Array.from({ length: 150 }, (_, i) => `/${i}`)) });
    const shown = new Set(await nextUrls(user, 110));
    expect(shown).toEqual(new Set(Array.from({ length: 100 }, (_, i) => HOME + i)));
  });

  test("in a language that the user does not read takes its site out of the draw", async () => {
    const user = await userWith(`${FEED}\nb.test`);
    await user.ask("configure", { values: { languages: ["en"] } });
    await fetchAll(user, { [FEED]: rss(["/1"], "<language>de-DE</language>") });
    expect(await user.strategy()).toEqual({ "a.test": 0, "b.test": 1 });
  });
});

test("of a large catalog, only the sites that were shown or are coming are fetched", async () => {
  const user = newUser();
  await user.importSites(2000);
  const shown = await nextUrls(user, 3);
  const fetched = await fetchedUrls(user, {});
  expect(fetched.sort()).toEqual([...shown, ...(await nextUrls(user, 6))].sort());
});

describe("a feed on a host of feeds", () => {
  const BURNED = "https://feeds.burner.test/blog";
  const web = { [BURNED]: rss([`${HOME}1`], `<link>${HOME}</link>`) };

  test("is not shown until it has named its site", async () => {
    const user = await userWith(`${BURNED}\nb.test`);
    expect((await user.strategy())["b.test"]).toBe(1);
    await fetchAll(user, web, false);
    expect(await catalogOf(user)).toEqual({ "a.test": "", "b.test": "" });
    expect(await nextUrls(user, 2)).toContain(`${HOME}1`);
    expect(await importText(user, `${BURNED}\nb.test`)).toMatchObject({ source: null });
  });

  test("cannot fill a known site with posts from elsewhere", async () => {
    const user = await userWith(`${BURNED}\na.test`);
    await fetchAll(
      user,
      { [BURNED]: rss(["https://other.test/1"], `<link>${HOME}</link>`) },
      false,
    );
    const { sites } = await user.ask("sites", { query: "a.test" });
    expect(sites).toMatchObject([{ site: "a.test", has_feed: false }]);
  });

  test("joins that site where the catalog has it, or has blocked it", async () => {
    const user = await userWith(`${BURNED}\na.test`);
    await fetchAll(user, web, false);
    expect(await catalogOf(user)).toEqual({ "a.test": "" });
    expect(await importText(user, `${BURNED}\na.test`)).toMatchObject({ source: null });

    const wary = await userWith(BURNED);
    await wary.ask("block", { site: "a.test", on: true });
    await fetchAll(wary, web, false);
    expect(await catalogOf(wary)).toEqual({});
  });
});

describe("a public address does not lead to a private one", () => {
  const INSIDE = "http://127.0.0.1:8080/";

  test.each([
    ["by a post", { [HOME]: announcing(FEED), [FEED]: rss([INSIDE, "file:///etc/hosts"]) }],
    ["by its feed's link", { [HOME]: rss([INSIDE], `<link>${INSIDE}</link>`) }],
    ["by announcing a feed", { [HOME]: announcing(INSIDE), [INSIDE]: rss(["/1"]) }],
    ["by a redirect", { [HOME]: { url: INSIDE, text: rss(["/1"]) } }],
  ])("%s", async (_, web) => {
    const user = await userWith(HOME);
    expect(await fetchedUrls(user, web)).not.toContain(INSIDE);
    expect(await nextUrls(user, 2)).toEqual([HOME, HOME]);
  });

  test("by a list", async () => {
    const user = newUser();
    await user.ask("subscribe", { url: `${HOME}list` });
    await fetchAll(user, { [`${HOME}list`]: `${INSIDE}\nhttp://b.localhost/\nb.test` }, false);
    expect(await catalogOf(user)).toEqual({ "b.test": "" });
  });
});

describe("a suggestion", () => {
  const web = {
    "https://www.loved.test/": announcing("/feed"),
    "https://www.loved.test/feed": rss(["/1"]),
  };

  async function trustingUser() {
    const user = newUser();
    const event = (url, kind) => ({ id: url + kind, at: user.now, kind, url });
    const pages = ["https://www.loved.test/essay", "https://plain.test/", "http://localhost/wiki"];
    const kinds = ["bookmark", "save_page", "print", "download", "copy"];
    const events = pages.flatMap((url) => kinds.map((kind) => event(url, kind)));
    await user.ask("events", { events: [...events, event("https://glanced.test/", "scroll")] });
    return user;
  }

  test("is a highly trusted public site with a feed, and is not added unasked", async () => {
    const user = await trustingUser();
    expect((await fetchedUrls(user, web, false)).sort()).toEqual([
      "https://plain.test/",
      ...Object.keys(web),
    ]);
    const { sites } = await user.ask("suggestions");
    expect(sites).toMatchObject([{ site: "loved.test", url: "https://www.loved.test/" }]);
    expect(await catalogOf(user)).toEqual({});
    await user.ask("add_site", { url: sites[0].url });
    expect((await user.ask("suggestions")).sites).toEqual([]);
  });

  test("leaves no trace when its site is forgotten", async () => {
    const user = await trustingUser();
    await fetchAll(user, web, false);
    await user.ask("forget", { site: "loved.test" });
    expect(user.filesHolding("loved.test")).toEqual([]);
  });
});
