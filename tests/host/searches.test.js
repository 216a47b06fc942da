import { describe, expect, test } from "vitest";
import { configure, event, next, search, send, sum, teach } from "../support/ambling.js";
import { DAY, MINUTE, siteUrl } from "../support/host.js";
import { newUser } from "../support/new-user.js";

async function userWithSites(count = 40, values = {}) {
  const user = newUser();
  await user.importSites(count, 4);
  await configure(user, values);
  return user;
}

const anyPage = () => true;

describe.each(["amble", "paper"])("with the learner %s", (learner) => {
  test("an approval raises the site's chance, and Undo restores the strategy exactly", async () => {
    const user = await userWithSites(40, { learner, gain: 0.001 });
    await teach(user, "c1", 3);
    const page = await next(user);
    const before = await user.strategy();
    const approval = await user.ask("approve", { url: page.url });
    expect(approval.after).toBeGreaterThan(approval.before);
    expect(await user.strategy()).not.toEqual(before);

    await next(user);
    await user.ask("unapprove", { view: approval.view });
    expect(await user.strategy()).toEqual(before);
    expect((await next(user)).position).toBe(3);
  });

  test("an old approval can be taken back, and given again as it was", async () => {
    const user = await userWithSites(40, { learner, gain: 0.001 });
    const { page, approval } = await search(user, anyPage);
    await teach(user, "c2", 9);
    const original = await user.strategy();
    await user.ask("unapprove", { view: approval.view });
    const relearned = await user.strategy();
    await user.disconnect();
    expect(await user.strategy()).toEqual(relearned);
    expect((await user.ask("overview")).approvals).toBe(9);

    const again = await user.ask("approve", { url: page.url, view: page.view });
    expect(again).toMatchObject({ view: approval.view, clicks: 1 });
    expect(await user.strategy()).toEqual(original);
  });

  test("the strategy stays valid as sites come and go", async () => {
    const user = await userWithSites(10, { learner });
    const { page } = await search(user, anyPage);
    await user.importSites(200, 4);
    await user.ask("block", { site: page.site, on: true });
    const strategy = await user.strategy();
    expect(Object.keys(strategy)).toHaveLength(199);
    expect(strategy).not.toHaveProperty([page.site]);
    expect(sum(Object.values(strategy))).toBeCloseTo(1, 10);
    expect(Math.min(...Object.values(strategy))).toBeGreaterThan(0);
  });

  test("staying in a category, or leaving some out, shapes the draws and the export", async () => {
    const user = await userWithSites(40, { learner, only_category: "C2" });
    for (let i = 0; i < 15; i++) expect((await next(user)).category).toBe("c2");
    await configure(user, { only_category: null, left_out: ["c0", "c1", "c2"] });
    for (let i = 0; i < 15; i++) expect((await next(user)).category).toBe("c3");
    const drawable = Object.values(await user.strategy()).filter((chance) => chance > 0);
    expect([drawable.length, sum(drawable)]).toEqual([10, expect.closeTo(1, 10)]);
  });
});

test("a search survives a restart and a long read, and Y is the approved page's place", async () => {
  const user = await userWithSites();
  await next(user);
  const second = await next(user);
  await user.disconnect();
  await next(user);
  user.now += 3 * DAY;
  const approval = await user.ask("approve", { url: `${second.url}deeper?token=zebrafinch` });
  expect(approval).toMatchObject({ site: second.site, clicks: 2, view: second.view });
  expect(user.filesHolding("zebrafinch")).toEqual([]);
});

test("Next after more than thirty minutes starts a new search", async () => {
  const user = await userWithSites();
  await user.ask("next");
  user.now += 30 * MINUTE;
  expect((await user.ask("next")).position).toBe(2);
  user.now += 30 * MINUTE + 1;
  expect((await user.ask("next")).position).toBe(1);
});

test("after a redirect, the site that Next drew gets the credit, once", async () => {
  const user = await userWithSites();
  const page = await next(user);
  const fields = { url: "https://moved.test/", view: page.view };
  expect(await user.ask("approve", fields)).toMatchObject({ site: page.site, added: false });
  const strategy = await user.strategy();
  await user.ask("approve", fields);
  await user.ask("approve", { url: fields.url });
  expect(await user.strategy()).toEqual(strategy);
});

test("a page found alone adds its site, and Undo takes it out again", async () => {
  const user = await userWithSites();
  const before = await user.strategy();
  const approval = await user.ask("approve", { url: "https://www.Found.test/essay#top" });
  expect(approval).toMatchObject({ site: "found.test", added: true, clicks: null });
  expect(await user.ask("page_state", { url: "https://www.found.test/essay" })).toMatchObject({
    in_catalog: true,
    approved_view: approval.view,
  });
  await user.ask("unapprove", { view: approval.view });
  expect(await user.strategy()).toEqual(before);
});

