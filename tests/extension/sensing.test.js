// The extension cleans, excludes and forgets before the host can, so the two must agree.
import "fake-indexeddb/auto";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { cleanPage } from "../../extension/src/sensing/background/address.ts";
import { isExcluded, isForgotten } from "../../extension/src/sensing/background/exclusions.ts";
import * as outbox from "../../extension/src/sensing/background/outbox.ts";
import { User } from "../support/host.js";

const user = new User();
afterAll(() => user.dispose());

const joined = (...choices) =>
  fc.tuple(...choices.map((it) => fc.constantFrom(...it))).map((parts) => parts.join(""));

const addresses = joined(
  ["http://", "https://", "https://ann:pw@"],
  ["", "www.", "my."],
  ["bank.test", "bank.test.", "mybank.test", "bücher.test"],
  ["", ":8080"],
  ["/", "/Inbox/1", "/a/inbox", "/é è"],
  ["", "?", "?id=1", "?q=x", "?v=a&utm=b&p=2", "?p", "?id=1&&", "?ID=1", "?vv=1", "?id=a=b"],
  ["", "#part", "#/route?q=x"],
);
const patterns = joined(
  ["", "https://", "www.", "*.", "*"],
  ["bank.test", "BANK.test", "my.bank.test", "bank.*", "*", "b*k.t*t", "bücher.test:8080"],
  ["", "/", "/inbox", "/*/inbox", "/*box*1", "/é"],
);
const RUNS = { seed: 1, numRuns: 200 };

test("a cleaned page is what the host would keep of it", async () => {
  const agrees = async (url) => {
    await user.ask("forget", { site: new URL(url).hostname });
    user.now += 1;
    const event = { id: `e${user.now}`, at: user.now, kind: "scroll", url, title: "Title" };
    await user.ask("events", { events: [event] });
    const [kept] = (await user.ask("site_trust", { url })).pages;
    expect(cleanPage(event)).toEqual({ url: kept.url, title: kept.title });
  };
  await fc.assert(fc.asyncProperty(addresses, agrees), { ...RUNS, numRuns: 60 });
});

test("a pattern excludes what it does in the host", async () => {
  const agrees = async (url, pattern) => {
    const { excluded } = await user.ask("configure", { values: { excluded: [pattern] } });
    expect(isExcluded(url, excluded)).toBe((await user.ask("site_trust", { url })).excluded);
  };
  await fc.assert(fc.asyncProperty(addresses, patterns, agrees), RUNS);
});

test("only web pages are kept, with titles that are short, well formed and no address", () => {
  const titleOf = (title) => cleanPage({ url: "https://a.test/", title }).title;
  expect(cleanPage({ url: "file:///home/ann/notes.html", title: "" })).toBeUndefined();
  expect(cleanPage({ url: `https://a.test/${"x".repeat(9000)}`, title: "" })).toBeUndefined();
  expect(titleOf(`x${"🥾".repeat(9000)}`)).toBe(`x${"🥾".repeat(499)}`);
  expect(titleOf("half \ud83e")).toBe("half \ufffd");
  expect(titleOf("a.test/#access_token=secret")).toBe("");
  expect(titleOf("TCP/IP in C#")).toBe("TCP/IP in C#");
});

test.each([
  [{ site: "a.test" }, true],
  [{ site: " WWW.A.test" }, true],
  [{ site: "b.a.test" }, false],
  [{ url: "www.a.test/page?id=1&q=x#part" }, true],
  [{ url: "https://www.a.test/page" }, false],
  [{ from: 5 }, true],
  [{ from: 1, to: 4 }, false],
  [{ everything: true }, true],
  [{}, false],
])("forgetting %j reaches a waiting event: %s", (what, reaches) => {
  expect(isForgotten({ url: "https://www.a.test/page?id=1", at: 5 }, what)).toBe(reaches);
});

test("the outbox keeps the newest events, and removes only those that were sent", async () => {
  const all = async () => (await outbox.oldest(2 ** 20)).events.map(({ at }) => at);
  for (let at = 0; at < 7; at++) await outbox.add({ at }, 5);
  expect(await all()).toEqual([2, 3, 4, 5, 6]);

  const batch = await outbox.oldest(3);
  await outbox.removeWhere(({ at }) => at === 3);
  await outbox.add({ at: 7 });
  await batch.remove();
  expect(await all()).toEqual([5, 6, 7]);
});
