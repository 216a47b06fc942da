import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { configure, event, next, send, sum, teach } from "../support/ambling.js";
import {
  approveAfter,
  circleOf,
  filesOf,
  found,
  gather,
  memberOf,
  publicUser,
  share,
  shelfOf,
  sync,
} from "../support/circles.js";
import { DAY, MINUTE } from "../support/host.js";
import { newUser } from "../support/new-user.js";
import { dayRecord, outsider } from "../support/outsider.js";
import { checkRecord } from "../support/schema.js";

const publicUsers = (count, ...size) =>
  Promise.all(Array.from({ length: count }, () => publicUser(...size)));

const sharedDays = async (user) => (await user.ask("circle_shared")).days;

const friendsSites = async (user) =>
  (await user.ask("sites", { limit: 500 })).sites
    .filter((site) => site.from_friends)
    .map((site) => site.site)
    .sort();

test("friends create, join, sync, list, mute and leave on the command line", async () => {
  const [ada, ben] = await publicUsers(2);
  const folder = join(ada.scratch, "a folder");
  const { invite } = await ada.json("circle", "create", "Läser", "--folder", folder, "--as", "Ada");
  const url = (await ada.run("next")).trim();
  await ada.run("approve", url);
  await ada.run("circle", "share", "essay.test/walking", "--title", "On walking");
  expect(await ada.run("circle", "shared", "Läser")).toContain("On walking");
  expect(await ada.json("circle", "sync")).toMatchObject({ published: 1, read: 0 });

  const pasted = `"${invite.slice(0, 40)}\n${invite.slice(40)}"`;
  expect(await ben.json("circle", "shared", "--invite", pasted)).toMatchObject({ name: "Läser" });
  await ben.run("circle", "join", pasted, "--folder", folder);
  expect(await ben.run("circle", "list")).toMatch(/\b1\b.*Ada/);
  expect(await ben.run("search", "walking")).toContain("https://essay.test/walking");
  await ben.run("circle", "mute", "Läser", "Ada");
  expect(await ben.run("search", "walking")).not.toContain("essay.test");
  await ben.run("circle", "leave", "Läser");
  expect(await ben.json("circle", "list")).toEqual([]);

  const cut = await ben.attempt(["circle", "join", invite.slice(0, -2), "--folder", folder]);
  expect(cut).toMatchObject({ status: 1, stderr: expect.stringContaining("cut short") });
});

test("a friend's approvals move the strategy, until the friend is muted", async () => {
  const [ada, ben] = await publicUsers(2, 60, 6);
  await gather([ada, ben]);
  const alone = await ben.strategy();
  await teach(ada, "c0", 12);
  await sync(ada, ben);
  const chanceOfC0 = (strategy) =>
    sum(Object.keys(alone).map((_, i) => (i % 6 ? 0 : strategy[`s${i}.test`])));
  expect(chanceOfC0(await ben.strategy())).toBeGreaterThan(1.2 * chanceOfC0(alone));

  const { member, searches } = await memberOf(ben, "m0");
  expect(searches).toBe(12);
  await ben.ask("circle_mute", { circle: 1, member, on: true });
  expect(await ben.strategy()).toEqual(alone);
});

test("ordinary browsing and bookmarks do not change a record", async () => {
  const ada = await publicUser();
  await gather([ada]);
  const page = await next(ada);
  await send(ada, event(ada, "print", page.url));
  await ada.ask("approve", { url: `${page.url}SECRET`, view: page.view, title: "SECRET" });
  await sync(ada);
  const days = await sharedDays(ada);
  expect(days).toMatchObject([
    {
      sites: [{ site: page.site, shown: 1, approved: 1, score: 0.18 }],
      pages: [{ url: page.url }],
    },
  ]);
  expect(checkRecord(JSON.parse(days[0].record)).kind).toBe("day");

  await send(ada, event(ada, "bookmark", `${page.url}SECRET`));
  ada.now += 31 * MINUTE;
  await send(ada, event(ada, "save_page", page.url), event(ada, "print", "https://SECRET.test/"));
  await ada.ask("approve", { url: "https://s3.test/SECRET" });
  await ada.ask("approve", { url: "https://SECRET.test/" });
  const links = [page.url, "https://SECRET2.test/"].map((url) => `<DT><A HREF="${url}">SECRET</A>`);
  await ada.run(
    "import",
    ada.file("b.html", `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL>${links.join("")}</DL>`),
  );
  expect(await sharedDays(ada)).toEqual(days);
  expect(JSON.stringify(days)).not.toMatch(/secret/i);
  expect(await sync(ada)).toMatchObject({ published: 0 });
  for (const file of await filesOf(ada)) expect(readFileSync(file).includes(".test")).toBe(false);
});

test("pages drawn from the user's own sites are not shared", async () => {
  const ada = newUser();
  await ada.importSites(5);
  await approveAfter(ada, 2);
  expect(await sharedDays(ada)).toEqual([]);
});

