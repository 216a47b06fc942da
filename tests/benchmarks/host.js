// Searches, trust and upkeep, through the port and the command line.
import { event } from "../support/ambling.js";
import { DAY, SECOND, siteName, siteUrl } from "../support/host.js";
import { seasonedUser, word } from "./support/store.js";
import { medianMs } from "./support/timing.js";

const USUAL = { sites: 40_000, events: 100_000, searches: 10_000 };
const LARGE = Object.fromEntries(Object.entries(USUAL).map(([key, size]) => [key, 10 * size]));
const SIZE = "40,000 sites, 100,000 events, 10,000 searches";

/** Feature to [interface, runs, action, untimed preparation]. */
function features(user) {
  const port = user.connect();
  const ask = async (type, fields, through = port) => {
    const reply = await through.send(type, fields);
    if (!reply.ok) throw new Error(reply.error.message);
    return reply.result;
  };
  const nextPage = (run) => {
    user.now += run % 8 ? SECOND : DAY;
    return ask("next");
  };
  const approve = ({ url, view }) => ask("approve", { url, view });
  const batch = (run) =>
    Array.from({ length: 20 }, (_, i) =>
      event(user, "scroll", `${siteUrl(i)}new/${run}`, { title: `Page ${run}` }),
    );
  return {
    "First reply of a new host": ["port", 7, () => ask("next", {}, user.connect())],
    Next: ["port", 200, nextPage, (run) => run],
    Approve: ["port", 50, approve, nextPage],
    "Undo approval": [
      "port",
      20,
      ({ view }) => ask("unapprove", { view }),
      async (run) => approve(await nextPage(run)),
    ],
    "Block a site": [
      "port",
      5,
      ({ site }) => ask("block", { site, on: true }).then(() => ask("next")),
      nextPage,
    ],
    "20 events": ["port", 50, (events) => ask("events", { events }), batch],
    "Trust table, first page": ["port", 9, () => ask("trust")],
    "The busiest site's trust": ["port", 9, () => ask("site_trust", { site: siteName(0) })],
    "Search, commonest word": ["port", 9, () => ask("search", { query: word(0) })],
    "Search, two words": ["port", 9, () => ask("search", { query: `${word(3)} ${word(40)}` })],
    "History, first page": ["port", 9, () => ask("history")],
    "History, a word not in it": ["port", 3, () => ask("history", { query: "absent" })],
    Overview: ["port", 5, () => ask("overview")],
    "Change to the paper's learner": [
      "port",
      1,
      () => ask("configure", { values: { learner: "paper" } }),
    ],
    "`amble next`": [
      "cli",
      5,
      () => user.run("next"),
      () => user.run("config", "set", "learner", "amble"),
    ],
    "`amble search`": ["cli", 5, () => user.run("search", word(0))],
    "`amble trust --json`": ["cli", 3, () => user.run("trust", "--json")],
    "`amble export`": ["cli", 3, () => user.run("export")],
    "`amble backup`": ["cli", 1, () => user.run("backup")],
    "`amble forget SITE`": ["cli", 1, () => user.run("forget", siteName(5))],
  };
}

export default async function benchmark() {
  const rows = new Map();
  for (const [column, size] of Object.entries({ usualMs: USUAL, largeMs: LARGE })) {
    const user = await seasonedUser(size);
    for (const [feature, [via, ...timing]] of Object.entries(features(user))) {
      const row = rows.get(feature) ?? { feature, via, size: SIZE };
      rows.set(feature, { ...row, [column]: await medianMs(...timing) });
    }
    await user.dispose();
  }
  return [...rows.values()];
}
