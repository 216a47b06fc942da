// Syncing a very large circle, a long-lived one, and a linked computer.
import { readdirSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { seededRandom } from "../support/ambling.js";
import { DAY, START, siteName, siteUrl, User } from "../support/host.js";
import { dayRecord, outsider } from "../support/outsider.js";
import { medianMs } from "./support/timing.js";

const SITES = 40_000;
const TODAY = START - (START % DAY);

/** Three searches of ten pages, each ending in an approval. */
function busyDay(day, random) {
  const searches = Array.from({ length: 3 }, () =>
    Array.from({ length: 10 }, () => Math.floor(SITES * random() ** 3)),
  );
  const approval = { verdict: "approved", engagement: 0.5, clicks: 10, chance: 0.01 };
  const approved = searches.map((sites) => sites.at(-1));
  return dayRecord(day, {
    searches: searches.map((sites) => ({
      views: sites.map((site, i) => ({ site: siteName(site), ...(i === 9 && approval) })),
    })),
    scores: approved.map((site) => ({ site: siteName(site), score: 0.2 })),
    pages: approved.map((site) => ({
      site: siteName(site),
      url: `${siteUrl(site)}${day}`,
      title: `An essay on subject ${site}`,
    })),
  });
}

async function inCircle(memberCount, days) {
  const user = new User();
  await user.importSites(SITES, 40, "--public");
  const folder = join(user.scratch, "synced");
  const { invite } = await user.ask("circle_create", { name: "Readers", folder });
  const members = Array.from({ length: memberCount }, () => outsider({ invite, folder }));
  const random = seededRandom(1);
  const publishDay = (day) => {
    for (const { publish } of members) publish(busyDay(day, random));
  };
  for (const { publish } of members) publish({ kind: "card", name: "A reader" });
  for (let age = days; age > 0; age--) publishDay(TODAY - age * DAY);
  const sync = () => user.ask("circle_sync");

  // A shelf that changed in the last seconds is always listed again.
  async function settle() {
    const place = dirname(members[0].shelf);
    for (const shelf of readdirSync(place)) utimesSync(join(place, shelf), 1, 1);
    await sync();
  }
  return { user, sync, settle, publishToday: () => publishDay(TODAY) };
}

async function largeCircle(learner) {
  const { user, sync, settle, publishToday } = await inCircle(4500, 1);
  await user.ask("configure", { values: { learner } });
  await sync();
  const size = "4,500 members, 30 pages each";
  const dayMs = await medianMs(1, sync, publishToday);
  await settle();
  const rows = [
    { feature: `Take in a day's records (${learner})`, size, usualMs: dayMs },
    { feature: `Sync with nothing new (${learner})`, size, usualMs: await medianMs(5, sync) },
  ];
  await user.dispose();
  return rows;
}

async function idleSyncMs(days) {
  const { user, sync, settle } = await inCircle(12, days);
  await settle();
  return medianMs(21, sync).finally(() => user.dispose());
}

async function linkMs(sites) {
  const [desktop, laptop] = [new User(), new User()];
  await desktop.importSites(sites, 40);
  const folder = join(desktop.scratch, "synced");
  const ms = await medianMs(1, async () => {
    const fields = { name: "Mine", kind: "computers", folder };
    const { invite } = await desktop.ask("circle_create", fields);
    await laptop.ask("circle_join", { invite, folder });
  });
  await Promise.all([desktop.dispose(), laptop.dispose()]);
  return ms;
}

export default async function benchmark() {
  const rows = [
    ...(await largeCircle("amble")),
    ...(await largeCircle("paper")),
    {
      feature: "Sync with nothing new, as the history grows",
      size: "12 members, 100 days",
      usualMs: await idleSyncMs(100),
      largeMs: await idleSyncMs(1000),
    },
    {
      feature: "Link two computers",
      size: "40,000 sites",
      usualMs: await linkMs(SITES),
      largeMs: await linkMs(10 * SITES),
    },
  ];
  return rows.map((row) => ({ ...row, via: "port" }));
}
