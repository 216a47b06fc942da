import { expect, test } from "vitest";
import { event, send } from "../support/ambling.js";
import { DAY, MINUTE, siteName, siteUrl } from "../support/host.js";
import { newUser } from "../support/new-user.js";

const read = (user, url, minutes, title) =>
  event(user, "read", url, { ms: minutes * MINUTE, depth: 1, title });

test("a site and each of its pages have a score with its breakdown", async () => {
  const user = newUser();
  const events = [
    event(user, "bookmark", "https://www.a.test/one", { title: "One" }),
    event(user, "copy", "https://www.a.test/one"),
    event(user, "copy", "https://a.test/two"),
  ];
  expect(await send(user, ...events)).toEqual({ recorded: 3 });
  expect(await send(user, ...events)).toEqual({ recorded: 0 });

  const { trust, pages } = await user.ask("site_trust", { site: "A.test" });
  expect(trust).toMatchObject({
    score: expect.closeTo(0.22, 12),
    events: { bookmark: 1, copy: 2 },
    earned: { bookmark: 0.18, copy: 0.04 },
  });
  expect(pages.find((page) => page.title === "One").score).toBeCloseTo(0.2, 12);
  expect(await user.run("trust")).toMatch(/a\.test +0\.22 .* bookmark 1, copy 2/);
  expect(await user.run("trust", "--csv")).toMatch(/^site,score,estimate.*\r?\na\.test,0\.22/);
});

test("one bad event refuses its whole batch, naming the field", async () => {
  const user = newUser();
  const batch = [event(user, "copy", siteUrl(1)), event(user, "sneeze", siteUrl(1))];
  await expect(send(user, ...batch)).rejects.toThrow(/"kind" must be one of/);
  expect(await send(user, batch[0])).toEqual({ recorded: 1 });
});

test("the table sorts, filters and pages", async () => {
  const user = newUser();
  await send(user, ...[3, 1, 12, 2].map((number) => read(user, siteUrl(number), number)));
  const names = async (fields) => (await user.ask("trust", fields)).sites.map((row) => row.site);
  expect(await names({})).toEqual([12, 3, 2, 1].map(siteName));
  expect(await names({ offset: 1, limit: 2, reverse: true })).toEqual([2, 3].map(siteName));
  expect(await names({ query: "S1", sort: "site" })).toEqual([1, 12].map(siteName));
  expect(await names({ offset: 9 })).toEqual([]);
});

test("ratings give Pearson's r of both scores", async () => {
  const user = newUser();
  expect(await user.ask("correlation")).toMatchObject({ sites: 0, score_r: null });
  for (let rating = 1; rating <= 8; rating++) {
    await send(user, read(user, siteUrl(rating), rating ** 2));
    await user.run("rate", siteName(rating), String(rating));
  }
  const found = await user.ask("correlation");
  expect(found).toMatchObject({ sites: 8, score_r: null });
  expect(found.estimate_r).toBeGreaterThan(0.8);
  await expect(user.ask("rate", { site: "a.test", rating: 11 })).rejects.toThrow(/1 to 10/);
});

test("search ranks by match and trust, and takes any text as words", async () => {
  const user = newUser();
  await send(
    user,
    read(user, "https://loved.test/bread", 90, "Crème fraîche bread"),
    read(user, "https://glanced.test/bread", 0, "Crème fraîche bread"),
    read(user, "https://other.test/", 90, "Soup \u001b[31m"),
  );
  const sitesFor = async (query) =>
    (await user.ask("search", { query })).pages.map((page) => page.site);
  expect(await sitesFor("creme BREA")).toEqual(["loved.test", "glanced.test"]);
  expect(await sitesFor("other.test")).toEqual(["other.test"]);
  for (const query of ['"', "a* NOT (", "title:", "' OR 1=1 --", " ", "\0"]) {
    expect(await sitesFor(query)).toEqual([]);
  }
  expect(await user.run("search", "soup")).toContain("Soup  [31m");
});

test("a clock that ran far ahead does not wipe a site's estimate", async () => {
  const user = newUser();
  const estimate = async () => (await user.ask("site_trust", { site: "a.test" })).trust.estimate;
  await send(user, read(user, "https://a.test/", 60));
  const before = await estimate();
  user.now += 9000 * DAY;
  await send(user, event(user, "scroll", "https://a.test/"));
  user.now -= 9000 * DAY;
  await send(user, event(user, "scroll", "https://a.test/"));
  expect(await estimate()).toBeGreaterThanOrEqual(before);
});
