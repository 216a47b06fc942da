// From a click on the floating toolbar's Next to a visible, loaded and painted page, with and
// without preloading. Each page has one style sheet, and every response is held back.
import { setTimeout as delay } from "node:timers/promises";
import { startAmbler } from "../support/ambler.js";
import { BROWSERS, until } from "../support/browser.js";
import { htmlPage } from "../support/sites.js";
import { median } from "./support/timing.js";

const DELAY_MS = 300;
const CLICKS = 11;
/** A person looks at a page before going on, and the browser finishes its own work meanwhile. */
const GLANCE_MS = 1000;

/** Runs in each page. The click is reported to the server, since the page does not outlive it. */
function reportTimes() {
  const report = (name) => navigator.sendBeacon(`/time?${name}=${Date.now()}`);
  addEventListener("click", () => report("clicked"), true);
  const onChange = () => {
    if (document.hidden || document.readyState !== "complete") return;
    requestAnimationFrame(() => report("shown"));
  };
  addEventListener("load", onChange);
  document.addEventListener("visibilitychange", onChange);
}

const PAGE = htmlPage(
  "Page",
  `<script>(${reportTimes})()</script><link rel="stylesheet" href="/style.css"><h1>Page</h1>`,
);

async function medianWait(ambler, preload) {
  const { browser, sites } = ambler;
  const reported = (name) =>
    sites.requests.flatMap(({ url }) => new URL(url).searchParams.getAll(name)).map(Number);

  await browser.ask("configure", { values: { preload } });
  await ambler.next();
  const waits = [];
  while (waits.length < CLICKS) {
    if (preload) await ambler.preloaded();
    await delay(GLANCE_MS);
    sites.requests.length = 0;
    await ambler.press("Next");
    await until(() => reported("clicked").length && reported("shown").length);
    waits.push(reported("shown")[0] - reported("clicked")[0]);
  }
  return median(waits);
}

async function measure(name) {
  const ambler = await startAmbler(name, { server: { delayMs: DELAY_MS } });
  try {
    const names = Array.from({ length: 4 * CLICKS }, (_, number) => `site${number}`);
    for (const site of names) {
      ambler.sites.route(site, "/style.css", { headers: { "content-type": "text/css" } });
    }
    await ambler.useCatalog(names.map((site) => ambler.sites.route(site, "/", PAGE)));
    const plainMs = await medianWait(ambler, false);
    return {
      feature: "Next, from the click to a visible, loaded page",
      via: name,
      size: `${DELAY_MS} ms a response`,
      usualMs: await medianWait(ambler, true),
      baseline: { name: "plain navigation", ms: plainMs },
    };
  } finally {
    await ambler.close();
  }
}

export default async function benchmark() {
  const rows = [];
  for (const name of BROWSERS) rows.push(await measure(name));
  return rows;
}
