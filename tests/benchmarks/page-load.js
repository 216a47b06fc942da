// Page load with Amble sensing and without Amble: two browsers take turns at the same page.
import { BROWSERS, launchBrowser, until } from "../support/browser.js";
import { isSensingRegistered, probe } from "../support/sensed.js";
import { htmlPage, serveSites } from "../support/sites.js";
import { median } from "./support/timing.js";

const ROUNDS = Number(process.env.AMBLE_BENCH_ROUNDS ?? 60);
const WARM_UP_ROUNDS = 5;
const PICTURES = 30;
const FRAMES = 2;
/** A nearby server's round trip. */
const LATENCY_MS = 20;

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");

function serveArticle(sites) {
  const file = (path, type, body) =>
    sites.route("article", path, {
      headers: { "content-type": type, "cache-control": "no-store" },
      body,
    });
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><circle r="50"/></svg>';
  const css = repeat(500, (i) => `.p${i} a { color: rgb(${i % 255} 0 0) }`);
  const script = 'for (const a of document.links) a.title = a.textContent + " and more";';
  const body = [
    `<link rel="stylesheet" href="${file("/style.css", "text/css", css)}">`,
    repeat(
      500,
      (i) => `<p class="p${i}">${"Some words to lay out. ".repeat(9)}<a href="/${i}">Link</a>`,
    ),
    repeat(PICTURES, (i) => `<img src="${file(`/${i}.svg`, "image/svg+xml", svg)}">`),
    repeat(FRAMES, (i) => `<iframe src="${sites.url("article", `/frame${i}`)}"></iframe>`),
    `<script src="${file("/script.js", "text/javascript", script)}"></script>`,
  ];
  return file("/", "text/html", htmlPage("Article", body.join("")));
}

/** The page's own time to the end of its load event. Lets the browser come to rest afterwards. */
async function loadMs(page, url) {
  await page.goto(url);
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 150));
    return performance.getEntriesByType("navigation")[0].loadEventEnd;
  });
}

async function compare(name, url) {
  const browsers = [];
  try {
    for (const extension of [true, false]) browsers.push(await launchBrowser(name, { extension }));
    const [sensing] = browsers;
    await sensing.agree();
    await until(() => isSensingRegistered(sensing));
    const sides = [];
    for (const browser of browsers) sides.push({ page: await browser.open(url), times: [] });
    await until(() => probe(sensing, url));

    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      for (const { page, times } of round % 2 ? sides : [...sides].reverse()) {
        const ms = await loadMs(page, `${url}?p=${round}`);
        if (round >= 0) times.push(ms);
      }
    }
    const [usualMs, ms] = sides.map(({ times }) => median(times));
    const size = `${PICTURES} pictures, ${FRAMES} frames`;
    return { feature: "Page load", via: name, size, usualMs, baseline: { name: "no Amble", ms } };
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
  }
}

export default async function measure() {
  const sites = await serveSites({ delayMs: LATENCY_MS });
  try {
    const url = serveArticle(sites);
    const rows = [];
    for (const name of BROWSERS) rows.push(await compare(name, url));
    return rows;
  } finally {
    await sites.close();
  }
}
