import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, until } from "../support/browser.js";
import { Newcomer, pagesAt, pressStart, SEALED } from "../support/installed.js";
import { identity } from "../support/launch.js";
import { makePackage, rebuildExtension } from "../support/package.js";

const AMBLE = "/usr/bin/amble";

/** The package as version 999, whose background opens a tab once the host has answered it. */
function makeUpgrade(scratch) {
  const raise = (file, pattern) =>
    execFileSync("sed", ["-Ei", `s/(${pattern})[0-9.]+/\\1999/`, file]);
  const dist = rebuildExtension(scratch, (copy) => {
    raise(join(copy, "CMakeLists.txt"), "amble VERSION ");
    appendFileSync(
      join(copy, "extension/src/background/index.ts"),
      `import("../shared/host").then(({ ask }) => ask("hello"))
         .then(() => chrome.tabs.create({ url: "/popup.html?upgraded" }));`,
    );
  });
  const tree = join(scratch, "upgrade");
  execFileSync("dpkg-deb", ["--raw-extract", makePackage(scratch), tree]);
  cpSync(dist, join(tree, "usr/share/amble-extension"), { recursive: true });
  raise(join(tree, "DEBIAN/control"), "^Version: ");
  execFileSync("dpkg-deb", ["-Znone", "--build", tree]);
  return `${tree}.deb`;
}

describe.runIf(SEALED).each(BROWSERS)("the Debian package in %s", (name) => {
  let user;
  const dpkg = (...args) => user.run("dpkg", "--no-triggers", ...args);
  const json = async (...args) => JSON.parse(await user.run(AMBLE, ...args, "--json"));

  function browse(use) {
    const command = {
      chromium: ["chromium", "--no-sandbox", `--user-data-dir=${user.home}/.config/chromium`],
      firefox: ["firefox-esr", "--profile", join(user.home, ".mozilla/firefox/default")],
    }[name];
    return user.browse(name, (...options) => user.run(...command, ...options), use);
  }

  beforeAll(async () => {
    user = new Newcomer();
    // A driven Firefox would otherwise change the settings that decide which add-ons it loads.
    const profile = join(user.home, ".mozilla/firefox/default");
    mkdirSync(profile, { recursive: true });
    writeFileSync(join(profile, "user.js"), 'user_pref("remote.prefs.recommended", false);');
    // A profile that is in use looks for new extensions less eagerly than a new one.
    await dpkg("--purge", "amble");
    await browse();
  });

  afterAll(async () => {
    await dpkg("--purge", "amble");
    user.dispose();
  });

  test("opens the welcome page at the next start, and the host answers it", async () => {
    await dpkg("--install", makePackage(user.home));
    await browse(async (driver) => {
      await pressStart(driver);
      await until(async () => (await json("history")).length > 0, "the first page");
    });
    expect((await json("sites")).length).toBeGreaterThan(600);
  });

  test("is found sound by doctor, down to the extension", async () => {
    const findings = await json("doctor", name);
    expect(findings.filter(({ level }) => level !== "ok")).toEqual([]);
    expect(findings.at(-1).text).toMatch(/^The extension in .* is version [\d.]+\.$/);
  });

  test("is hidden by an older install of the user's, until amble install", async () => {
    const older = join(user.home, "older-amble");
    await user.run("cp", AMBLE, older);
    const [{ text }] = JSON.parse(await user.run(older, "install", name, "--json"));
    const manifest = text.replace("Registered in ", "");
    expect(await user.run(AMBLE, "doctor", name)).toMatch(/another copy.*manifest hides \//s);

    await user.run(AMBLE, "install", name);
    expect(existsSync(manifest)).toBe(false);
    expect(await user.run(AMBLE, "uninstall", name)).toContain("apt remove amble");
  });

  test("runs the new extension after an upgrade, with the data kept and no second welcome", async () => {
    const before = [await json("sites"), await json("history")];
    await dpkg("--install", makeUpgrade(user.home));
    await browse(async (driver) => {
      await until(async () => (await pagesAt(driver, "?upgraded")).length > 0);
      await until(async () => (await pagesAt(driver, "/refresh.html")).length === 0);
      expect(await pagesAt(driver, "/welcome.html")).toEqual([]);
    });
    expect([await json("sites"), await json("history")]).toEqual(before);
  });

  test("leaves nothing but the data when removed", async () => {
    const before = await json("history");
    const files = (await dpkg("--listfiles", "amble")).split("\n");
    await dpkg("--remove", "amble");

    const isOurs = (file) => file.includes("amble") || file.includes(identity.geckoId);
    expect(files.filter(isOurs).filter(existsSync)).toEqual([]);
    const history = await user.run(join(user.home, "older-amble"), "history", "--json");
    expect(JSON.parse(history)).toEqual(before);
  });
});
