import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { event, next, send, sum, teach } from "../support/ambling.js";
import { DAY, PROGRAM, siteUrl } from "../support/host.js";
import { newUser } from "../support/new-user.js";

const storeOf = (user) => join(user.home, "amble.db");

async function userWithBackup() {
  const user = newUser();
  await user.importSites(300, 3);
  await teach(user, "c1", 2);
  await user.ask("maintain");
  await user.disconnect();
  return { user, strategy: await user.strategy() };
}

function overwrite(path, from, to) {
  writeFileSync(path, readFileSync(path).fill(0x5a, from, to));
}

test("a backup is made once a day, and seven are kept whatever the clock does", async () => {
  const user = newUser();
  for (const days of [0, 0, 1, 1, 5000, -5000, 1, 1, 1, 1]) {
    user.now += days * DAY;
    await user.ask("maintain");
  }
  const names = (await user.ask("backups")).backups.map((backup) => backup.name.split("-")[0]);
  expect(names).toEqual(["9", "8", "7", "6", "5", "4", "3"]);

  const own = join(user.home, "backups/mine.db");
  await user.run("backup", own);
  await user.ask("backup");
  expect(existsSync(own)).toBe(true);
});

test("restoring reaches a running host, and can itself be undone", async () => {
  const { user, strategy } = await userWithBackup();
  const file = join(user.scratch, "my backup.db");
  await user.run("backup", file);
  await teach(user, "c2", 2);
  const later = await user.strategy();

  await user.run("restore", file);
  expect(await user.strategy()).toEqual(strategy);
  expect((await user.ask("overview")).approvals).toBe(2);
  await user.ask("restore", { name: (await user.ask("backups")).backups[0].name });
  expect(await user.strategy()).toEqual(later);
  await expect(user.run("restore", user.file("notes.txt", "hello"))).rejects.toThrow(/not a sound/);
});

test.each([
  ["header", (path) => overwrite(path, 0, 100)],
  ["middle", (path) => overwrite(path, 4096, statSync(path).size)],
  ["whole", (path) => writeFileSync(path, "")],
])("a store with its %s destroyed gives way to the last good backup", async (_, damage) => {
  const { user, strategy } = await userWithBackup();
  overwrite((await user.json("backup")).file, 4096, 20_000);
  damage(storeOf(user));

  expect(await user.strategy()).toEqual(strategy);
  const [notice] = (await user.ask("hello")).notices;
  expect(notice).toMatchObject({ kind: "restored", detail: expect.stringContaining(" 1-") });
  await user.ask("dismiss_notice", { notice: notice.id });
  expect((await user.ask("hello")).notices).toEqual([]);
});

test("a damaged store is kept aside until the user agrees to forget it too", async () => {
  const user = newUser();
  await send(user, event(user, "copy", "https://zebrafinch.test/"));
  await user.disconnect();
  overwrite(storeOf(user), 0, 16);
  expect((await user.ask("hello")).notices[0].kind).toBe("reset");

  expect(await user.ask("forget", { site: "zebrafinch.test" })).toMatchObject({ set_aside: 1 });
  expect(user.filesHolding("zebrafinch")).not.toEqual([]);
  await user.run("forget", "zebrafinch.test", "--set-aside", "--yes");
  expect(user.filesHolding("zebrafinch")).toEqual([]);
});

test("a host whose store was replaced under it writes to the new one", async () => {
  const user = newUser();
  await user.ask("hello");
  rmSync(user.home, { recursive: true });
  await send(user, event(user, "copy", siteUrl(1)));
  expect(await user.json("trust")).toHaveLength(1);
});

