import { describe, expect, test } from "vitest";
import { catalogOf, importText, publicSites } from "../support/catalog.js";
import { base64, DAY } from "../support/host.js";
import { newUser } from "../support/new-user.js";
import { announcing, fetchAll, fetchedUrls, rss } from "../support/web.js";

const BOOKMARKS = `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>Bookmarks bar</H3><DL>
  <DT><A HREF="https://bank.test/accounts?id=7">My accounts</A>
  <DT><A HREF="http://localhost:8080/">Router</A>
  <DT><A HREF="https://diary.test/" PRIVATE="1">Diary</A>
  <DT><H3>Food</H3><DL>
    <DT><A HREF="https://blog.test/soup">Soup</A><DT><A HREF="https://comic.test/12">Comic</A>
  </DL></DL></DL>`;

describe("a list", () => {
  test("is reported on, and changes nothing the second time", async () => {
    const user = newUser();
    await user.ask("add_site", { url: "c.test" });
    const file = "url,category\na.test,Café\nwww.a.test/x,\nb.test,CAFÉ\nc.test,\nmailto:me,\n";
    expect(await importText(user, file)).toEqual({
      source: 1,
      added: 2,
      known: 1,
      waiting: 0,
      skipped: [
        { reason: "another entry has the same site", count: 1, examples: ["a.test"] },
        { reason: "not an http or https address", count: 1, examples: ["mailto:me"] },
      ],
    });
    expect(await importText(user, file)).toMatchObject({ source: null, added: 0, known: 3 });
    expect(await catalogOf(user)).toEqual({ "a.test": "Café", "b.test": "Café", "c.test": "" });
    expect((await user.ask("sources")).sources).toMatchObject([{ kind: "file", sites: 3 }]);
  });

  test("is undone, but for what the user touched or another source has", async () => {
    const user = newUser();
    await importText(user, "shared.test");
    const rows = ["shared", "liked", "moved", "plain"].map((name) => `${name}.test,Art\n`);
    const { source } = await importText(user, `url,category\n${rows.join("")}`, { public: true });
    await user.ask("approve", { url: "https://liked.test/" });
    await user.ask("move_site", { site: "moved.test", category: "Mine" });
    expect((await catalogOf(user))["shared.test"]).toBe("Art");

    expect(await user.ask("remove_source", { source })).toEqual({ removed: 1 });
    expect(await catalogOf(user)).toEqual({
      "shared.test": "",
      "liked.test": "Art",
      "moved.test": "Mine",
    });
    expect(await publicSites(user)).toEqual([]);
  });

  test("does not bring back a blocked site", async () => {
    const user = newUser();
    await user.ask("block", { site: "a.test", on: true });
    const report = await importText(user, "a.test\nb.test");
    expect(report).toMatchObject({ added: 1, skipped: [{ reason: "blocked", count: 1 }] });
    expect(await catalogOf(user)).toEqual({ "b.test": "" });
  });

  test("of thousands without categories does not drown the user's own sites", async () => {
    const user = newUser();
    await importText(user, "mine.test");
    await importText(user, Array.from({ length: 1500 }, (_, i) => `s${i}.test/feed`).join("\n"));
    expect((await user.strategy())["mine.test"]).toBeGreaterThan(0.05);
  });

  test("that cannot be read is named, and the files beside it stay out too", async () => {
    const user = newUser();
    const files = [user.file("good.txt", "a.test"), user.file("bad.csv", 'url\n"b.test')];
    const { status, stderr } = await user.attempt(["import", ...files]);
    expect(status).toBe(1);
    expect(stderr).toContain("bad.csv: Row 2 opens a quotation mark");
    expect(await user.json("sites")).toEqual([]);
  });

  test("is inspected without making a store", async () => {
    const user = newUser({ AMBLE_HOME: "/dev/null/none" });
    const feed = user.file("feed", rss(["/one", "/one"]));
    const { entries } = await user.json("inspect", feed, "--base", "https://a.test/feed");
    expect(entries).toEqual(Array(2).fill({ url: "https://a.test/one", title: "A post" }));
  });
});

describe("bookmarks", () => {
  test("are previewed by site, and nothing is stored", async () => {
    const user = newUser();
    const preview = await user.ask("preview_import", { name: "b", data: base64(BOOKMARKS) });
    expect(preview).toMatchObject({ bookmarks: true, skipped: [{ reason: "marked private" }] });
    expect(preview.sites.map(({ url, category }) => [url, category])).toEqual([
      ["https://bank.test/", ""],
      ["http://localhost:8080/", ""],
      ["https://blog.test/", "Food"],
      ["https://comic.test/", "Food"],
    ]);
    expect((await user.ask("sources")).sources).toEqual([]);
  });

  test("join if ticked or once a public feed is read, and are never preloaded", async () => {
    const user = newUser();
    const report = await importText(user, BOOKMARKS, { ticked: ["comic.test"] });
    expect(report).toMatchObject({ added: 1, waiting: 2 });
    const web = {
      "https://bank.test/": announcing("/statements.rss"),
      "https://bank.test/statements.rss": { status: 401 },
      "https://blog.test/": announcing("/feed"),
      "https://blog.test/feed": rss(["/stew"]),
    };
    expect((await fetchedUrls(user, web, false)).sort()).toEqual(Object.keys(web));
    expect(await catalogOf(user)).toEqual({ "blog.test": "Food", "comic.test": "Food" });
    expect((await user.ask("peek")).preloadable).toBe(false);
    await user.disconnect();
    expect(user.filesHolding("accounts")).toEqual([]);

    expect(await importText(user, BOOKMARKS)).toMatchObject({ source: null, waiting: 0 });
    await user.ask("remove_source", { source: report.source });
    expect(await catalogOf(user)).toEqual({});
  });

  test("never become public", async () => {
    const user = newUser();
    await expect(importText(user, BOOKMARKS, { public: true })).rejects.toThrow("bookmarks");
    await user.run("import", "--tick", "www.bank.test", user.file("b.html", BOOKMARKS));
    await importText(user, "bank.test\nopen.test\nhttp://localhost/", { public: true });
    expect(await publicSites(user)).toEqual(["open.test"]);
  });
});

