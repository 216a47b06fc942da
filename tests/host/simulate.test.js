import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newUser } from "../support/new-user.js";

const TAGS = "user,site,tag\nann,a.test,cats\nann,a.test,cats\nann,b.test,dogs\nbob,b.test,dogs\n";

test("simulate lists its experiments", async () => {
  const names = (await newUser().json("simulate")).map((row) => row.experiment);
  expect(names).toEqual(expect.arrayContaining(["theorem-1", "theorem-4", "figure-2c"]));
});

test("simulate plots a tag file's world and leaves the store alone", async () => {
  const user = newUser();
  const tags = user.file("cats & dogs.csv", TAGS);
  const out = join(user.scratch, "new folder");
  const result = await user.json("simulate", "figure-2b", "--tags", tags, "--out", out);

  expect(result).toMatchObject({ sites: 2, topics: 2, surfers: 2 });
  // Ann's interests are (2/3, 1/3) and Bob's (0, 1).
  expect(result.figures["diameter with all"]).toBeCloseTo(4 / 3);
  expect(readFileSync(result.plot, "utf8")).toContain("from cats &#38; dogs.csv");
  expect(readFileSync(result.csv, "utf8").trim().split("\n")).toHaveLength(4);
  expect(existsSync(user.home)).toBe(false);
});

test("a seed decides a run", async () => {
  const user = newUser();
  const run = (seed) =>
    user.json("simulate", "figure-2a", "--days", "20", "--seed", seed, "--out", user.scratch);
  const first = await run("1");
  expect(await run("1")).toEqual(first);
  expect((await run("2")).figures).not.toEqual(first.figures);
});

test.each([
  [["theorem-9"], "no experiment"],
  [["theorem-1", "--days", "0"], "--days must be from 1"],
  [["theorem-1", "--sites", "many"], "--sites must be a whole number"],
  [["theorem-1", "--tags", "missing.tsv"], "missing.tsv cannot be read"],
  [["theorem-4", "--surfers", "1"], "needs two surfers"],
])("simulate %j names what is wrong", async (args, cause) => {
  const user = newUser();
  const { status, stderr } = await user.attempt(["simulate", ...args, "--out", user.scratch]);
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
});
