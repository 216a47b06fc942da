// Each view of the dashboard, from asking for its page to the frame that shows its data.
import { BROWSERS, launchBrowser } from "../support/browser.js";
import { siteName } from "../support/host.js";
import { seasonedUser, word } from "./support/store.js";
import { median } from "./support/timing.js";

const STORE = { sites: 40_000, events: 1_000_000, searches: 10_000 };
const SIZE = "40,000 sites, 1,000,000 events, 10,000 searches";
const RATED_SITES = 100;
const RUNS = 5;

/** Name to address, and what must all be on the screen for the view to be usable. */
const VIEWS = {
  Overview: ["#overview", ".chart canvas", ".ring"],
  History: ["#history", ".items a"],
  Trust: ["#trust", "tbody .bar"],
  "Trust, one site's pages": [`#trust?site=${siteName(0)}`, ".opened .items a"],
  "Trust, ratings": ["#trust/ratings", ".scatter circle", ".rating"],
  Search: [`#search?query=${word(0)}`, ".items a"],
  Catalog: ["#catalog", "tbody a", ".categories .number"],
  "Catalog, imports": ["#catalog/import", ".items button"],
  "Catalog, lists": ["#catalog/lists", ".items button"],
  "Catalog, suggestions": ["#catalog/suggestions", "main .card"],
  Circle: ["#circle", "main .card"],
  Settings: ["#settings", "select option[value=c1]", "kbd"],
};

/** Runs in the browser. A frame loads the page afresh, and one clock times it with no driver. */
async function timeLoad(hash, ...selectors) {
  const frame = document.createElement("iframe");
  Object.assign(frame, { width: 1200, height: 800, src: `/dashboard.html${hash}` });
  const nextFrame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.body.replaceChildren(frame);
  while (!selectors.every((selector) => frame.contentDocument?.querySelector(selector)))
    await nextFrame();
  await nextFrame();
  return performance.now() - start;
}

async function timeViews(name, home) {
  const browser = await launchBrowser(name, { home });
  try {
    await browser.agree();
    const page = await browser.openOwnPage("background.js");
    const rows = [];
    for (const [view, target] of Object.entries(VIEWS)) {
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await page.evaluate(timeLoad, ...target));
      rows.push({ feature: `Dashboard: ${view}`, via: name, size: SIZE, usualMs: median(times) });
    }
    return rows;
  } finally {
    await browser.close();
  }
}

export default async function benchmark() {
  const user = await seasonedUser(STORE);
  try {
    for (let site = 0; site < RATED_SITES; site++) {
      await user.ask("rate", { site: siteName(site), rating: 1 + (site % 10) });
    }
    await user.ask("maintain");
    await user.disconnect();
    const rows = [];
    for (const name of BROWSERS) rows.push(...(await timeViews(name, user.home)));
    return rows;
  } finally {
    await user.dispose();
  }
}