test("undoing, forgetting and unsharing reach friends at the next sync", async () => {
  const [ada, ben] = await publicUsers(2);
  await gather([ada, ben]);
  const undone = await approveAfter(ada, 0, { title: "Kestrel" });
  const withheld = await approveAfter(ada, 0, { title: "Kestrel" });
  await share(ada, "https://one.test/a?token=SECRET");
  await share(ada, "https://two.test/a", "Kestrel");
  ada.now += 10 * DAY;
  await sync(ada, ben);
  expect(await found(ben, "one.test")).toEqual(["https://one.test/a"]);
  expect(await found(ben, "kestrel")).toEqual(expect.arrayContaining([undone.url, withheld.url]));

  await ada.ask("unapprove", { view: undone.view });
  await ada.ask("share_page", { url: withheld.url, on: false });
  await ada.ask("share_page", { url: "https://one.test/a?token=SECRET", on: false });
  await ada.ask("forget", { site: "two.test" });
  await sync(ada, ben);
  expect(await found(ben, "test")).toEqual([]);
  expect(await memberOf(ben, "m0")).toMatchObject({ searches: 2 });
  expect(ada.filesHolding("two.test")).toEqual([]);

  await ada.ask("forget", { everything: true });
  await sync(ada, ben);
  expect(await memberOf(ben, "m0")).toMatchObject({ searches: 0 });
});

test("forgetting a site also erases what friends said of it, for good", async () => {
  const [ada, ben] = await publicUsers(2);
  await gather([ada, ben]);
  await share(ada, "https://zebrafish.test/a", "Stripes");
  await sync(ada, ben);
  await ben.ask("forget", { site: "zebrafish.test" });
  expect(ben.filesHolding("zebrafish")).toEqual([]);
  await ada.ask("circle_rekey", { circle: 1, without: [] });
  await sync(ada, ben);
  expect(ben.filesHolding("zebrafish")).toEqual([]);
});

test("friends' sites join the catalog, and go again unless touched", async () => {
  const [ada, ben] = await publicUsers(2);
  await gather([ada, ben]);
  for (const name of ["filed", "blocked", "untouched"]) await share(ada, `https://${name}.test/a`);
  await expect(share(ada, "http://printer.local/")).rejects.toMatchObject({ code: "bad_url" });
  await sync(ada, ben);
  expect(await friendsSites(ben)).toEqual(["blocked.test", "filed.test", "untouched.test"]);

  await ben.ask("move_site", { site: "filed.test", category: "Mine" });
  await ben.ask("block", { site: "blocked.test", on: true });
  expect(await found(ben, "blocked")).toEqual([]);
  const shelf = await shelfOf(ben);
  await ben.ask("circle_leave", { circle: 1 });
  expect(existsSync(shelf)).toBe(false);
  expect(Object.keys(await ben.strategy()).filter((site) => !/^s\d/.test(site))).toEqual([
    "filed.test",
  ]);
  await sync(ada);
  expect(await circleOf(ada)).toMatchObject({ member_count: 1 });
});

test("one friend adds a bounded number of sites", async () => {
  const [ada, ben] = await publicUsers(2);
  await gather([ada, ben]);
  for (let i = 0; i < 60; i++) await share(ada, `https://new${i}.test/`);
  await sync(ada, ben);
  expect(await friendsSites(ben)).toHaveLength(50);
});

test("a site's circle score needs three members, and is shrunk", async () => {
  const [reader, ...friends] = await publicUsers(4, 1);
  await gather([reader, ...friends]);
  const scores = [];
  for (const friend of friends) {
    const { url } = await approveAfter(friend, 0, { title: "Heron" });
    await send(friend, event(friend, "bookmark", url));
    await sync(friend, reader);
    scores.push((await reader.ask("site_trust", { url })).trust.circle);
  }
  expect(scores).toEqual([null, null, { members: 3, score: expect.closeTo((3 * 0.18) / 13, 9) }]);
  expect((await reader.ask("search", { query: "heron" })).pages).toMatchObject([{ friends: 3 }]);
});

test("with the paper's learner, the same records give the same strategy", async () => {
  const [ada, ben, early, late] = await publicUsers(4, 6);
  for (const user of [ada, ben, early]) await configure(user, { learner: "paper" });
  await gather([ada, ben, early, late]);
  for (let day = 0; day < 4; day++) await approveAfter(ada, 2 + day);
  await sync(ada, early);
  // These arrive after records of later days.
  for (let day = 0; day < 4; day++) await approveAfter(ben, 9 - day);
  await sync(ben, early, late);
  await configure(late, { learner: "paper" });
  const common = await early.strategy();
  expect(Math.max(...Object.values(common))).toBeGreaterThan(0.2);
  expect(await late.strategy()).toEqual(common);
  await sync(ada, ben);
  for (const [site, chance] of Object.entries(await ada.strategy())) {
    expect(chance).toBeCloseTo(common[site], 12);
  }
});

test("the common strategy takes equation 8's step, and no made-up past counts", async () => {
  const ada = await publicUser(2);
  await configure(ada, { learner: "paper" });
  const circle = await gather([ada]);
  const approval = (site, clicks) => ({
    searches: [{ views: [{ site, verdict: "approved", clicks, chance: 0.5 }] }],
  });
  const today = ada.now - (ada.now % DAY);
  const [ben, eve] = [outsider(circle), outsider(circle)];
  ben.publish(dayRecord(today, approval("s0.test", 2)));
  eve.publish(dayRecord(today, approval("s1.test", 4)));
  await sync(ada);
  // Equation 5, with R(Y) = 1/Y². The mean is over two members, and projecting halves the gap.
  const gradient = (y) => (y * (1 / y ** 2 - 1 / (y + 1) ** 2)) / 0.5;
  const strategy = await ada.strategy();
  expect(strategy["s0.test"]).toBeCloseTo(0.5 + (gradient(2) - gradient(4)) / 2 / 2, 3);

  for (let day = 0; day < 20; day++) eve.publish(dayRecord(day * DAY, approval("s1.test", 1)));
  await sync(ada);
  expect(await ada.strategy()).toEqual(strategy);
});
