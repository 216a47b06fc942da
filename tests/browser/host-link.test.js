import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Ambler } from "../support/ambler.js";
import { BROWSERS, launchBrowser, until } from "../support/browser.js";
import { frame, PROGRAM } from "../support/host.js";
import { serveSites } from "../support/sites.js";

describe.each(BROWSERS)("the link to the host in %s", (name) => {
  let ambler;
  let browser;

  beforeAll(async () => {
    browser = await launchBrowser(name, { host: false });
    ambler = new Ambler(browser, await serveSites());
  });
  afterAll(() => ambler?.close());

  const scratch = (file) => join(browser.scratch, file);
  const state = () =>
    browser.evaluate(async () => (await chrome.storage.session.get()).hostStatus?.state);
  const badge = () => browser.evaluate(() => chrome.action.getBadgeText({}));
  const hostPids = () => readFileSync(scratch("pids"), "utf8").trim().split("\n").map(Number);

  function registerScript(file, body) {
    writeFileSync(scratch(file), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    browser.registerHost(scratch(file));
  }

  test("a missing host is named, with the fix", async () => {
    await expect.poll(state).toBe("missing");
    await expect(browser.ask("settings")).rejects.toMatchObject({
      code: "unavailable",
      message: expect.stringContaining("amble install"),
    });
    await expect.poll(badge).toBe("!");
  });

  test.each([
    [0, "host_outdated", "Update the program"],
    [2, "extension_outdated", "Update the extension"],
  ])("a host of protocol %i is refused", async (protocol, problem, fix) => {
    const hello = { id: 1, ok: true, result: { version: "9", protocol, notices: [] } };
    writeFileSync(scratch("hello"), frame(JSON.stringify(hello)));
    registerScript(problem, `head -c 4 >/dev/null; cat "${scratch("hello")}"; cat >/dev/null`);
    await browser.call("reconnect");
    await expect.poll(state).toBe(problem);
    await expect(browser.ask("settings")).rejects.toThrow(fix);
  });

  test("before consent, Next opens the welcome page and draws nothing", async () => {
    registerScript("host", `echo $$ >>"${scratch("pids")}"; exec "${PROGRAM}" "$@"`);
    await browser.call("reconnect");
    await expect.poll(badge).toBe("");
    await ambler.useSites("site", 5);
    await ambler.command("next");
    await expect.poll(async () => (await ambler.activeTab()).title).toMatch(/Welcome/);
    expect(await ambler.history()).toEqual([]);
  });

  test("a host that dies is started again by itself, and the search goes on", async () => {
    await browser.agree({ sensing: "none", preload: true });
    await ambler.next();
    const started = hostPids().length;
    process.kill(hostPids()[0], "SIGKILL");
    await until(() => hostPids().length > started);
    await expect.poll(state).toBe("ready");
    await ambler.next();
    await ambler.command("approve");
    expect((await browser.call("tabState")).approval.clicks).toBe(2);
  });

  test("a background that is stopped takes up the walk where it was", async () => {
    const reading = await ambler.next();
    const waiting = await ambler.preloaded();
    const started = hostPids().length;
    await browser.evaluate(() => chrome.alarms.clear("upkeep"));
    if (name === "chromium") {
      const target = await browser.driver.waitForTarget((it) => it.type() === "service_worker");
      await (await target.worker()).close();
    } else {
      await browser.evaluate(async () =>
        (await chrome.runtime.getBackgroundPage()).location.reload(),
      );
      await until(() => hostPids().length > started);
    }

    expect((await ambler.after(() => ambler.paced(() => ambler.press("Next")))).id).toBe(
      waiting.id,
    );
    expect(hostPids().length).toBeGreaterThan(started);
    expect(await browser.evaluate(() => chrome.alarms.get("upkeep"))).toBeTruthy();
    expect((await ambler.after(() => ambler.command("previous"))).url).toBe(reading.url);
  });

  test("a setting changed elsewhere arrives with the upkeep, which also backs up", async () => {
    await browser.amble("config", "set", "preload", "false");
    await browser.evaluate(() => chrome.alarms.create("upkeep", { when: Date.now() }));
    await expect.poll(() => ambler.webTabs()).toHaveLength(1);
    await expect.poll(async () => (await browser.ask("backups")).backups).not.toEqual([]);
  });

  test("a reply past the browser's limit comes whole", async () => {
    await ambler.useSites("a-site-whose-name-is-long-enough-to-fill-a-megabyte-", 12_000);
    const { text } = await browser.ask("export", { what: "strategy", format: "json" });
    expect(text.length).toBeGreaterThan(2 ** 20);
    expect(JSON.parse(text).strategy).toHaveLength(12_000);
  });
});
