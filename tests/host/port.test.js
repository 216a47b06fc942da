import { expect, test } from "vitest";
import { frame, PROGRAM } from "../support/host.js";
import { newUser } from "../support/new-user.js";
import { MESSAGE_TYPES } from "../support/schema.js";

test.each([
  ["nothing", "", "bad_message"],
  ["broken JSON", '{"id":', "bad_message"],
  ["bytes that are not text", Buffer.of(0xff, 0xfe), "bad_message"],
  ["a list", "[]", "bad_message"],
  ["a huge number", '{"id":1,"type":"next","at":1e999}', "bad_message"],
  ["deep nesting", "[".repeat(100_000), "too_large"],
  ["too many values", `[${"0,".repeat(300_000)}0]`, "too_large"],
  ["no type", '{"id":1,"at":1}', "bad_value"],
  ["a time before 1970", '{"id":1,"type":"next","at":-1}', "bad_value"],
  ["an unknown type", '{"id":1,"type":"dance","at":1}', "unknown_type"],
])("%s gets an error and the port stays usable", async (_, body, code) => {
  const port = newUser().connect();
  expect(await port.sendBytes(frame(body))).toMatchObject({ ok: false, error: { code } });
  expect((await port.ask("hello")).protocol).toBe(1);
});

test("an absurd length gets an error and ends the host", async () => {
  const port = newUser().connect();
  const reply = await port.sendBytes(Buffer.of(0xf0, 0xff, 0xff, 0xff));
  expect(reply.error.code).toBe("too_large");
  expect(await port.closed).toBe(1);
});

test("the host knows every message of the schema, and none trips over wrong fields", async () => {
  const user = newUser();
  await user.importSites(3);
  const port = user.connect();
  const keys = ["url", "site", "view", "data", "events", "values", "query", "circle", "name"];
  for (const type of MESSAGE_TYPES) {
    for (const value of [undefined, -1, "", [7], { a: null }]) {
      const reply = await port.send(type, Object.fromEntries(keys.map((key) => [key, value])));
      expect(["unknown_type", "internal"], type).not.toContain(reply.error?.code);
    }
  }
});

test.each([
  ["Chromium", ["chrome-extension://abcdefghijklmnopabcdefghijklmnop/"]],
  ["Firefox", ["/some where/amble.host.json", "{7c1d6e52}"]],
])("it serves when started with %s's arguments, and ends with its input", async (_, args) => {
  const port = newUser().connect(0, [PROGRAM, ...args]);
  expect((await port.ask("hello")).version).toMatch(/^\d+\.\d+\.\d+$/);
  expect(await port.close()).toBe(0);
});

test("a reply past a browser's limit arrives whole, in parts", async () => {
  const user = newUser();
  const title = '"é\\'.repeat(40);
  const rows = Array.from(
    { length: 4000 },
    (_, i) => `https://s${i}.test/,"${title.replaceAll('"', '""')}"`,
  );
  await user.run("import", user.file("sites.csv", `url,title\n${rows.join("\n")}`));
  const { text } = await user.ask("export", { what: "strategy", format: "json" });
  expect(text.length).toBeGreaterThan(2 ** 20);
  expect(text).toBe(await user.run("export"));
});
