import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, until } from "../support/browser.js";
import { ROOT } from "../support/host.js";
import { Newcomer, pressStart, SEALED } from "../support/installed.js";

describe.runIf(SEALED)("packaging/run", () => {
  test.each(BROWSERS)("opens %s with Amble working, in a profile that lasts", async (name) => {
    const user = new Newcomer();
    onTestFinished(() => user.dispose());
    const amble = join(user.home, ".local/bin/amble");
    const start = (...options) => user.run(join(ROOT, "packaging/run"), name, ...options);
    const history = async () => JSON.parse(await user.run(amble, "history", "--json"));

    const said = await user.browse(name, start, async (driver) => {
      await pressStart(driver);
      await until(async () => (await history()).length > 0, "the first page");
    });
    expect(said).toContain("~/.local/bin/amble install");
    expect(said).not.toContain("Installing Debian packages");

    await user.browse(name, start, () => until(() => user.run("pgrep", "--full", `^${amble} `)));
    expect(await history()).toHaveLength(1);
    expect(await user.run(amble, "doctor")).toMatch(/ok +The extension in .*amble-/);
    for (const everyday of [".config/chromium/Default", ".mozilla/firefox/profiles.ini"]) {
      expect(existsSync(join(user.home, everyday))).toBe(false);
    }
  });
});
