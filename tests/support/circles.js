// Scenes that the tests of circles share.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { next } from "./ambling.js";
import { DAY } from "./host.js";
import { newUser } from "./new-user.js";

/** Someone with a public list of sites. */
export async function publicUser(sites = 20, categories = 2) {
  const user = newUser();
  await user.importSites(sites, categories, "--public");
  return user;
}

/** The first user creates a circle, and the others join it as m1, m2 and so on. */
export async function gather([founder, ...others], { kind, ...fields } = {}) {
  const folder = join(founder.scratch, "synced");
  const created = { name: "Readers", folder, member_name: "m0", kind, ...fields };
  const { invite } = await founder.ask("circle_create", created);
  for (const [i, user] of others.entries()) {
    await user.ask("circle_join", { invite, folder, member_name: `m${i + 1}`, ...fields });
  }
  await sync(founder, ...others);
  return { invite, folder };
}

/** Sets all clocks to the latest, then syncs each user in turn. Gives the last one's result. */
export async function sync(...users) {
  const now = Math.max(...users.map((user) => user.now)) + 1;
  let result;
  for (const user of users) {
    user.now = now;
    result = await user.ask("circle_sync");
  }
  return result;
}

/** On a new day, approves the page that Next shows after `skips` others. */
export async function approveAfter(user, skips = 0, fields = {}) {
  user.now += DAY;
  for (let i = 0; i < skips; i++) await next(user);
  const page = await next(user);
  await user.ask("approve", { url: page.url, view: page.view, ...fields });
  return page;
}

export const circleOf = async (user) => (await user.ask("circles")).circles[0];

export const memberOf = async (user, name) =>
  (await circleOf(user)).members.find((member) => member.name === name);

export const share = (user, url, title = "") => user.ask("share_page", { url, title, on: true });

export const found = async (user, query) =>
  (await user.ask("search", { query })).pages.map((page) => page.url);

/** The folder that holds this user's files. */
export async function shelfOf(user) {
  const { folder, members } = await circleOf(user);
  const place = readdirSync(folder).find((name) => name.startsWith("amble-"));
  return join(folder, place, members[0].member);
}

export async function filesOf(user, kind = "") {
  const shelf = await shelfOf(user);
  return readdirSync(shelf)
    .filter((name) => name.startsWith(kind))
    .map((name) => join(shelf, name));
}
