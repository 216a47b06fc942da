// A real browser with the built extension (`npm run build` in extension/) and the real host.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { PROGRAM, ROOT } from "./host.js";
import { identity, KINDS } from "./launch.js";

const PATIENCE_MS = Number(process.env.AMBLE_PATIENCE_MS ?? 60_000);

/** For `describe.each`. AMBLE_BROWSERS=firefox runs only that one. */
export const BROWSERS = process.env.AMBLE_BROWSERS?.split(",") ?? Object.keys(KINDS);

/** Gives the first truthy result of `probe`. A throw counts as not yet. */
export async function until(probe, what = String(probe), patienceMs = PATIENCE_MS) {
  let cause;
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await delay(25)) {
    try {
      const result = await probe();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/**
 * Starts "chromium" or "firefox". Options:
 * - `display`: an X display on which to show a real window, for xdotool; otherwise headless.
 * - `host`: false leaves the host unregistered. `extension`: false leaves the extension out.
 * - `home`: a data folder to use in place of a new one. `env`, `firefoxPrefs`: additions.
 */
export async function launchBrowser(name, options = {}) {
  const browser = new TestBrowser(name, options);
  await browser.start(options).catch(async (error) => {
    await browser.close();
    throw error;
  });
  return browser;
}

class TestBrowser {
  /** Puppeteer's own Browser. */
  driver;
  #control;

  constructor(name, { home, env }) {
    this.name = name;
    this.origin = KINDS[name].origin;
    this.scratch = mkdtempSync(join(tmpdir(), `amble-${name}-`));
    this.home = home ?? join(this.scratch, "data");
    this.downloads = join(this.scratch, "Downloads");
    const inherited = Object.entries(process.env).filter(([key]) => !key.startsWith("XDG_"));
    this.env = {
      ...Object.fromEntries(inherited),
      HOME: this.scratch,
      AMBLE_HOME: this.home,
      ...env,
    };
  }

  async start({ display, host = true, extension = true, firefoxPrefs }) {
    mkdirSync(this.downloads, { recursive: true });
    if (host) this.registerHost();
    this.driver = await KINDS[this.name].launch({
      scratch: this.scratch,
      downloads: this.downloads,
      firefoxPrefs,
      options: {
        headless: !display,
        defaultViewport: null,
        timeout: 2 * PATIENCE_MS,
        env: { ...this.env, DISPLAY: display },
      },
    });
    if (!extension) return;
    await this.driver.installExtension(join(ROOT, "extension/dist", this.name));
    // Any file of the extension has its privileges, and this one runs nothing when shown as text.
    this.#control = await this.openOwnPage("background.js");
    const welcomed = async () => (await chrome.storage.local.get("welcomed")).welcomed;
    await until(() => this.evaluate(welcomed), "the welcome page to open");
  }

  registerHost(path = PROGRAM) {
    const { hostFolder, allowed } = KINDS[this.name];
    const manifest = { name: identity.hostName, description: "Amble", type: "stdio", path };
    mkdirSync(join(this.scratch, hostFolder), { recursive: true });
    writeFileSync(
      join(this.scratch, hostFolder, `${identity.hostName}.json`),
      JSON.stringify({ ...manifest, ...allowed }),
    );
  }

  /** Opens a web page in a new tab, as the user would. */
  async open(url) {
    const page = await this.driver.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    if (url) await page.goto(url);
    return page;
  }

  /** Opens one of the extension's pages, such as "dashboard.html#trust", in a new tab. */
  async openOwnPage(path) {
    const page = await this.open();
    const url = `${this.origin}/${path}`;
    // Firefox loads the page but never tells the driver so.
    page.goto(url).catch(() => {});
    const loaded = (origin) =>
      location.href.startsWith(origin) && document.readyState === "complete";
    await until(() => page.evaluate(loaded, this.origin), `${url} to load`);
    return page;
  }

  /** Waits for a tab, opened by anyone, whose address starts so, and gives its page. */
  pageAt(prefix, patienceMs) {
    return until(
      async () => {
        for (const page of await this.driver.pages()) {
          const href = await page.evaluate(() => location.href).catch(() => "");
          if (href.startsWith(prefix)) return page;
        }
      },
      `a tab at ${prefix}`,
      patienceMs,
    );
  }

  /** Runs a function where the extension's `chrome` object is at hand. */
  evaluate(body, ...args) {
    return this.#control.evaluate(body, ...args);
  }

  tabs(query = {}) {
    return this.evaluate((query) => chrome.tabs.query(query), query);
  }

  /** Makes a `backgroundCall`, as our own pages do. An error keeps its `code`. */
  async call(call, ...args) {
    const send = (message) => chrome.runtime.sendMessage(message);
    const { value, error } = await this.evaluate(send, { call, args });
    if (error) throw Object.assign(new Error(error.message), error);
    return value;
  }

  /** Sends a message to the host through the background. */
  ask(type, fields = {}) {
    return this.call("host", type, fields);
  }

  /** Does what the welcome page's Start does: sets these settings and gives consent. */
  async agree(values = { sensing: "all" }) {
    await this.ask("configure", { values });
    await this.evaluate(() => chrome.storage.local.set({ consent: true }));
  }

  /** Runs the program on this browser's data folder, and gives its standard output. */
  async amble(...args) {
    const options = { env: this.env, maxBuffer: Number.POSITIVE_INFINITY };
    return (await promisify(execFile)(PROGRAM, args, options)).stdout;
  }

  /** Saves tests/output/<browser>/<name>.png, and gives its path. */
  async screenshot(page, name, options) {
    const path = join(ROOT, "tests/output", this.name, `${name}.png`);
    mkdirSync(dirname(path), { recursive: true });
    await page.screenshot({ path, ...options });
    return path;
  }

  /** Ends the browser as a crash would. `start` brings it back with the same profile. */
  async kill() {
    const browser = this.driver.process();
    // The driver makes it the leader of a process group, which holds its helpers too.
    process.kill(-browser.pid, "SIGKILL");
    await once(browser, "exit");
    this.driver = undefined;
  }

  async close() {
    await this.driver?.close();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
