// Where the catalog, forgetting and circles meet: what is the user's own must stay so.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { event, next, send } from "../support/ambling.js";
import { catalogOf, importText, publicSites } from "../support/catalog.js";
import { gather, publicUser, sync } from "../support/circles.js";
import { MINUTE } from "../support/host.js";
import { newUser } from "../support/new-user.js";
import { announcing, fetchAll, fetchedUrls, rss } from "../support/web.js";

const opml = (...feeds) =>
  `<opml><body>${feeds.map(([feed, home]) => `<outline xmlUrl="${feed}" htmlUrl="${home}"/>`).join("")}</body></opml>`;
const bookmarks = (url) => `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF="${url}">A</A></DL>`;
const wouldShare = async (user) => JSON.stringify(await user.ask("circle_shared"));

test.each(["before", "after"])(
  "a paid feed imported %s its site's public list stays private",
  async (when) => {
    const user = newUser();
    const feed = "https://s0.test/feed?token=SECRET";
    const steps = [
      () => importText(user, opml([feed, "https://s0.test/"])),
      () => user.importSites(1, 1, "--public"),
    ];
    for (const step of when === "before" ? steps : steps.reverse()) await step();
    await fetchAll(user, { [feed]: rss(["/paid?token=SECRET"]) });
    await user.ask("approve", { url: (await next(user)).url });
    expect(await wouldShare(user)).not.toContain("SECRET");
  },
);

test("the title of the page that a redirect ends on is not shared", async () => {
  const user = await publicUser(1);
  const { view } = await next(user);
  const landed = { view, url: "https://s0.test/inbox", title: "SECRET" };
  await user.ask("page_loaded", landed);
  await user.ask("approve", landed);
  expect(await wouldShare(user)).toContain("s0.test");
  expect(await wouldShare(user)).not.toContain("SECRET");
});

test("bookmarks stay private when they come from a subscription", async () => {
  const user = newUser();
  const list = "https://cloud.test/bookmarks.html";
  await user.ask("subscribe", { url: list });
  const web = {
    [list]: bookmarks("https://clinic.test/x"),
    "https://clinic.test/": announcing("feed"),
    "https://clinic.test/feed": rss(["/1"]),
  };
  await fetchAll(user, web, false);
  expect(await catalogOf(user)).toHaveProperty(["clinic.test"]);
  expect(await publicSites(user)).toEqual([]);
});

test("the mark of a bookmarked site travels with the strategy, and goes with its import", async () => {
  const [here, there] = [await publicUser(1), await publicUser(1)];
  const preloadable = async (user) => (await user.ask("peek")).preloadable;
  const { source } = await importText(here, bookmarks("https://s0.test/x"));
  await there.run("import", there.file("strategy.json", await here.run("export")));
  expect(await preloadable(there)).toBe(false);
  await here.ask("remove_source", { source });
  expect(await preloadable(here)).toBe(true);
});

test("forgetting a publisher or a section takes its events, and not its host's", async () => {
  const user = newUser();
  await importText(
    user,
    opml(
      ["https://a.test/rss", "https://a.test/"],
      ["https://a.test/science/rss", "https://a.test/science"],
    ),
  );
  const urls = [
    "medium.com/@zebrafinch/1",
    "medium.com/@other/1",
    "a.test/science/1",
    "a.test/sport/1",
  ];
  const visits = () => urls.map((url) => event(user, "copy", `https://${url}`));
  const [late] = visits();
  await send(user, ...visits());
  for (const site of ["medium.com/@zebrafinch", "a.test/science"]) {
    expect(await user.ask("forget", { site })).toMatchObject({ events: 1 });
  }
  await send(user, late);
  expect((await user.json("trust")).map((row) => row.events)).toEqual([{ copy: 1 }, { copy: 1 }]);
  expect(user.filesHolding("ebrafinch")).toEqual([]);
});

test("forgetting reaches a bookmark that is waiting for its feed", async () => {
  const user = newUser();
  await importText(user, bookmarks("https://zebrafinch.test/x"));
  await user.ask("forget", { site: "zebrafinch.test" });
  expect(await fetchedUrls(user, {}, false)).toEqual([]);
  expect(user.filesHolding("ebrafinch")).toEqual([]);
});

test("a forgotten time does not come back when a linked computer changes its search", async () => {
  const [desktop, laptop] = [await publicUser(), newUser()];
  await gather([desktop, laptop], { kind: "computers" });
  await next(desktop);
  const from = desktop.now;
  desktop.now += MINUTE;
  await desktop.ask("approve", { url: (await next(desktop)).url });
  await sync(desktop, laptop);
  await desktop.ask("forget", { from, to: from });
  await sync(desktop);
  laptop.now = desktop.now + MINUTE;
  await laptop.run("undo");
  laptop.now += 60 * MINUTE;
  await laptop.ask("next");
  await sync(laptop, desktop);
  expect((await desktop.ask("history")).views.map((view) => view.at)).not.toContain(from);
});

test("recovering from damage does not join a circle that was left", async () => {
  const user = await publicUser();
  await gather([user]);
  await user.run("backup");
  await user.run("circle", "leave", "Readers");
  await user.disconnect();
  writeFileSync(join(user.home, "amble.db"), "x".repeat(5000));
  expect((await user.ask("hello")).notices).toMatchObject([{ kind: "restored" }]);
  expect((await user.ask("circles")).circles).toEqual([]);
});
