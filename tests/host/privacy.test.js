import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { configure, event, next, search, send, teach } from "../support/ambling.js";
import { DAY, MINUTE } from "../support/host.js";
import { newUser } from "../support/new-user.js";

const trustedSites = async (user) => (await user.json("trust")).map((row) => row.site).sort();

test("the data folder and the store are private", async () => {
  const user = newUser();
  await user.ask("backup");
  for (const name of [".", "amble.db", "amble.db-wal", "backups"]) {
    expect(statSync(join(user.home, name)).mode & 0o077, name).toBe(0);
  }
});

test("addresses lose credentials, fragments and queries, and titles go with a query", async () => {
  const user = newUser();
  await send(
    user,
    event(user, "scroll", "https://me:SECRET@a.test/watch?v=7#SECRET", { title: "A film" }),
    event(user, "scroll", "https://a.test/find?q=SECRET&p=2", { title: "SECRET - results" }),
    event(user, "scroll", "file:///home/SECRET"),
  );
  const { pages } = await user.ask("site_trust", { site: "a.test" });
  expect(Object.fromEntries(pages.map((page) => [page.url, page.title]))).toEqual({
    "https://a.test/watch?v=7": "A film",
    "https://a.test/find?p=2": "",
  });
  expect(user.filesHolding("SECRET")).toEqual([]);
});

test("an exclusion set in one place holds for a host that is already running", async () => {
  const user = newUser();
  await user.ask("hello");
  await user.run("config", "set", "excluded", "Bank.test, https://www.news.test/me, *.corp.*");
  const urls = [
    "my.bank.test/",
    "notbank.test/",
    "news.test/me/1",
    "wiki.corp.test/",
    "news.test/a",
  ];
  await send(user, ...urls.map((url) => event(user, "copy", `https://${url}`)));
  expect(await trustedSites(user)).toEqual(["news.test", "notbank.test"]);
  expect((await user.ask("site_trust", { site: "news.test" })).total).toBe(1);
});

test("nothing from a pause is kept, however late it comes", async () => {
  const user = newUser();
  await configure(user, { paused: true });
  user.now += MINUTE;
  const during = event(user, "copy", "https://during.test/");
  await send(user, during);
  user.now += MINUTE;
  await configure(user, { paused: false });
  await send(user, during, event(user, "copy", "https://after.test/"));
  expect(await trustedSites(user)).toEqual(["after.test"]);
});

test("a forgotten site is in no file, and a late event does not bring it back", async () => {
  const user = newUser();
  const visits = Array.from({ length: 300 }, (_, i) =>
    event(user, "scroll", `https://${i % 2 ? "zebrafinch" : "kept"}.test/${i}`, {
      title: i % 2 ? "All about zebrafinch" : "Kept",
    }),
  );
  const late = event(user, "copy", "https://zebrafinch.test/late");
  await send(user, ...visits);
  await user.ask("rate", { site: "zebrafinch.test", rating: 9 });
  const { view } = await user.ask("approve", { url: "https://zebrafinch.test/1" });
  await user.ask("unapprove", { view });
  await user.ask("backup");

  user.now += MINUTE;
  expect(await user.json("forget", "zebrafinch.test")).toMatchObject({ events: 150 });
  await send(user, late, ...visits);
  expect(user.filesHolding("ebrafinch")).toEqual([]);
  expect(await trustedSites(user)).toEqual(["kept.test"]);
  expect((await user.ask("backups")).backups).toHaveLength(1);

  user.now += MINUTE;
  expect(await send(user, event(user, "copy", late.url))).toEqual({ recorded: 1 });
});

test("forgetting a site takes the approvals of its pages that another site led to", async () => {
  const user = newUser();
  await user.importSites(3);
  const { view } = await next(user);
  await user.ask("approve", { url: "https://zebrafinch.test/landed", view });
  await user.ask("forget", { site: "zebrafinch.test" });
  expect(user.filesHolding("ebrafinch")).toEqual([]);
});

test("forgetting a page or a time range leaves the rest, scored afresh", async () => {
  const user = newUser();
  await send(
    user,
    event(user, "print", "https://a.test/1"),
    event(user, "copy", "https://a.test/2"),
  );
  user.now += DAY;
  await send(user, event(user, "bookmark", "https://a.test/2"));
  const counts = async () => (await user.ask("site_trust", { site: "a.test" })).trust.events;

  await user.ask("forget", { url: "https://a.test/1#part" });
  expect(await counts()).toEqual({ copy: 1, bookmark: 1 });
  user.env.TZ = "UTC";
  await user.run("forget", "--from", "2027-01-05", "--to", "2027-01-05");
  expect(await counts()).toEqual({ copy: 1 });
  await expect(user.run("forget", "--from", "2027-02-30")).rejects.toThrow(/not a time/);
  await expect(user.ask("forget", {})).rejects.toThrow(/one thing/);
});

test("what is forgotten is unlearned, and forgetting everything asks first", async () => {
  const user = newUser();
  await user.importSites(20, 4);
  const blank = await user.strategy();
  await teach(user, "c0", 3);
  const earlier = await user.strategy();
  const from = user.now + MINUTE;
  await search(user, (page) => page.category === "c1");
  await user.ask("forget", { from });
  expect(await user.strategy()).toEqual(earlier);

  expect((await user.attempt(["forget", "--everything"], "n\n")).status).toBe(1);
  expect(await user.strategy()).toEqual(earlier);
  expect((await user.attempt(["forget", "--everything"], "y\n")).status).toBe(0);
  expect(await user.strategy()).toEqual(blank);
});

test("old pages fold into their site's totals, which do not change", async () => {
  const user = newUser();
  const old = event(user, "print", "https://a.test/zebrafinch");
  await send(user, old);
  user.now += 40 * DAY;
  await send(user, event(user, "copy", "https://a.test/new"));
  await configure(user, { fold_after_days: 30 });
  const before = await user.ask("site_trust", { site: "a.test" });

  await user.ask("maintain");
  await send(user, old);
  expect(await user.ask("site_trust", { site: "a.test" })).toMatchObject({
    trust: before.trust,
    total: 1,
  });
  expect(user.filesHolding("ebrafinch")).toEqual([]);
  await send(user, event(user, "scroll", "https://b.test/"));
  user.now += 31 * DAY;
  await send(user, event(user, "copy", "https://a.test/new"));
  await user.ask("maintain");
  expect((await user.ask("backups")).backups).toHaveLength(2);
  await user.ask("forget", { url: "https://a.test/new" });
  expect((await user.ask("site_trust", { site: "a.test" })).trust.events).toEqual({ print: 1 });
});
