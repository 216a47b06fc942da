import { describe, expect, test } from "vitest";
import { configure, event, next, send, teach } from "../support/ambling.js";
import { base64, MINUTE } from "../support/host.js";
import { newUser } from "../support/new-user.js";
import { checkExport } from "../support/schema.js";

function expectSameStrategy(actual, expected) {
  expect(Object.keys(actual).sort()).toEqual(Object.keys(expected).sort());
  for (const site in expected) expect(actual[site], site).toBeCloseTo(expected[site], 9);
}

describe.each(["amble", "paper"])("an export of the learner %s", (learner) => {
  test("gives the same strategy elsewhere, and goes on learning the same way", async () => {
    const [here, there] = [newUser(), newUser()];
    await here.importSites(30, 3);
    await configure(here, { learner, gain: 0.001, adventure: 0.3, sensing: "all" });
    await teach(here, "c2", 6);
    await here.ask("block", { site: (await here.ask("history")).views[0].site, on: true });
    const exported = await here.run("export");
    checkExport(JSON.parse(exported));

    // Other ids for the same sites and categories.
    await there.run("import", there.file("some.csv", "url,category\ns9.test,x\ns2.test,c2"));
    await there.run("import", there.file("strategy.json", exported));
    expectSameStrategy(await there.strategy(), await here.strategy());
    expect((await there.ask("settings")).sensing).toBe("unset");

    there.now = here.now;
    const { ticket, page } = await here.ask("peek");
    const { moment } = JSON.parse((await there.ask("peek")).ticket);
    await here.ask("show", { ticket });
    await there.ask("show", { ticket: JSON.stringify({ ...JSON.parse(ticket), moment }) });
    for (const user of [here, there]) await user.ask("approve", { url: page.url });
    expectSameStrategy(await there.strategy(), await here.strategy());
  });
});

test("trust scores move to another store, and importing twice changes nothing", async () => {
  const [here, there] = [newUser(), newUser()];
  const url = "https://a.test/";
  await send(here, event(here, "copy", url), event(here, "read", url, { ms: MINUTE, depth: 0.5 }));
  await here.ask("rate", { site: "a.test", rating: 7 });
  const { text } = await here.ask("export", { what: "trust", format: "json" });
  checkExport(JSON.parse(text));
  for (let i = 0; i < 2; i++)
    await there.ask("import_learned", { what: "trust", data: base64(text) });
  expect(await there.json("trust")).toEqual(await here.json("trust"));
});

test("a broken or newer export is refused and changes nothing", async () => {
  const [here, there] = [newUser(), newUser()];
  await here.importSites(5);
  await here.ask("approve", { url: (await next(here)).url });
  const file = await here.json("export");
  const attempt = (changes) =>
    there.ask("import_learned", {
      what: "strategy",
      data: base64(JSON.stringify({ ...file, ...changes })),
    });
  await expect(attempt({ format: 2 })).rejects.toThrow(/newer Amble/);
  await expect(attempt({ state: [{ kind: 1, value: "x" }] })).rejects.toThrow(/"value"/);
  expect(await there.json("sites")).toEqual([]);
});

test("a CSV export has full precision and keeps a formula as text", async () => {
  const user = newUser();
  await user.run("import", user.file("a.csv", "url,category\na.test,=SUM(1)\nb.test,\nc.test,\n"));
  await configure(user, { learner: "paper" });
  const csv = await user.run("export", "--format", "csv");
  expect(csv).toContain(`a.test,${1 / 3},'=SUM(1),`);
  await expect(user.run("export", "--format", "opml")).rejects.toThrow(/json or csv/);
});
