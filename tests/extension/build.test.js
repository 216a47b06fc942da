// Checks what `npm run build` left in extension/dist.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { messagesFile } from "../../extension/build/locales.js";
import { ROOT } from "../support/host.js";

const dist = (...path) => join(ROOT, "extension/dist", ...path);
const text = (...path) => readFileSync(dist(...path), "utf8");

describe.each(["chromium", "firefox"])("the extension for %s", (browser) => {
  const manifest = JSON.parse(text(browser, "manifest.json"));

  test("stays out of private windows, and out of web pages' reach", () => {
    expect(manifest.incognito).toBe("not_allowed");
    expect(manifest).not.toHaveProperty("web_accessible_resources");
    expect(manifest).not.toHaveProperty("externally_connectable");
  });

  test.each(manifest.permissions)("uses its permission %s", (permission) => {
    const api = permission
      .replace("nativeMessaging", "runtime.connectNative")
      .replace(/With.*/, "");
    expect(text(browser, "background.js")).toContain(`chrome.${api}`);
  });

  test("has a toolbar under 15 KB", () => {
    expect(statSync(dist(browser, "toolbar.js")).size).toBeLessThan(15_000);
  });
});

test("a dollar sign in a string is not taken for a placeholder", () => {
  expect(JSON.parse(messagesFile({ price: "$1" }))).toEqual({ price: { message: "$$1" } });
});
