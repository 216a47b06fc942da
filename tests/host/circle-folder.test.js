import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { circleOf, filesOf, found, gather, share, shelfOf, sync } from "../support/circles.js";
import { DAY, ROOT } from "../support/host.js";
import { newUser } from "../support/new-user.js";
import { dayRecord, outsider } from "../support/outsider.js";

/** Ada has published one day, which Ben has yet to read. */
async function scene() {
  const [ada, ben] = [newUser(), newUser()];
  const circle = await gather([ada, ben]);
  await share(ada, "https://a.test/", "Plover");
  await sync(ada);
  const [file] = await filesOf(ada, "day");
  return { ada, ben, ...circle, file, bytes: readFileSync(file) };
}

const reasons = async (user) => (await circleOf(user)).set_aside.map(({ reason }) => reason);

test("a partial file is set aside, and read once it is whole", async () => {
  const { ben, file, bytes } = await scene();
  truncateSync(file, bytes.length - 10);
  expect(await sync(ben)).toMatchObject({ read: 0, set_aside: 1 });
  writeFileSync(file, bytes);
  expect(await sync(ben)).toMatchObject({ read: 1, set_aside: 0 });
  expect(await sync(ben)).toEqual({ published: 0, read: 0, set_aside: 0, errors: [] });
});

test("duplicates, conflict copies and drafts count once", async () => {
  const { ben, file } = await scene();
  for (const end of [" (1).amble", ".sync-conflict-20270104-100000-ABCDEFG.amble", ".amble.tmp"]) {
    cpSync(file, file.replace(".amble", end));
  }
  expect(await sync(ben)).toMatchObject({ read: 1, set_aside: 0 });
  expect((await ben.ask("search", { query: "plover" })).pages).toMatchObject([{ friends: 1 }]);
});

test("a replay cannot bring back what was withdrawn, even if its author seems to leave", async () => {
  const { ada, ben, file, bytes } = await scene();
  await ada.ask("share_page", { url: "https://a.test/", on: false });
  await sync(ada, ben);
  rmSync(dirname(file), { recursive: true });
  await sync(ben);
  mkdirSync(dirname(file));
  writeFileSync(file, bytes);
  await sync(ben);
  expect(await found(ben, "plover")).toEqual([]);
  expect(await reasons(ben)).toEqual([expect.stringMatching(/newer revision/)]);
});

test("bad files are set aside with a reason, and the rest are used", async () => {
  const { ben, file, bytes } = await scene();
  const beside = (name) => join(dirname(file), `${name}.amble`);
  writeFileSync(
    beside("a-altered"),
    bytes.map((byte, i) => (i === 40 ? byte ^ 1 : byte)),
  );
  writeFileSync(beside("b-huge"), "");
  truncateSync(beside("b-huge"), 2 ** 30);
  symlinkSync(ben.file("private", "text"), beside("c-link"));
  execFileSync("mkfifo", [beside("d-pipe")]);
  mkdirSync(beside("e-folder"));
  cpSync((await filesOf(ben, "card"))[0], beside("f-anothers"));

  expect(await sync(ben)).toMatchObject({ read: 1, errors: [] });
  const expected = [/signature/, /limit/, /plain/, /plain/, /plain/, /signature/];
  expect(await reasons(ben)).toEqual(expected.map((reason) => expect.stringMatching(reason)));
});

test("a member's absurd record is set aside, and their private addresses are dropped", async () => {
  const { ben, ...circle } = await scene();
  const { publish } = outsider(circle);
  const page = (url) => ({ site: "c.test", url, title: "Snipe" });
  publish(dayRecord(0, { scores: [{ site: "c.test", score: 1000 }] }));
  publish(dayRecord(DAY, { pages: [page("https://c.test/"), page("http://router.lan/")] }));
  publish({ kind: "part", number: 1, items: [] });
  await sync(ben);
  expect(await reasons(ben)).toEqual([
    expect.stringMatching(/"score" must be/),
    expect.stringMatching(/does not belong/),
  ]);
  expect(await found(ben, "snipe")).toEqual(["https://c.test/"]);
  expect(Object.keys(await ben.strategy()).sort()).toEqual(["a.test", "c.test"]);
});

