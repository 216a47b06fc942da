// Kills hosts at random moments across every kind of write, beside one that lives throughout.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { event, seededRandom, sum } from "../support/ambling.js";
import { base64, DAY, MINUTE, siteName, siteUrl } from "../support/host.js";
import { newUser } from "../support/new-user.js";

const KILLS = Number(process.env.AMBLE_KILLS ?? 1000);

/** Each gives a message that is safe to send twice, and notes what the store must then hold. */
function writes(user, survivor, expected) {
  return [
    () => {
      const events = Array.from({ length: 10 }, (_, i) => event(user, "copy", siteUrl(i)));
      expected.copies += events.length;
      return ["events", { events }];
    },
    async () => {
      const { url, view } = await survivor.ask("next");
      expected.approvals++;
      return ["approve", { url, view }];
    },
    async (round) => {
      const { view } = await survivor.ask("approve", { url: `https://alone${round}.test/` });
      return ["unapprove", { view }];
    },
    async () => ["less", { view: (await survivor.ask("next")).view, on: true }],
    () => ["next", {}],
    (round) => ["rate", { site: siteName(1), rating: 1 + (round % 10) }],
    (round) => ["block", { site: siteName(2), on: round % 2 === 0 }],
    (round) => ["configure", { values: { learner: round % 5 ? "amble" : "paper" } }],
    (round) => {
      const urls = Array.from({ length: 3 }, (_, i) => `https://new${round}-${i}.test/`);
      expected.imported += urls.length;
      return ["import", { name: "list.txt", data: base64(urls.join("\n")) }];
    },
    async () => {
      await survivor.ask("events", { events: [event(user, "print", "https://zebrafinch.test/")] });
      return ["forget", { site: "zebrafinch.test" }];
    },
    () => ["maintain", {}],
    () => ["circle_sync", {}],
  ];
}

test(`${KILLS} kills lose and double nothing`, { timeout: 600_000 }, async () => {
  const user = newUser();
  const random = seededRandom(1);
  await user.importSites(200, 5, "--public");
  const folder = join(user.scratch, "circle");
  mkdirSync(folder);
  await user.run("circle", "create", "Friends", "--folder", folder);
  const survivor = user.connect();
  const expected = { copies: 0, approvals: 0, imported: 0 };
  const kinds = writes(user, survivor, expected);
  const usualMs = kinds.map(() => 1);
  let cutShort = 0;

  for (let round = 0; round < KILLS; round++) {
    user.now += round % 20 ? MINUTE : DAY;
    const kind = Math.floor(random() * kinds.length);
    const victim = user.connect();
    const [[type, fields]] = await Promise.all([kinds[kind](round), victim.ask("hello")]);
    const reply = victim.send(type, fields).catch(() => undefined);
    for (
      const until = performance.now() + 2 * random() * usualMs[kind];
      performance.now() < until;
    );
    await victim.kill();
    // Aims the next kill of this kind at the moment when its write is under way.
    const acknowledged = (await reply)?.ok;
    usualMs[kind] *= acknowledged ? 0.7 : 1.3;
    if (acknowledged) continue;
    cutShort++;
    await survivor.ask(type, fields);
    if (round % 10 === 0) {
      const { categories } = await survivor.ask("overview");
      expect(sum(categories.map((row) => row.probability))).toBeCloseTo(1, 9);
    }
  }

  expect(cutShort).toBeGreaterThan(KILLS / 10);
  const strategy = await user.strategy();
  expect({
    copies: sum((await user.json("trust")).map((row) => row.events.copy ?? 0)),
    approvals: (await survivor.ask("overview")).approvals,
    imported: Object.keys(strategy).filter((site) => site.startsWith("new")).length,
  }).toEqual(expected);
  expect(Math.min(...Object.values(strategy))).toBeGreaterThan(0);
  expect(user.filesHolding("ebrafinch")).toEqual([]);
  expect((await survivor.ask("hello")).notices).toEqual([]);
  const checks = "PRAGMA integrity_check; PRAGMA foreign_key_check";
  expect(String(execFileSync("sqlite3", [join(user.home, "amble.db"), checks]))).toBe("ok\n");
});