test("a newer store is refused untouched, also by a host that was running", async () => {
  const { user } = await userWithBackup();
  await user.ask("hello");
  execFileSync("sqlite3", [storeOf(user), "PRAGMA user_version = 999"]);
  for (const type of ["next", "backup"]) {
    await expect(user.ask(type)).rejects.toMatchObject({ code: "store_newer" });
  }
  await user.disconnect();
  const bytes = readFileSync(storeOf(user));
  await expect(user.run("sites")).rejects.toThrow(/newer Amble/);
  expect(readFileSync(storeOf(user)).equals(bytes)).toBe(true);
});

test("a locked store is waited for, never taken for damage", async () => {
  const { user } = await userWithBackup();
  const holder = spawn("sqlite3", [storeOf(user)]);
  holder.stdin.write("BEGIN IMMEDIATE; SELECT 1;\n");
  await once(holder.stdout, "data");
  const page = next(user);
  setTimeout(() => holder.stdin.end(), 500);
  expect((await page).position).toBe(1);
  expect(existsSync(join(user.home, "damaged"))).toBe(false);
});

test("when files cannot grow, writes are refused and what was acknowledged stays", async () => {
  const user = newUser();
  await user.importSites(10);
  // With SIGXFSZ ignored, a write past the limit fails as on a full disk.
  const port = user.connect(0, [
    "bash",
    "-c",
    'trap "" XFSZ; ulimit -f 600; exec "$0" host',
    PROGRAM,
  ]);
  let acknowledged = 0;
  for (;;) {
    const events = Array.from({ length: 100 }, (_, i) =>
      event(user, "scroll", `${siteUrl(i)}${acknowledged}`),
    );
    const reply = await port.send("events", { events });
    if (!reply.ok) {
      expect(reply.error).toMatchObject({
        code: "store_failed",
        message: expect.stringMatching(/space/),
      });
      break;
    }
    acknowledged += events.length;
  }
  await port.close();
  expect(acknowledged).toBeGreaterThan(0);
  expect(sum((await user.json("trust")).map((row) => row.events.scroll))).toBe(acknowledged);
  expect((await user.ask("hello")).notices).toEqual([]);
});

test("a read-only folder gets a clear error and is left as it was", async () => {
  const { user, strategy } = await userWithBackup();
  execFileSync("chmod", ["-R", "a-w", user.home]);
  // Root ignores permissions until it gives up that right.
  const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const port = user.connect(0, [...asUser, PROGRAM, "host"]);
  await expect(port.ask("next")).rejects.toThrow(/permissions/);
  await port.close();
  execFileSync("chmod", ["-R", "u+w", user.home]);
  expect(await user.strategy()).toEqual(strategy);
});

test("four hosts and the command line create one store and share it", async () => {
  const user = newUser();
  const ports = Array.from({ length: 4 }, () => user.connect());
  await Promise.all([user.importSites(400, 4), ...ports.map((port) => port.ask("hello"))]);
  const approved = new Set();
  const amble = async (port) => {
    for (let i = 0; i < 15; i++) {
      const { url, view } = await port.ask("next");
      approved.add((await port.ask("approve", { url, view })).view);
      await port.ask("events", { events: [event(user, "copy", "https://a.test/")] });
    }
  };
  await Promise.all([...ports.map(amble), user.importSites(500, 4), user.run("backup")]);
  expect((await user.ask("overview")).approvals).toBe(approved.size);
  expect((await user.json("trust"))[0].events).toEqual({ copy: 60 });
  expect(sum(Object.values(await user.strategy()))).toBeCloseTo(1, 10);
});

test.each([-400, 40_000])("a clock that jumps %i days and back stops nothing", async (days) => {
  const { user } = await userWithBackup();
  user.now += days * DAY;
  const { site, url } = await next(user);
  await user.ask("page_failed", { site, url, cause: "gone" });
  await user.ask("forget", { site: "a.test" });
  user.now -= days * DAY;

  expect((await next(user)).position).toBe(1);
  expect(await send(user, event(user, "copy", "https://a.test/"))).toEqual({ recorded: 1 });
  expect(Math.min(...Object.values(await user.strategy()))).toBeGreaterThan(0);
});
