// Browsers as their users start them: Debian's own commands and default settings, with no extension
// or host put in by the test. Only for use under tests/support/sealed.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import puppeteer from "puppeteer-core";
import { until } from "./browser.js";

export const SEALED = /^amble-sealed \/usr overlay/m.test(readFileSync("/proc/mounts", "utf8"));
if (!SEALED) {
  console.warn("Skipped: these tests install Amble, so they need root and private mounts.");
}

const PORT = 9222;

const DRIVEN = {
  chromium: {
    options: ["--headless", `--remote-debugging-port=${PORT}`],
    connection: { browserURL: `http://127.0.0.1:${PORT}` },
  },
  firefox: {
    options: ["--headless", `--remote-debugging-port=${PORT}`, "--remote-allow-system-access"],
    connection: { browserWSEndpoint: `ws://127.0.0.1:${PORT}/session`, protocol: "webDriverBiDi" },
  },
};

/** A user with an empty home folder. */
export class Newcomer {
  home = mkdtempSync(join(tmpdir(), "amble user "));
  env = { HOME: this.home, PATH: process.env.PATH };

  async run(program, ...args) {
    return (await promisify(execFile)(program, args, { env: this.env })).stdout;
  }

  /**
   * Calls `start` with the options that let a browser be driven, then `use` with the driver, and
   * waits until the browser has quit.
   */
  async browse(name, start, use = () => {}) {
    const { options, connection } = DRIVEN[name];
    const started = start(...options);
    const connecting = until(() => puppeteer.connect(connection), `${name} to start`);
    const driver = await Promise.race([connecting, started.then(() => connecting)]);
    try {
      await use(driver);
    } finally {
      await driver.close();
      // No other process is in sight here, and pgrep fails when it finds none.
      await until(() => this.run("pgrep", "--runstates=DRS", name).then(() => false, Boolean));
    }
    return started;
  }

  dispose() {
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The open pages whose address ends so. */
export async function pagesAt(driver, ending) {
  const pages = await driver.pages();
  const urls = await Promise.all(pages.map((page) => page.evaluate(() => location.href)));
  return pages.filter((_, i) => urls[i].endsWith(ending));
}

/** Answers the welcome page, which shows its questions only once the host has answered it. */
export async function pressStart(driver) {
  const page = await until(
    async () => (await pagesAt(driver, "/welcome.html"))[0],
    "the welcome page",
  );
  for (const selector of ["input[type=radio]", ".start button:enabled"]) {
    await until(() => page.$eval(selector, (control) => control.click() ?? true), selector);
  }
}
