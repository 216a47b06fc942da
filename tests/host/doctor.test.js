import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MANIFESTS, newAccount } from "../support/account.js";
import { frame } from "../support/host.js";
import { identity } from "../support/launch.js";

async function installed(browser = "brave") {
  const user = newAccount();
  user.put(`bin/${browser}`);
  await user.run("install");
  const manifest = JSON.parse(readFileSync(user.path(MANIFESTS[browser])));
  const amend = (fields) => user.put(MANIFESTS[browser], { ...manifest, ...fields });
  return { user, manifest, amend };
}

/** What doctor finds at a level, as "text -> fix", once its exit status has been checked. */
async function found(user, wanted = "problem") {
  const { status, stdout } = await user.attempt(["doctor", "--json"]);
  const findings = JSON.parse(stdout);
  expect(status).toBe(findings.some(({ level }) => level === "problem") ? 1 : 0);
  return findings.filter(({ level }) => level === wanted).map((f) => `${f.text} -> ${f.fix}`);
}

const matching = (pattern) => expect.stringMatching(pattern);
const script = (user, body) => user.put("host", `#!/bin/sh\n${body}\n`);

function hostOfVersion(user, version) {
  user.put("reply", frame(JSON.stringify({ id: 1, ok: true, result: { version, protocol: 1 } })));
  return script(user, 'echo "$@" > arguments; /bin/cat reply');
}

describe("the manifest", () => {
  test("must be there for one browser at least", async () => {
    const user = newAccount();
    user.put("bin/brave");
    user.put("bin/librewolf");
    expect(await found(user)).toEqual([matching(/install brave$/), matching(/install librewolf$/)]);
    await user.run("install", "brave");
    expect(await found(user)).toEqual([]);
    expect(await found(user, "ok")).toContainEqual(matching(/answers, as version \d/));
    expect(await found(user, "note")).toContainEqual(matching(/not registered.*librewolf$/));
  });

  test.each([
    [{ name: "other" }, /name, type or description/],
    [{ type: 7 }, /name, type or description/],
    [{ allowed_origins: ["chrome-extension://other/"] }, /does not allow/],
    [{ path: "amble" }, /not absolute/],
    [{ path: "/deleted/checkout/amble" }, /cannot be started: No such file/],
  ])("is wrong with %j, until the fix is run", async (fields, cause) => {
    const { user, amend } = await installed();
    amend(fields);
    const problems = await found(user);
    expect(problems).toEqual([matching(cause)]);
    await user.run(...problems[0].split(" ").slice(-2));
    expect(await found(user)).toEqual([]);
  });

  test("is unreadable in UTF-16", async () => {
    const { user, manifest } = await installed();
    user.put(MANIFESTS.brave, Buffer.from(`\ufeff${JSON.stringify(manifest)}`, "utf16le"));
    expect(await found(user)).toEqual([matching(/not valid JSON/)]);
  });
});

describe("the program", () => {
  test.each([
    ["echo Failed to load", /wrote "Failed to load/],
    ["exit 3", /gave no reply/],
  ])("is reported when all it does is %j", async (body, cause) => {
    const { user, amend } = await installed();
    amend({ path: script(user, body) });
    expect(await found(user)).toEqual([matching(cause)]);
  });

  test("is reported when it may not be run", async () => {
    const { user, amend } = await installed();
    amend({ path: user.put("host", "", 0o644) });
    expect(await found(user)).toEqual([matching(/Permission denied/)]);
  });

  test("is reported when it cannot use its data folder", async () => {
    const { user } = await installed();
    user.put(".local/share/amble", "a file in the folder's place");
    expect(await found(user)).toEqual([matching(/cannot work.*\.local\/share\/amble/)]);
  });

  test.each([
    ["brave", () => `chrome-extension://${identity.chromiumId}/`],
    ["librewolf", (user) => `${user.path(MANIFESTS.librewolf)} ${identity.geckoId}`],
  ])("is started as %s would, and reported if of another version", async (browser, args) => {
    const { user, amend } = await installed(browser);
    amend({ path: hostOfVersion(user, "0.9.0") });
    expect(await found(user)).toEqual([matching(/another copy.*install/)]);
    expect(readFileSync(user.path("arguments"), "utf8").trim()).toBe(args(user));
  });

  test("may be hidden on the PATH, or see another data folder than browsers do", async () => {
    const { user } = await installed();
    user.put("bin/amble");
    user.env.AMBLE_HOME = user.path("elsewhere");
    const notes = await found(user, "note");
    expect(notes).toContainEqual(matching(/runs another copy, .*bin\/amble/));
    expect(notes).toContainEqual(matching(/AMBLE_HOME is set/));
  });
});

describe.each([
  [
    "brave",
    ".config/BraveSoftware/Brave-Browser/Default/Preferences",
    (version, active) => ({
      extensions: {
        settings: {
          [identity.chromiumId]: {
            path: "/somewhere",
            service_worker_registration_info: { version },
            disable_reasons: active ? [] : [1],
          },
        },
      },
    }),
  ],
  [
    "librewolf",
    ".librewolf/a1b2.default/extensions.json",
    (version, active) => ({ addons: [{ id: identity.geckoId, version, active, visible: true }] }),
  ],
])("the extension in %s", (browser, file, record) => {
  test("is noticed when missing, turned off or of another version", async () => {
    const { user } = await installed(browser);
    user.put(file, "{ cut short");
    expect(await found(user, "note")).toContainEqual(matching(/No profile records/));
    user.put(file, record("0.9.0", false));
    expect(await found(user, "note")).toContainEqual(matching(/is turned off/));
    user.put(file, record("0.9.0", true));
    expect(await found(user)).toEqual([matching(/is version 0\.9\.0, but the program is \d/)]);
  });
});

test.each([
  ["snap/firefox/current", /Snap.*permission-set webextensions amble\.host snap\.firefox yes/s],
  ["snap/chromium/current", /Snap cannot start.*Install Chromium/],
  [".local/share/flatpak/app/com.brave.Browser/current", /Flatpak cannot start.*Install Brave/],
])("a browser in a sandbox is recognised by %s", async (file, advice) => {
  const { user } = await installed();
  user.put(file);
  expect(await found(user, "note")).toContainEqual(matching(advice));
});
