// A simulated month of ambling and browsing on the starter catalog, fed through the real host.
import { seededRandom } from "./ambling.js";
import { DAY, MINUTE, SECOND } from "./host.js";

const SEARCHES_A_DAY = 5;
const MOST_CLICKS = 30;

/** Each search is for one of these, the earlier ones more often. */
const MOODS = ["Maps", "Oceans", "Gardens", "Transport", "Poetry"];

/** Pages that the surfer finds alone: how much they like each, its address and its title. */
const OWN_BROWSING = [
  [0.9, "https://en.wikipedia.org/wiki/Desire_path", "Desire path"],
  [0.8, "https://en.wikipedia.org/wiki/Holloway", "Holloway"],
  [0.7, "https://en.wikipedia.org/wiki/Pennine_Way", "Pennine Way"],
  [0.7, "https://www.openstreetmap.org/", "OpenStreetMap"],
  [0.6, "https://en.wikivoyage.org/wiki/Hiking", "Hiking"],
  [0.2, "https://www.timeanddate.com/", "Time and Date"],
];

/** The chance of each act on a page that the surfer could not like more. */
const ACTS = {
  scroll: 1,
  copy: 0.3,
  find: 0.25,
  save_picture: 0.2,
  bookmark: 0.15,
  form_input: 0.1,
  download: 0.08,
  save_page: 0.05,
  print: 0.03,
};

/** Takes a `User` of host.js through `days` days that end now. */
export async function liveAMonth(user, { days = 30, seed = 7 } = {}) {
  const random = seededRandom(seed);
  const likings = new Map();
  const qualities = new Map();
  let events = 0;

  async function visit(url, title, liking) {
    const ms = Math.round((4 + 200 * liking * random()) * SECOND);
    user.now += ms;
    const acts = Object.keys(ACTS).filter((kind) => random() < ACTS[kind] * liking);
    const sensed = [{ kind: "read", ms, depth: liking }, ...acts.map((kind) => ({ kind }))];
    const stamp = (event) => ({ id: `${seed}-${++events}`, at: user.now, url, title, ...event });
    await user.ask("events", { events: sensed.map(stamp) });
    const site = new URL(url).hostname.replace(/^www\./, "");
    likings.set(site, Math.max(liking, likings.get(site) ?? 0));
  }

  async function search() {
    const mood = MOODS[Math.floor(MOODS.length * random() ** 1.5)];
    for (let click = 0; click < MOST_CLICKS; click++) {
      user.now += 5 * SECOND;
      const { url, title, category, view } = await user.ask("next");
      await user.ask("page_loaded", { view, title });
      const fits = category === mood ? 0.7 : MOODS.includes(category) ? 0.12 : 0.01;
      const quality = qualities.get(url) ?? random();
      qualities.set(url, quality);
      if (random() < fits * (0.4 + quality)) {
        await visit(url, title, 0.3 + 0.7 * quality);
        return user.ask("approve", { url, view });
      }
      if (random() < 0.15) await visit(url, title, 0.3 * quality);
    }
  }

  const start = Date.now() - (days - 1) * DAY - 90 * MINUTE;
  user.now = start;
  await user.ask("add_starter");
  await user.ask("configure", { values: { sensing: "all" } });
  for (let day = 0; day < days; day++) {
    user.now = start + day * DAY;
    for (let count = 0; count < SEARCHES_A_DAY; count++) await search();
    const [liking, url, title] = OWN_BROWSING[Math.floor(random() * OWN_BROWSING.length)];
    await visit(url, title, liking);
  }
  for (const [site, liking] of likings) {
    const rating = Math.min(10, Math.round(1 + 8 * liking + 2 * random()));
    if (random() < 0.5) await user.ask("rate", { site, rating });
  }
}
