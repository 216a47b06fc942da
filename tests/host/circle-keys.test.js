import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { circleOf, found, gather, memberOf, share, shelfOf, sync } from "../support/circles.js";
import { newUser } from "../support/new-user.js";

const users = (count) => Array.from({ length: count }, () => newUser());
const namesSeenBy = async (user) => (await circleOf(user)).members.map(({ name }) => name).sort();

async function rekeyWithout(user, name) {
  const { member } = await memberOf(user, name);
  return (await user.ask("circle_rekey", { circle: 1, without: [member] })).invite;
}

/** Lets two users act without hearing of each other, and then delivers what the second wrote. */
async function atOnce({ invite, folder }, first, second, act) {
  const apart = join(second.scratch, "apart");
  cpSync(folder, apart, { recursive: true });
  const shelf = await shelfOf(second);
  await second.ask("circle_join", { invite, folder: apart });
  const results = [await first(), await act()];
  rmSync(shelf, { recursive: true });
  renameSync(await shelfOf(second), shelf);
  return results;
}

test("the others follow a new key by themselves, and the one left out reads no more", async () => {
  const [ada, ben, eve, newcomer] = users(4);
  const { folder, invite: oldInvite } = await gather([ada, ben, eve]);
  await share(ben, "https://before.test/");
  await share(eve, "https://eve.test/");
  await sync(ben, eve, ada);
  const invite = await rekeyWithout(ada, "m2");
  await share(ben, "https://after.test/");
  await sync(ben, ada, eve);

  expect((await circleOf(ben)).invite).toBe(invite);
  expect(await namesSeenBy(ben)).toEqual(["m0", "m1"]);
  expect((await found(ada, "test")).sort()).toEqual([
    "https://after.test/",
    "https://before.test/",
  ]);
  expect(await found(eve, "after")).toEqual([]);
  expect((await circleOf(eve)).error).toMatch(/without you/);

  await ben.ask("circle_join", { invite: oldInvite, folder });
  expect(await circleOf(ben)).toMatchObject({ invite, error: null });
  await newcomer.ask("circle_join", { invite, folder });
  expect(await found(newcomer, "before")).toEqual(["https://before.test/"]);
  expect((await circleOf(newcomer)).set_aside).toEqual([]);

  await eve.ask("circle_join", { invite, folder });
  await sync(eve, ada);
  expect(await found(ada, "eve")).toEqual(["https://eve.test/"]);
});

test("a move outlasts its author's leaving", async () => {
  const [ada, ben, eve] = users(3);
  await gather([ada, ben, eve]);
  const invite = await rekeyWithout(ada, "m2");
  await ada.ask("circle_leave", { circle: 1 });
  await sync(ben);
  expect(await circleOf(ben)).toMatchObject({ invite, member_count: 1 });
});

test("the one left out cannot answer with a move of their own", async () => {
  const [ada, ben, slow, eve] = users(4);
  const circle = await gather([ada, ben, slow, eve]);
  await sync(ada, ben, slow);
  const [invite] = await atOnce(
    circle,
    () => rekeyWithout(ada, "m3").finally(() => sync(ben)),
    eve,
    () => rekeyWithout(eve, "m0"),
  );
  await sync(ada, ben, slow);
  expect(await circleOf(ada)).toMatchObject({ invite, error: null });
  expect(await circleOf(ben)).toMatchObject({ invite, error: null });

  // Someone who hears of both at once cannot tell who is right, and publishes nothing.
  expect((await circleOf(slow)).error).toMatch(/without each other/);
  await slow.ask("circle_join", { invite, folder: circle.folder });
  expect(await namesSeenBy(slow)).toEqual(["m0", "m1", "m2"]);
});

test("two moves made at once end in one key, which neither left-out member has", async () => {
  const [ada, ben, eve, mal] = users(4);
  const circle = await gather([ada, ben, eve, mal]);
  await sync(ada, ben);
  const invites = await atOnce(
    circle,
    () => rekeyWithout(ada, "m2"),
    ben,
    () => rekeyWithout(ben, "m3"),
  );
  await ben.ask("circle_join", { invite: invites[1], folder: circle.folder });
  await sync(ada, ben, ada);
  const { invite } = await circleOf(ada);
  expect(invites).not.toContain(invite);
  expect(await circleOf(ben)).toMatchObject({ invite, set_aside: [] });
  expect(await namesSeenBy(ada)).toEqual(["m0", "m1"]);
});
