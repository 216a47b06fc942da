// How each browser is started: in a scratch profile, and unable to reach anything but loopback.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";

export const identity = JSON.parse(
  readFileSync(new URL("../../extension/identity.json", import.meta.url)),
);

/** Names that look public to Amble, though the test browsers resolve them to loopback. */
export const PUBLIC_NAMES = ["public.test", "other.test"];

const FIREFOX_UUID = "5d0f3c1e-7a42-4b6d-9e18-2c4a6b8d0f13";

function launchChromium({ scratch, downloads, options }) {
  const profile = join(scratch, "profile");
  mkdirSync(join(profile, "Default"), { recursive: true });
  writeFileSync(
    join(profile, "Default/Preferences"),
    JSON.stringify({
      download: { default_directory: downloads },
      savefile: { default_directory: downloads },
    }),
  );
  const loopback = ["*.localhost", ...PUBLIC_NAMES].map((name) => `MAP ${name} 127.0.0.1`);
  return puppeteer.launch({
    ...options,
    executablePath: "/usr/bin/chromium",
    userDataDir: profile,
    pipe: true,
    enableExtensions: true,
    args: [
      "--disable-component-update",
      "--disable-quic",
      "--window-size=1280,900",
      `--host-resolver-rules=${loopback}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}

function launchFirefox({ scratch, downloads, options, firefoxPrefs }) {
  const profile = join(scratch, "profile");
  mkdirSync(profile, { recursive: true });
  return puppeteer.launch({
    ...options,
    browser: "firefox",
    executablePath: "/usr/bin/firefox-esr",
    userDataDir: profile,
    args: ["--remote-allow-system-access", "--width=1280", "--height=900"],
    extraPrefsFirefox: {
      "extensions.webextensions.uuids": JSON.stringify({ [identity.geckoId]: FIREFOX_UUID }),
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "network.dns.disabled": true,
      "network.dns.localDomains": PUBLIC_NAMES.join(),
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "dom.security.https_first": false,
      ...firefoxPrefs,
    },
  });
}

/** `hostFolder` is under the scratch folder, which is also the browser's HOME. */
export const KINDS = {
  chromium: {
    launch: launchChromium,
    origin: `chrome-extension://${identity.chromiumId}`,
    hostFolder: "profile/NativeMessagingHosts",
    allowed: { allowed_origins: [`chrome-extension://${identity.chromiumId}/`] },
  },
  firefox: {
    launch: launchFirefox,
    origin: `moz-extension://${FIREFOX_UUID}`,
    hostFolder: ".mozilla/native-messaging-hosts",
    allowed: { allowed_extensions: [identity.geckoId] },
  },
};
