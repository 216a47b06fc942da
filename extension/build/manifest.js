import { list, read, readJson } from "./files.js";

const WEB = ["http://*/*", "https://*/*"];

const identity = readJson("identity.json");
export const [, version] = /project\(amble VERSION ([\d.]+)/.exec(read("../CMakeLists.txt"));

const icons = Object.fromEntries(
  list("icons").flatMap((name) => {
    const size = /(\d+)\.png$/.exec(name)?.[1];
    return size ? [[size, `icons/${name}`]] : [];
  }),
);

const command = (description, key) => ({
  description: `__MSG_${description}__`,
  ...(key && { suggested_key: { default: key } }),
});

const BY_BROWSER = {
  chromium: {
    key: identity.chromiumKey,
    minimum_chrome_version: "123",
    background: { service_worker: "background.js" },
  },
  firefox: {
    background: { scripts: ["background.js"] },
    browser_specific_settings: {
      gecko: {
        id: identity.geckoId,
        strict_min_version: "140.0",
        // Mozilla counts whatever reaches a native program as collected, though it stays on this
        // computer: addresses, titles, acts on a page, bookmarks, and words given to Amble's search.
        data_collection_permissions: {
          required: [
            "browsingActivity",
            "websiteActivity",
            "websiteContent",
            "bookmarksInfo",
            "searchTerms",
          ],
        },
      },
    },
  },
};

export const BROWSERS = Object.keys(BY_BROWSER);

/** The manifest for one browser. `built` holds the names of the entries that were bundled. */
export function manifest(browser, built) {
  return {
    manifest_version: 3,
    name: "__MSG_extensionName__",
    description: "__MSG_extensionDescription__",
    version,
    default_locale: "en",
    icons,
    incognito: "not_allowed",
    permissions: [
      "alarms", // Circle sync, upkeep, and sending the outbox again.
      "bookmarks", // The bookmark event, and importing the browser's own.
      "declarativeNetRequestWithHostAccess", // Stops redirects to private addresses.
      "downloads", // The save and download events, and cancelling a file that Next drew.
      "nativeMessaging",
      "scripting", // Adds the floating toolbar to Amble's pages, and sensing once it is agreed to.
      "storage",
      "webNavigation", // Tells when the user takes Amble's tab elsewhere.
      "webRequest", // Tells a dead page from a live one.
    ],
    host_permissions: WEB,
    // Firefox's default policy would fetch every http feed by https, which many old sites lack.
    content_security_policy: {
      extension_pages:
        "script-src 'self'; object-src 'none'; img-src 'self' data:; font-src 'self'",
    },
    action: {
      default_title: "__MSG_extensionName__",
      default_icon: icons,
      ...(browser === "firefox" && { default_area: "navbar" }),
      ...(built.has("popup") && { default_popup: "popup.html" }),
    },
    ...(built.has("dashboard") && { options_ui: { page: "dashboard.html", open_in_tab: true } }),
    omnibox: { keyword: "amble" },
    // Chromium takes four suggestions at most, and each browser keeps many letters for itself.
    commands: {
      next: command("commandNext", "Alt+Shift+Period"),
      previous: command("commandPrevious", "Alt+Shift+Comma"),
      approve: command("commandApprove", "Alt+Shift+L"),
      toolbar: command("commandToolbar", "Alt+Shift+K"),
      undo: command("commandUndo"),
      less: command("commandLess"),
      block: command("commandBlock"),
    },
    ...BY_BROWSER[browser],
  };
}
