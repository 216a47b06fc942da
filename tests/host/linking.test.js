import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { event, next, seededRandom, send } from "../support/ambling.js";
import { approveAfter, circleOf, filesOf, gather, publicUser, sync } from "../support/circles.js";
import { DAY, MINUTE, siteName, siteUrl } from "../support/host.js";
import { newUser } from "../support/new-user.js";

const link = (users, fields) => gather(users, { kind: "computers", ...fields });

async function stateOf(user) {
  const rows = async (fields) =>
    (await user.ask("sites", { sort: "site", limit: 500, ...fields })).sites.map(
      ({ site, category }) => `${site} ${category}`,
    );
  const { views } = await user.ask("history", { limit: 500 });
  return {
    catalog: await rows(),
    blocked: (await rows({ only: "blocked" })).map((row) => row.split(" ")[0]),
    history: views.map(({ at, url, verdict }) => `${at} ${url} ${verdict}`).sort(),
    trust: (await user.json("trust")).map(({ site, events }) => ({ site, events })),
  };
}

const approvals = async (user) => (await user.ask("history", { approved_only: true })).views;

test("a new computer gets the catalog, blocks and history, and the same strategy", async () => {
  const [desktop, laptop] = [await publicUser(), newUser()];
  await desktop.ask("block", { site: "never.test", on: true });
  await desktop.ask("approve", { url: "https://found.test/a" });
  for (let i = 0; i < 4; i++) await approveAfter(desktop, i);
  await send(desktop, event(desktop, "print", "https://private.test/"));
  await link([desktop, laptop]);
  expect(await stateOf(laptop)).toEqual({ ...(await stateOf(desktop)), trust: [] });

  await approveAfter(laptop, 2);
  desktop.now += MINUTE;
  await approveAfter(desktop, 3);
  await sync(desktop, laptop, desktop);
  const strategy = await desktop.strategy();
  for (const [site, chance] of Object.entries(await laptop.strategy())) {
    expect(chance).toBeCloseTo(strategy[site], 9);
  }
  for (const user of [laptop, desktop]) {
    expect(await sync(user)).toMatchObject({ published: 0, read: 0 });
  }
});

test("on the command line, an invite links computers only if the user says so", async () => {
  const [desktop, laptop] = [await publicUser(), newUser()];
  const { invite, folder } = await link([desktop]);
  const join = ["circle", "join", invite, "--folder", folder];
  await expect(laptop.run(...join)).rejects.toThrow(/add --computers/);
  await laptop.run(...join, "--computers");
  expect(await laptop.json("sites")).toHaveLength(20);
});

test("a page seen on one computer is not shown again on the other", async () => {
  const [desktop, laptop] = [await publicUser(2), newUser()];
  await link([desktop, laptop]);
  const seen = await next(desktop);
  await sync(desktop, laptop);
  expect((await next(laptop)).url).not.toBe(seen.url);
});

test("a new computer's import undoes none of the user's tidying", async () => {
  const [desktop, laptop] = [await publicUser(3), await publicUser(3)];
  await desktop.ask("move_site", { site: siteName(0), category: "Birds" });
  laptop.now += DAY;
  await link([desktop, laptop]);
  await sync(desktop, laptop);
  for (const user of [desktop, laptop]) {
    expect((await stateOf(user)).catalog).toContain("s0.test Birds");
  }
});

test("an approval can be undone, and a site forgotten, from the other computer", async () => {
  const [desktop, laptop] = [await publicUser(), newUser()];
  await link([desktop, laptop], { share_events: true });
  await approveAfter(desktop);
  await desktop.ask("approve", { url: "https://zebrafish.test/a" });
  await send(desktop, event(desktop, "print", "https://quokka.test/"));
  await sync(desktop, laptop);
  expect((await stateOf(laptop)).trust).toEqual([{ site: "quokka.test", events: { print: 1 } }]);

  for (const { view } of await approvals(laptop)) await laptop.ask("unapprove", { view });
  await laptop.ask("forget", { site: "quokka.test" });
  await sync(laptop, desktop);
  expect(await approvals(desktop)).toEqual([]);
  expect(await stateOf(desktop)).toEqual(await stateOf(laptop));
  expect([desktop, laptop].flatMap((user) => user.filesHolding("quokka"))).toEqual([]);
});