test("a record dated in the future waits for its day", async () => {
  const { ada, ben } = await scene();
  ada.now += 3 * DAY;
  await share(ada, "https://b.test/", "Dunlin");
  await sync(ada);
  await sync(ben);
  expect(await reasons(ben)).toEqual([expect.stringMatching(/future/)]);
  expect(await found(ben, "dunlin")).toEqual([]);
  await sync(ada, ben);
  expect(await found(ben, "dunlin")).toEqual(["https://b.test/"]);
});

test("a member's lost files are written again, and never through a link", async () => {
  const { ada, ben, file } = await scene();
  const elsewhere = join(ada.scratch, "elsewhere");
  mkdirSync(elsewhere);
  writeFileSync(join(elsewhere, "kept.amble"), "");
  rmSync(dirname(file), { recursive: true });
  symlinkSync(elsewhere, dirname(file));
  await sync(ada, ben);
  expect(readdirSync(elsewhere)).toEqual(["kept.amble"]);
  expect(await found(ben, "plover")).toEqual(["https://a.test/"]);
});

test("a missing folder is that circle's error, and loses nothing", async () => {
  const { ada, ben, folder } = await scene();
  await sync(ben);
  await ben.ask("circle_create", { name: "Other", folder: join(ben.scratch, "other") });
  await share(ben, "https://b.test/", "Dunlin");
  renameSync(folder, `${folder}-away`);
  const failed = await ben.attempt(["circle", "sync"]);
  expect(failed).toMatchObject({ status: 1, stderr: expect.stringMatching(/Readers.*missing/) });
  expect(failed.stdout).toContain("Published 1 record");
  expect((await ben.ask("circles")).circles.map(({ error }) => error !== null)).toEqual([
    true,
    false,
  ]);
  expect(await found(ben, "plover")).toHaveLength(1);

  renameSync(`${folder}-away`, folder);
  await sync(ben, ada);
  expect(await found(ada, "dunlin")).toHaveLength(1);
});

test("a folder that cannot be written is an error, and the record follows later", async () => {
  const { ada, ben } = await scene();
  const shelf = await shelfOf(ada);
  // Root ignores permissions, but cannot write a draft over a folder either.
  mkdirSync(join(shelf, ".draft"));
  chmodSync(shelf, 0o555);
  await share(ada, "https://b.test/", "Dunlin");
  const { errors } = await sync(ada);
  chmodSync(shelf, 0o755);
  rmSync(join(shelf, ".draft"), { recursive: true });
  expect(errors).toEqual([expect.stringMatching(/cannot write/)]);
  await sync(ada, ben);
  expect(await found(ben, "dunlin")).toHaveLength(1);
  expect(await filesOf(ada, "day")).toHaveLength(1);
});

test("a restored backup withdraws what was published after it", async () => {
  const { ada, ben } = await scene();
  const { name } = await ada.ask("backup");
  ada.now += DAY;
  await share(ada, "https://b.test/", "Dunlin");
  await sync(ada, ben);
  await ada.ask("restore", { name });
  await sync(ada, ben);
  expect(await found(ben, "test")).toEqual(["https://a.test/"]);
});

test("the frozen records of version 1 still open", async () => {
  const user = newUser();
  const joinFrozen = async (kind) => {
    const folder = join(user.scratch, kind);
    cpSync(join(ROOT, "tests/fixtures/circle-v1", kind), folder, { recursive: true });
    await user.ask("circle_join", {
      invite: readFileSync(join(folder, "invite.txt"), "utf8"),
      folder,
    });
  };
  user.now += 30 * DAY;
  await joinFrozen("friends");
  await joinFrozen("computers");
  expect((await user.ask("circles")).circles).toMatchObject([
    { name: "Readers", set_aside: [], members: [{}, { name: "Ada", searches: 1 }] },
    { name: "Mine", set_aside: [], members: [{}, { name: "Laptop", searches: 1 }] },
  ]);
  expect(await found(user, "walking")).toEqual(["https://essay.test/walking"]);
  expect(await user.ask("overview")).toMatchObject({ approvals: 1 });
  expect(await user.json("trust")).toMatchObject([{ events: { bookmark: 1 } }]);
});
