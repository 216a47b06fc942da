// Files that a release wrote are frozen in tests/fixtures/, and every later one must open them.
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { next } from "../support/ambling.js";
import { DAY, MINUTE, ROOT, START } from "../support/host.js";
import { newUser } from "../support/new-user.js";

const fixture = (path) => join(ROOT, "tests/fixtures", path);
const exported = (name) => JSON.parse(readFileSync(fixture(`export-v1/${name}.json`)))[name];

/** The fixtures are of one user, a moment before this. */
function userOfThatTime() {
  const user = newUser();
  user.now = START + 4 * DAY + 10 * MINUTE;
  return user;
}

async function expectFrozenKnowledge(user) {
  const strategy = await user.strategy();
  expect(Object.keys(strategy)).toHaveLength(exported("strategy").length);
  for (const { site, probability } of exported("strategy")) {
    expect(strategy[site], site).toBeCloseTo(probability, 9);
  }
  expect(await user.json("trust")).toMatchObject(
    exported("trust").map(({ site, score, events, rating, estimate }) => ({
      ...{ site, score, events, rating },
      estimate: expect.closeTo(estimate, 3),
    })),
  );
  expect((await user.ask("sites", { only: "blocked" })).sites).toMatchObject([{ site: "s0.test" }]);
}

test("a store of version 5 opens whole, with its search in progress", async () => {
  const user = userOfThatTime();
  mkdirSync(user.home);
  copyFileSync(fixture("store-v5/amble.db"), join(user.home, "amble.db"));
  await expectFrozenKnowledge(user);
  expect(await user.ask("settings")).toMatchObject({ adventure: 0.4, excluded: ["bank.test"] });
  expect((await user.ask("history", { approved_only: true })).views).toHaveLength(5);
  expect((await user.ask("search", { query: "creme" })).pages).toMatchObject([{ site: "a.test" }]);
  expect((await next(user)).position).toBe(2);
  expect((await user.ask("hello")).notices).toEqual([]);
});

test("exports of version 1 import whole", async () => {
  const user = userOfThatTime();
  for (const name of ["strategy", "trust"])
    await user.run("import", fixture(`export-v1/${name}.json`));
  await expectFrozenKnowledge(user);
});
