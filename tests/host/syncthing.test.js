import { expect, test } from "vitest";
import { circleOf, found, memberOf, share, sync } from "../support/circles.js";
import { newUser } from "../support/new-user.js";
import { syncedFolders } from "../support/syncthing.js";

test("a circle works through two real Syncthing instances", { timeout: 120_000 }, async () => {
  const [ada, ben] = [newUser(), newUser()];
  const [here, there] = await syncedFolders([ada, ben]);
  // Both keep syncing meanwhile, so they meet the files in whatever state Syncthing has them.
  const soon = (ask) =>
    expect.poll(() => sync(ada, ben).then(ask), { timeout: 60_000, interval: 200 });

  const { invite } = await ada.ask("circle_create", { name: "Readers", folder: here });
  await ben.ask("circle_join", { invite, folder: there, member_name: "Ben" });
  await share(ada, "https://a.test/", "Plover");
  await soon(() => found(ben, "plover")).toEqual(["https://a.test/"]);
  await soon(() => memberOf(ada, "Ben")).toBeDefined();

  await ada.ask("share_page", { url: "https://a.test/", on: false });
  const moved = await ada.ask("circle_rekey", { circle: 1, without: [] });
  await soon(() => circleOf(ben)).toMatchObject({ ...moved, set_aside: [], error: null });
  await soon(() => found(ben, "plover")).toEqual([]);

  await ben.ask("circle_leave", { circle: 1 });
  await soon(() => circleOf(ada)).toMatchObject({ member_count: 1 });
});
