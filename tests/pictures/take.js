// Photographs the real product in Chromium, after a simulated month of browsing.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startAmbler } from "../support/ambler.js";
import { until } from "../support/browser.js";
import { ROOT, User } from "../support/host.js";
import { liveAMonth } from "../support/month.js";
import { openPopup, Screen } from "../support/screen.js";

async function photograph(page, name, { width = 1200, height, theme = "light", scale = 1.5 }) {
  await page.bringToFront();
  await page.emulateMediaFeatures([
    { name: "prefers-color-scheme", value: theme },
    { name: "prefers-reduced-motion", value: "reduce" },
  ]);
  await page.setViewport({ width, height, deviceScaleFactor: scale });
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  const path = join(ROOT, "docs/images", `${name}.png`);
  const input = await page.screenshot();
  execFileSync("pngquant", ["--nofs", "--strip", "--force", "--output", path, "128", "-"], {
    input,
  });
  console.log(path);
}

async function photographDashboard({ browser }) {
  const screen = await Screen.open(browser, "dashboard.html");
  await screen.go("#overview");
  await photograph(screen.page, "overview", { height: 912 });
  await screen.go("#trust");
  await photograph(screen.page, "trust", { height: 720, theme: "dark" });
}

async function photographAmbling(ambler) {
  const { browser, sites } = ambler;
  const url = sites.route(
    "fieldnotes",
    "/",
    readFileSync(new URL("article.html", import.meta.url), "utf8"),
  );
  // The starter sites are out of reach, so Next is kept to a category with only this one.
  await browser.ask("add_site", { url, category: "Walking" });
  await browser.ask("configure", { values: { only_category: "Walking" } });
  await ambler.next();
  await browser.ask("configure", { values: { only_category: null } });
  await until(async () => (await ambler.toolbar()).caption.includes("Walking"));
  const page = await ambler.page();
  await photograph(page, "toolbar", { height: 680 });

  const kinds = ["scroll", "scroll", "bookmark", "save_picture", "copy", "read"];
  const event = (kind, id) => ({
    id: String(id),
    at: Date.now(),
    kind,
    url,
    ms: 240_000,
    depth: 1,
  });
  await browser.ask("events", { events: kinds.map(event) });
  const popup = await openPopup(browser, page);
  await popup.control("10");
  const height = await popup.page.evaluate(() => document.body.offsetHeight);
  await photograph(popup.page, "popup", { width: 360, height, scale: 2 });
}

const user = new User();
await liveAMonth(user);
await user.disconnect();
const ambler = await startAmbler("chromium", { home: user.home });
try {
  await photographDashboard(ambler);
  await photographAmbling(ambler);
} finally {
  await ambler.close();
  await user.dispose();
}
