// A screen of its own with a window manager, on which keys and clicks are as real as a person's.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { until } from "./browser.js";

const BUTTONS = { left: 1, middle: 2, right: 3 };
const WHEEL_DOWN = 5;

/** A driven Firefox answers file dialogs itself, fakes the focus and shows more of the stack. */
export const FIREFOX_AS_USED = {
  "javascript.options.asyncstack": false,
  "focusmanager.testmode": false,
  "remote.bidi.dismiss_file_pickers.enabled": false,
  "browser.download.alwaysOpenPanel": false,
};

export async function startDesktop() {
  // By default it resets when xdotool leaves, and would drop a window manager that is starting.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24"]);
  const [number] = await once(screen.stdout, "data");
  const desktop = new Desktop(`:${String(number).trim()}`, screen);
  await until(() => desktop.xdotool("get_num_desktops"), "the window manager");
  return desktop;
}

class Desktop {
  #processes;

  constructor(display, screen) {
    this.display = display;
    this.env = { ...process.env, DISPLAY: display };
    this.#processes = [spawn("openbox", { env: this.env, stdio: "ignore" }), screen];
  }

  async xdotool(...args) {
    const { stdout } = await promisify(execFile)("xdotool", args.map(String), { env: this.env });
    return stdout.trim();
  }

  press(...keys) {
    return this.xdotool("key", "--delay", 40, ...keys);
  }

  type(text) {
    return this.xdotool("type", "--delay", 20, text);
  }

  /** The title of the window that has the keyboard. */
  title() {
    return this.xdotool("getactivewindow", "getwindowname");
  }

  /** Moves the pointer onto an element, `across` its width, until the page has seen it there. */
  async point(page, selector, across = 0.5) {
    const place = (selector, across) => {
      const { left, top, width, height } = document.querySelector(selector).getBoundingClientRect();
      const x = window.mozInnerScreenX ?? screenX + (outerWidth - innerWidth) / 2;
      const y = window.mozInnerScreenY ?? screenY + outerHeight - innerHeight;
      return [x + left + width * across, y + top + height / 2].map(Math.round);
    };
    await until(async () => {
      const [x, y] = await page.evaluate(place, selector, across);
      await this.xdotool("mousemove", x, y + 1, "mousemove", x, y);
      return page.evaluate((it) => document.querySelector(it).matches(":hover"), selector);
    }, `the pointer to reach ${selector}`);
  }

  async click(page, selector, { button = "left", times = 1, across } = {}) {
    await this.point(page, selector, across);
    await this.xdotool("click", "--repeat", times, "--delay", 30, BUTTONS[button]);
  }

  wheel(notches) {
    return this.xdotool("click", "--repeat", notches, "--delay", 30, WHEEL_DOWN);
  }

  /** Runs `open`, which brings up a menu, and chooses the item with this access key. */
  async choose(open, key) {
    const windows = async () =>
      (await this.xdotool("search", "--onlyvisible", "--name", "")).split("\n");
    const before = await windows();
    await open();
    const menu = await until(
      async () => (await windows()).find((id) => !before.includes(id)),
      "a menu to open",
    );
    await this.pressUntil(key, async () => !(await windows()).includes(menu));
  }

  /** Answers the file dialog that is about to open. */
  async answerSaveDialog(key = "alt+s") {
    const isOpen = async () => /\bsave\b/i.test(await this.title());
    await until(isOpen, "the file dialog");
    await this.pressUntil(key, async () => !(await isOpen()));
  }

  /** Closes the bar, bubble or preview that is about to take the keyboard from this page. */
  async dismiss(page, key = "Escape") {
    const hasFocus = () => page.evaluate(() => document.hasFocus());
    await until(async () => !(await hasFocus()), "the page to lose the keyboard");
    await this.pressUntil(key, hasFocus);
  }

  /** A window that has only just appeared may miss a key. */
  pressUntil(key, done) {
    let pressedAt = 0;
    return until(async () => {
      if (await done()) return true;
      if (Date.now() - pressedAt < 1500) return false;
      await this.press(key);
      pressedAt = Date.now();
    }, `${key} to take effect`);
  }

  async close() {
    for (const child of this.#processes) {
      child.kill();
      await once(child, "close");
    }
  }
}