test("a site found alone stays while another of its pages is approved", async () => {
  const user = newUser();
  const { view } = await user.ask("approve", { url: "https://found.test/one" });
  await user.ask("approve", { url: "https://found.test/two" });
  await user.ask("unapprove", { view });
  expect(await user.json("sites")).toMatchObject([{ site: "found.test" }]);
});

test("no home page comes twice in a day until all have, and then the oldest says so", async () => {
  const user = await userWithSites(12);
  const pages = [];
  for (let i = 0; i < 12; i++) {
    pages.push(await next(user));
    if (i % 5 === 4) await user.ask("approve", { url: pages[i].url });
  }
  expect(new Set(pages.map((page) => page.site)).size).toBe(12);
  expect(await next(user)).toMatchObject({ url: pages[0].url, reason: "repeat" });
  user.now += DAY;
  expect((await next(user)).reason).not.toBe("repeat");
});

test("a peeked page counts only when shown, and goes stale when anything moves", async () => {
  const user = await userWithSites();
  const first = await next(user);
  const peeked = await user.ask("peek");
  expect((await user.ask("history")).views).toHaveLength(1);
  const shown = await user.ask("show", { ticket: peeked.ticket });
  expect(shown).toMatchObject({ url: peeked.page.url, position: 2 });

  const changes = [
    () => user.ask("approve", { url: first.url }),
    () => user.connect().ask("next"),
    ({ site }) => user.ask("block", { site, on: true }),
  ];
  for (const change of changes) {
    const { page, ticket } = await user.ask("peek");
    await change(page);
    await expect(user.ask("show", { ticket })).rejects.toMatchObject({ code: "stale" });
  }
});

test("a failed page does not count in Y, and its site rests and comes back", async () => {
  const user = await userWithSites(2);
  const dead = await next(user);
  const failure = { site: dead.site, url: dead.url, view: dead.view, cause: "gone" };
  await user.ask("page_failed", failure);
  const alive = await next(user);
  expect(alive.position).toBe(1);
  expect((await next(user)).site).toBe(alive.site);

  await user.ask("page_failed", { site: alive.site, url: alive.url, cause: "timeout" });
  await expect(user.ask("next")).rejects.toThrow(/resting/);
  user.now += 31 * MINUTE;
  expect((await next(user)).site).toBe(dead.site);
});

test("a page that failed while offline leaves the search, and its site does not rest", async () => {
  const user = await userWithSites(1);
  const { site, url, view } = await next(user);
  await user.ask("page_failed", { site, url, view, cause: "offline" });
  expect(await next(user)).toMatchObject({ url, position: 1 });
});

test("Less like this counts for more than a skip, and reading to the end for less", async () => {
  const chanceAfter = async (react) => {
    const user = await userWithSites();
    const page = await next(user);
    await react(user, page);
    const liked = await next(user);
    await user.ask("approve", { url: liked.url });
    const strategy = await user.strategy();
    const number = Number(page.site.match(/\d+/)[0]);
    return sum(Object.values(strategy).filter((_, i) => i % 4 === number % 4));
  };
  const less = await chanceAfter((user, { view }) => user.ask("less", { view, on: true }));
  const read = await chanceAfter((user, { url }) => {
    user.now += 3 * MINUTE;
    return send(user, event(user, "read", url, { ms: 3 * MINUTE, depth: 1 }));
  });
  expect(read).toBeGreaterThan(less);
});

test("changing learner keeps the history and what was learned", async () => {
  const user = await userWithSites();
  await teach(user, "c3", 6);
  const learned = await user.strategy();
  await user.run("config", "set", "learner", "paper");
  expect(new Set(Object.values(await user.strategy())).size).toBeGreaterThan(1);
  await user.run("config", "set", "learner", "default");
  expect(await user.strategy()).toEqual(learned);
});

test("history pages through every view, and the overview follows the liking", async () => {
  const user = await userWithSites();
  await teach(user, "c1", 8);
  const overview = await user.ask("overview");
  expect(overview.categories[0].name).toBe("c1");
  expect(overview.rising[0].category).toBe("c1");
  expect(sum(overview.days.map((day) => day.approvals))).toBe(8);

  const seen = [];
  for (let page = { more: true }; page.more; seen.push(...page.views)) {
    page = await user.ask("history", { limit: 3, before: seen.at(-1)?.view });
  }
  expect(new Set(seen.map((row) => row.view)).size).toBe(overview.pages);
  expect((await user.ask("history", { approved_only: true })).views).toHaveLength(8);
});

test("an empty catalog and a bad address get errors that name the cause", async () => {
  const user = newUser();
  await expect(user.ask("next")).rejects.toThrow(/catalog is empty/);
  await expect(user.ask("approve", { url: "ftp://a.test/" })).rejects.toThrow(/http/);
  await user.ask("block", { site: "s0.test", on: true });
  await user.run("import", user.file("list.txt", siteUrl(0)));
  await expect(user.ask("next")).rejects.toThrow(/catalog is empty/);
});