describe("a subscription", () => {
  const LIST = "https://list.test/sites.csv";
  const list = (...names) => ({
    [LIST]: {
      text: `url,category\n${names.map((name) => `${name}.test,Art\n`).join("")}`,
      headers: { etag: '"1"' },
    },
  });

  test("refreshes itself, keeping the user's blocks and moves", async () => {
    const user = newUser();
    const { source } = await user.ask("subscribe", { url: LIST });
    await fetchAll(user, list("blocked", "moved", "dropped"), false);
    await user.ask("block", { site: "blocked.test", on: true });
    await user.ask("move_site", { site: "moved.test", category: "Mine" });
    expect(await fetchAll(user, {}, false)).toEqual([]);

    user.now += 7 * DAY;
    const [order] = await fetchAll(user, list("blocked", "moved", "new"), false);
    expect(order.headers).toEqual({ "If-None-Match": '"1"' });
    expect(await catalogOf(user)).toEqual({ "moved.test": "Mine", "new.test": "Art" });

    await user.ask("remove_source", { source });
    user.now += 7 * DAY;
    expect(await fetchAll(user, {}, false)).toEqual([]);
    expect(await catalogOf(user)).toEqual({ "moved.test": "Mine" });
  });

  test("keeps its sites and says why when a refresh fails", async () => {
    const user = newUser();
    await user.ask("subscribe", { url: LIST });
    await fetchAll(user, list("a"), false);
    user.now += 7 * DAY;
    await fetchAll(user, { [LIST]: "Down for maintenance" }, false);
    const [{ error, sites }] = (await user.ask("sources")).sources;
    expect([error, sites]).toEqual([expect.stringContaining("no http or https address"), 1]);
  });

  test("on offer may come in many files", async () => {
    const user = newUser();
    await user.ask("subscribe", { key: "awesome-rss-feeds" });
    const web = new Proxy(
      {},
      { get: (_, url) => `https://s${base64(url).replace(/\W/g, "").slice(-30)}.test/` },
    );
    const files = await fetchAll(user, web, false);
    const { sources, offered } = await user.ask("sources");
    expect([files.length, sources[0].sites]).toEqual([34, 34]);
    expect(offered.filter((list) => list.subscribed)).toHaveLength(1);
  });
});

describe("the catalog", () => {
  test("starts from the public starter sites", async () => {
    const user = newUser();
    const { categories } = await user.ask("starter");
    const { added } = await user.ask("add_starter");
    expect(added).toBeGreaterThanOrEqual(600);
    expect((await user.ask("categories")).categories).toEqual(expect.arrayContaining(categories));
    expect(await publicSites(user)).toHaveLength(added);
  });

  test("is filtered, ordered and paged", async () => {
    const user = newUser();
    await user.importSites(12, 2);
    await user.ask("approve", { url: "https://s7.test/" });
    await user.ask("block", { site: "s1.test", on: true });
    await user.ask("page_failed", { site: "s2.test", url: "https://s2.test/", cause: "gone" });
    const names = async (fields) => (await user.ask("sites", fields)).sites.map((row) => row.site);
    expect(await names({ limit: 1 })).toEqual(["s7.test"]);
    expect(await names({ query: "S1", sort: "site", offset: 1 })).toEqual(["s11.test"]);
    expect(await names({ query: "s1", category: "c0" })).toEqual(["s10.test"]);
    expect(await names({ only: "blocked" })).toEqual(["s1.test"]);
    expect(await names({ only: "resting" })).toEqual(["s2.test"]);
  });

  test("comes back whole from its OPML", async () => {
    const [user, other] = [newUser(), newUser()];
    await importText(
      user,
      "url,category\na.test,R&D <1>\nb.test/feed,\nb.test/art/feed,Art\nmedium.com/feed/@c,Art\n",
    );
    await importText(other, await user.run("export", "catalog"));
    expect(Object.keys(await catalogOf(user))).toHaveLength(4);
    expect(await catalogOf(other)).toEqual(await catalogOf(user));
  });
});

describe("the likes", () => {
  test("move to another store, once", async () => {
    const [user, other] = [newUser(), newUser()];
    await user.ask("add_site", { url: "a.test", category: "Art" });
    await user.ask("approve", { url: "https://a.test/essay", title: "<b>Fish & chips</b>" });
    const file = await user.run("export", "likes");
    other.now += DAY;
    await other.ask("import_learned", { what: "likes", data: base64(file) });
    await other.run("import", other.file("likes.html", file));
    expect(await other.run("export", "likes")).toBe(file);
    expect((await other.ask("history")).views).toMatchObject([
      { title: "<b>Fish & chips</b>", category: "Art", at: user.now },
    ]);
  });

  test("are not taken from other bookmarks", async () => {
    const likes = newUser().ask("import_learned", { what: "likes", data: base64(BOOKMARKS) });
    await expect(likes).rejects.toThrow("not one of Amble's exports");
  });
});
