// Importing, looking through the catalog, and taking in feeds.
import { base64, siteUrl, User } from "../support/host.js";
import { rss } from "../support/web.js";
import { medianMs } from "./support/timing.js";

const SITES = { usualMs: 40_000, largeMs: 400_000 };

// Real lists are in no order, which is the harder case for the store's indexes.
const scattered = (i) => siteUrl((i * 7919) % 1_000_003);

function files(count) {
  const lines = (line) => Array.from({ length: count }, (_, i) => line(scattered(i), i)).join("\n");
  return {
    CSV: `url,category\n${lines((url, i) => `${url},c${i % 40}`)}`,
    "feed addresses": lines((url) => `${url}feed.xml`),
    OPML: `<opml>${lines((url, i) => `<outline text="Blog ${i}" xmlUrl="${url}rss" htmlUrl="${url}"/>`)}`,
    bookmarks: `<DL>${lines((url, i) => `<DT><A HREF="${url}post" TAGS="t${i % 40}">Post ${i}</A>`)}`,
  };
}

async function importMs(text) {
  const user = new User();
  const file = user.file("list", text);
  const ms = await medianMs(1, () => user.run("import", file));
  await user.dispose();
  return ms;
}

async function portTimes(csv) {
  const user = new User();
  await user.run("import", user.file("list", csv));
  const port = user.connect();
  const ask = async (type, fields) => {
    const reply = await port.send(type, fields);
    if (!reply.ok) throw new Error(reply.error.message);
    return reply.result;
  };
  const leaseAfterNext = async () => {
    await ask("next");
    return (await ask("due_fetches", { limit: 1, ambling: true })).fetches[0];
  };
  const feed = base64(rss(Array.from({ length: 100 }, (_, i) => `/${i}`)));
  const deliver = ({ fetch, url }) =>
    ask("fetched", { fetch, response: { url, status: 200, headers: {}, data: feed } });
  const times = {
    "Catalog, first page": await medianMs(9, () => ask("sites")),
    "Catalog, filtered by a word": await medianMs(9, () => ask("sites", { query: "123" })),
    Categories: await medianMs(9, () => ask("categories")),
    Sources: await medianMs(9, () => ask("sources")),
    "Take in a feed of 100 posts": await medianMs(20, deliver, leaseAfterNext),
    "Look for due fetches": await medianMs(9, () =>
      ask("due_fetches", { limit: 4, ambling: true }),
    ),
    "Export the catalog": await medianMs(3, () => ask("export", { what: "catalog" })),
    "Undo the import": await medianMs(1, () => ask("remove_source", { source: 1 })),
  };
  await user.dispose();
  return times;
}

export default async function benchmark() {
  const rows = {};
  for (const [column, count] of Object.entries(SITES)) {
    const note = (feature, via, ms) => {
      rows[feature] = { feature, via, size: "40,000 sites", ...rows[feature], [column]: ms };
    };
    const texts = files(count);
    for (const [format, text] of Object.entries(texts)) {
      note(`\`amble import\` of ${format}`, "cli", await importMs(text));
    }
    for (const [feature, ms] of Object.entries(await portTimes(texts.CSV)))
      note(feature, "port", ms);
  }
  return Object.values(rows);
}
