import { expect, test } from "vitest";
import { configure } from "../support/ambling.js";
import { newUser } from "../support/new-user.js";

test.each([
  ["gain", "1/k", "1/k"],
  ["gain", "2e-3", 0.002],
  ["languages", "en-GB, DE", ["en", "de"]],
  [
    "excluded",
    "HTTPS://www.Bücher.test:8080/Konto*, *.a.*",
    ["xn--bcher-kva.test/konto*", "*.a.*"],
  ],
  ["left_out", "none", []],
  ["sensing", "none", "none"],
  ["fold_after_days", "none", null],
  ["preload", "true", true],
])("config set %s %s", async (key, text, value) => {
  const user = newUser();
  await user.run("config", "set", key, text);
  expect(await user.json("config", "get", key)).toEqual(value);
});

test.each([
  ["learner", "oracle", /one of amble, paper/],
  ["gain", "0", /1\/k or a number above 0/],
  ["floor", "2", /"floor" must be a number/],
  ["adventure", "lots", /from 0 to 1/],
  ["languages", "English", /language code/],
  ["only_category", "Nowhere", /no category/],
  ["excluded", "my bank", /address/],
  ["colour", "red", /no setting/],
])("config set %s %s names its mistake", async (key, text, cause) => {
  const { status, stdout, stderr } = await newUser().attempt(["config", "set", key, text]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(cause);
});

test("one bad value changes no setting", async () => {
  const user = newUser();
  const before = await user.ask("settings");
  await expect(configure(user, { adventure: 1, floor: -1 })).rejects.toThrow(/floor/);
  expect(await user.ask("settings")).toEqual(before);
});

test("every command has help and a place in the man page", async () => {
  const user = newUser();
  const commands = [...(await user.run("manual")).matchAll(/^\.SS amble \\&(.*)$/gm)];
  expect(commands.length).toBeGreaterThan(20);
  for (const [, name] of commands) {
    const words = name.replaceAll("\\", "").split(" ");
    expect(await user.run(...words, "--help")).toContain(`Usage: amble ${words.join(" ")}`);
  }
  expect((await user.attempt(["dance"])).status).toBe(2);
});
