import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startAmbler } from "../support/ambler.js";
import { BROWSERS } from "../support/browser.js";
import { FIREFOX_AS_USED, startDesktop } from "../support/desktop.js";

describe.each(BROWSERS)("real keys in %s", (name) => {
  let desktop;
  let ambler;

  beforeAll(async () => {
    desktop = await startDesktop();
    const options = { display: desktop.display, firefoxPrefs: FIREFOX_AS_USED };
    ambler = await startAmbler(name, { ...options, settings: { preload: true } });
  });
  afterAll(async () => {
    await ambler?.close();
    await desktop?.close();
  });

  const move = (key) => ambler.after(() => ambler.paced(() => desktop.press(key)));

  test("the shortcuts go on, go back, approve and reach the toolbar", async () => {
    await ambler.useSites("site", 6);
    const first = await move("alt+shift+period");
    await ambler.preloaded();
    await move("alt+shift+period");
    expect((await move("alt+shift+comma")).url).toBe(first.url);

    await desktop.press("alt+shift+l");
    await expect
      .poll(() => ambler.history())
      .toMatchObject([{ verdict: "approved" }, { verdict: "skipped" }]);

    await desktop.press("alt+shift+k");
    await expect.poll(() => ambler.toolbar()).toMatchObject({ focused: "Next" });
    await ambler.preloaded();
    await move("Return");
    await expect.poll(() => ambler.toolbar()).toMatchObject({ focused: "Next" });
  });

  test("an address typed into Amble's tab makes it the user's, where the badge answers", async () => {
    // From a public page to a private address, which only the user may do.
    await ambler.useCatalog([ambler.sites.url("public.test")]);
    const { id } = await ambler.next();
    await ambler.useSites("later", 2);
    const url = ambler.sites.url("typed");
    await desktop.press("ctrl+l");
    await desktop.type(url);
    await desktop.press("Return");
    await expect.poll(() => ambler.activeTab()).toMatchObject({ id, url, status: "complete" });
    expect(await ambler.toolbar()).toBeNull();

    await desktop.press("alt+shift+l");
    const badge = (tabId) => chrome.action.getBadgeText({ tabId });
    await expect.poll(() => ambler.browser.evaluate(badge, id)).toBe("♥");

    expect((await move("alt+shift+period")).id).not.toBe(id);
    expect(await ambler.webTabs()).toContainEqual(expect.objectContaining({ id, url }));
  });
});
