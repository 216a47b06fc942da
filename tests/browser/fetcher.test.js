import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startAmbler } from "../support/ambler.js";
import { BROWSERS, until } from "../support/browser.js";
import { htmlPage, redirectTo } from "../support/sites.js";

const rss = (home, posts) => ({
  headers: { "content-type": "application/rss+xml" },
  body: `<rss version="2.0"><channel><title>Blog</title><link>${home}</link>${posts
    .map((url) => `<item><title>Post</title><link>${url}</link></item>`)
    .join("")}</channel></rss>`,
});

describe.each(BROWSERS)("fetching in %s", (name) => {
  let ambler;
  let browser;
  let sites;

  beforeAll(async () => {
    ambler = await startAmbler(name, { settings: { preload: false } });
    ({ browser, sites } = ambler);
  });
  afterAll(() => ambler?.close());

  const requestsFor = (url) => sites.requests.filter((request) => request.url === url);

  /** Subscribes to a list, and gives its source once the fetch has had an outcome. */
  async function subscribe(url) {
    const { source } = await browser.ask("subscribe", { url });
    return until(async () =>
      (await browser.ask("sources")).sources.find(
        (row) => row.source === source && (row.sites > 0 || row.error),
      ),
    );
  }

  test("a list that cannot be reached says so, even before any site has answered", async () => {
    expect((await subscribe(sites.url("mistyped.test"))).error).toMatch(/Check the address/);
  });

  test("a feed is found and fetched with no cookie or referrer, and Next opens its posts", async () => {
    const posts = ["/one", "/two"].map((path) => sites.url("blog", path));
    const feed = sites.route("blog", "/feed.xml", rss(sites.url("blog"), posts));
    const home = sites.route("blog", "/", {
      headers: { "set-cookie": "visitor=1" },
      body: htmlPage("Blog", `<link rel="alternate" type="application/rss+xml" href="/feed">`),
    });
    sites.route("blog", "/feed", redirectTo("feed.xml"));
    await browser.open(home);
    await ambler.useCatalog([home]);
    await ambler.next();
    await until(
      async () => requestsFor(feed).length && (await browser.ask("peek")).page.url !== home,
    );

    const shown = [await ambler.next(), await ambler.next()];
    expect(shown.map(({ url }) => url).sort()).toEqual(posts);
    expect(requestsFor(posts[0])[0].headers.cookie).toBe("visitor=1");
    const sent = Object.keys(requestsFor(feed)[0].headers);
    expect(sent.filter((header) => ["cookie", "referer", "origin"].includes(header))).toEqual([]);
  });

  test("a public address may redirect to a public one, but not to a private one", async () => {
    const list = { body: "https://listed.test/\n", headers: { "content-type": "text/plain" } };
    const open = sites.route("other.test", "/list", list);
    const secret = sites.route("router", "/list", list);
    const toOpen = await subscribe(sites.route("public.test", "/open", redirectTo(open)));
    expect(toOpen).toMatchObject({ sites: 1, error: null });

    const toSecret = await subscribe(sites.route("public.test", "/secret", redirectTo(secret)));
    expect(toSecret).toMatchObject({ sites: 0, error: expect.any(String) });
    expect(requestsFor(secret)).toEqual([]);
  });

  test("a redirect loop and an endless body are cut short", async () => {
    const loop = sites.route("lists", "/loop", redirectTo("/loop"));
    expect((await subscribe(loop)).error).toEqual(expect.any(String));
    expect(requestsFor(loop).length).toBeLessThan(12);

    const endless = sites.route("lists", "/endless", (_, response) => {
      const more = () => response.write(Buffer.alloc(2 ** 20, "a"));
      response.on("drain", more);
      more();
    });
    expect((await subscribe(endless)).error).toMatch(/large/);
  });

  test("no more than four fetches run at once", async () => {
    const held = [];
    let most = 0;
    const subscriptions = Array.from({ length: 7 }, (_, number) =>
      subscribe(
        sites.route(`slow${number}`, "/list", async () => {
          await new Promise((release) => {
            most = Math.max(most, held.push(release));
          });
          return `https://slow${number}.test/\n`;
        }),
      ),
    );
    for (let left = subscriptions.length; left > 0; left--) {
      await until(() => held.length >= Math.min(4, left));
      held.shift()();
    }
    await Promise.all(subscriptions);
    expect(most).toBe(4);
  });
});
