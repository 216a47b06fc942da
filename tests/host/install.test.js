import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { MANIFESTS, newAccount } from "../support/account.js";
import { PROGRAM } from "../support/host.js";
import { identity } from "../support/launch.js";

const ALL = Object.keys(MANIFESTS);
const registered = (user) => ALL.filter((id) => existsSync(user.path(MANIFESTS[id])));
const manifestOf = (user, id) => JSON.parse(readFileSync(user.path(MANIFESTS[id])));

describe("amble install", () => {
  test("registers with the browsers that are installed or have been used", async () => {
    const user = newAccount();
    user.put("bin/brave-browser");
    user.put(".config/vivaldi/Local State");
    user.put(".config/mozilla/firefox/profiles.ini");
    const said = await user.run("install");
    expect(registered(user)).toEqual(["brave", "vivaldi", "firefox"]);
    expect(said.match(/Now add the extension/g)).toHaveLength(3);
  });

  test("writes each family's manifest, and changes nothing else of a browser's", async () => {
    const user = newAccount();
    await user.run("install", ...ALL);
    await user.run("install", ...ALL);
    for (const id of ALL) {
      const isFirefox = ["firefox", "librewolf"].includes(id);
      expect(manifestOf(user, id)).toEqual({
        name: identity.hostName,
        description: expect.any(String),
        type: "stdio",
        path: realpathSync(PROGRAM),
        ...(isFirefox
          ? { allowed_extensions: [identity.geckoId] }
          : { allowed_origins: [`chrome-extension://${identity.chromiumId}/`] }),
      });
      const hosts = dirname(user.path(MANIFESTS[id]));
      expect([readdirSync(hosts).length, readdirSync(dirname(hosts)).length]).toEqual([1, 1]);
    }
  });

  test("follows XDG_CONFIG_HOME, except for Firefox, which does not", async () => {
    const user = newAccount();
    user.env.XDG_CONFIG_HOME = user.path("settings");
    await user.run("install", "chromium", "firefox");
    expect(registered(user)).toEqual(["firefox"]);
    expect(existsSync(user.path(MANIFESTS.chromium.replace(".config", "settings")))).toBe(true);
  });

  test("takes the folder of a browser that it does not know", async () => {
    const user = newAccount();
    const profile = ["--profile", user.path("other browser")];
    await user.run("install", ...profile);
    expect(await user.run("doctor", ...profile)).toContain("other browser/NativeMessagingHosts");
    await user.run("uninstall", ...profile);
    expect((await user.attempt(["doctor", ...profile])).stdout).toContain("install --profile '");
  });

  test("refuses an unknown browser before changing anything", async () => {
    const user = newAccount();
    const { status, stderr } = await user.attempt(["install", "chrome", "mosaic"]);
    expect([status, registered(user)]).toEqual([1, []]);
    expect(stderr).toMatch(/no browser "mosaic".*librewolf/);
  });

  test("fails when it finds no browser, and says why a Flatpak does not count", async () => {
    const user = newAccount();
    user.put(".local/share/flatpak/app/org.mozilla.firefox/current");
    const { status, stdout } = await user.attempt(["install"]);
    expect([status, registered(user)]).toEqual([1, []]);
    expect(stdout).toMatch(/Flatpak cannot start.*No browser/s);
  });

  test("goes on to the other browsers when one folder cannot be written", async () => {
    const user = newAccount();
    user.put(dirname(MANIFESTS.chrome), "a file in the folder's place");
    const { status, stdout } = await user.attempt(["install", "chrome", "edge"]);
    expect([status, registered(user)]).toEqual([1, ["edge"]]);
    expect(stdout).toMatch(/problem .*google-chrome/);
  });
});

describe("amble uninstall", () => {
  async function settledUser() {
    const user = newAccount();
    await user.run("install", ...ALL);
    await user.importSites(3);
    await user.run("backup");
    return user;
  }

  test("undoes the install, and keeps the data and other programs' hosts", async () => {
    const user = await settledUser();
    const other = user.put(".mozilla/native-messaging-hosts/other.json");
    await user.run("uninstall", "edge");
    expect(registered(user)).toEqual(ALL.filter((id) => id !== "edge"));
    await user.run("uninstall");
    expect(registered(user)).toEqual([]);
    expect([existsSync(other), existsSync(user.path(".config/vivaldi"))]).toEqual([true, false]);
    expect(await user.json("sites")).toHaveLength(3);
  });

  test.each(["", "n\n", "yesterday\n"])("--purge changes nothing on the answer %j", async (no) => {
    const user = await settledUser();
    const { status, stderr } = await user.attempt(["uninstall", "--purge"], no);
    expect([status, registered(user)]).toEqual([1, ALL]);
    expect(stderr).toContain(user.home);
    expect(await user.json("sites")).toHaveLength(3);
  });

  test("--purge deletes the store, backups, damaged stores and logs", async () => {
    const user = await settledUser();
    user.put(".local/share/amble/amble.db", "damage ".repeat(1000));
    expect(await user.json("sites")).toHaveLength(3);
    for (const name of ["amble.log", "amble.1.log", "backups/2-1.db.partial"]) {
      user.put(`.local/share/amble/${name}`);
    }
    expect((await user.attempt(["uninstall", "--purge"], "y\n")).status).toBe(0);
    expect([existsSync(user.home), registered(user)]).toEqual([false, []]);
  });

  test("--purge leaves the user's own files in a folder that AMBLE_HOME shares", async () => {
    const user = newAccount();
    user.env.AMBLE_HOME = user.path("");
    await user.run("backup");
    const own = ["notes.txt", "amble.txt", "backups/taxes.db"].map((name) => user.put(name));
    expect(await user.run("uninstall", "--purge", "--yes")).toContain("left the other files");
    expect(own.filter(existsSync)).toEqual(own);
    expect(readdirSync(user.path("backups"))).toEqual(["taxes.db"]);
    expect(existsSync(user.path("amble.db"))).toBe(false);
  });
});