test("forgetting holds against a search that went on elsewhere", async () => {
  const [desktop, laptop] = [await publicUser(), newUser()];
  await link([desktop, laptop]);
  const [{ site }, first] = [await next(desktop), await next(desktop)];
  await sync(desktop, laptop);
  await laptop.ask("forget", { site });
  await sync(laptop);
  const { url } = await next(desktop);
  await sync(desktop, laptop, desktop);
  for (const user of [desktop, laptop]) {
    expect((await user.ask("history")).views).toMatchObject([{ url }, { url: first.url }]);
  }
});

test("a data folder that was copied before linking doubles nothing", async () => {
  const [desktop, laptop] = [await publicUser(), newUser()];
  await approveAfter(desktop);
  await desktop.disconnect();
  cpSync(desktop.home, laptop.home, { recursive: true });
  await link([desktop, laptop]);
  expect(await approvals(laptop)).toHaveLength(1);
});

test("friends hear of a search only from the computer that made it", async () => {
  const [desktop, laptop, friend] = [await publicUser(), newUser(), newUser()];
  await link([desktop, laptop]);
  await approveAfter(desktop);
  await gather([friend, desktop, laptop]);
  await approveAfter(laptop);
  await sync(laptop, desktop, laptop, desktop, friend);
  const { members } = await circleOf(friend);
  expect(members.map(({ searches }) => searches)).toEqual([0, 1, 1]);
});

test("nothing is lost when a computer leaves or is restored from a backup", async () => {
  const [desktop, laptop, third] = [await publicUser(), newUser(), newUser()];
  const { invite, folder } = await link([desktop, laptop]);
  const { name } = await laptop.ask("backup");
  await approveAfter(laptop);
  await sync(laptop, desktop);
  await laptop.ask("restore", { name });
  await sync(laptop);
  const state = await stateOf(desktop);
  expect(await stateOf(laptop)).toEqual(state);

  await desktop.ask("circle_leave", { circle: 1 });
  await sync(laptop);
  await third.ask("circle_join", { invite, folder });
  expect(await stateOf(third)).toEqual(state);
});

test("a large catalog travels in several parts", async () => {
  const [desktop, laptop] = [await publicUser(2000), newUser()];
  await link([desktop, laptop]);
  expect((await filesOf(desktop, "part")).length).toBeGreaterThan(1);
  expect((await laptop.ask("sites")).total).toBe(2000);
  await desktop.ask("move_site", { site: siteName(7), category: "Birds" });
  expect((await sync(desktop, laptop)).read).toBeLessThanOrEqual(2);
});

test.each([1, 2])(
  "three computers agree, whatever happens in whatever order (%i)",
  async (seed) => {
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const site = () => Math.floor(random() * 12);
    const users = [await publicUser(12), await publicUser(8, 3), newUser()];
    await link(users, { share_events: true });
    const acts = [
      (user) => next(user),
      (user) => approveAfter(user, 1),
      (user) => user.ask("approve", { url: `https://found${site()}.test/` }),
      async (user) => user.ask("unapprove", { view: pick(await approvals(user))?.view ?? 0 }),
      (user) => user.ask("block", { site: siteName(site() % 4), on: random() < 0.6 }),
      (user) => user.ask("add_site", { url: siteUrl(site()), category: pick(["x", "y"]) }),
      (user) => send(user, event(user, "copy", siteUrl(site()))),
      (user) => user.ask("circle_sync"),
      async (user) => {
        // One of another computer's files is late.
        const file = pick(await filesOf(pick(users.filter((other) => other !== user))));
        const bytes = readFileSync(file);
        rmSync(file);
        await user.ask("circle_sync");
        writeFileSync(file, bytes);
      },
    ];
    for (let step = 0; step < 70; step++) await pick(acts)(pick(users));
    await sync(...users, ...users);
    const [first, ...others] = await Promise.all(users.map(stateOf));
    expect(first.history.length).toBeGreaterThan(5);
    expect(others).toEqual([first, first]);
    for (const user of users) expect(await sync(user)).toMatchObject({ published: 0, read: 0 });
  },
);
