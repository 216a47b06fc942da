// The content script is not in the manifest, so that no page runs it before the user agrees.
import { WEB_PAGES } from "../../background/web/addresses";
import { stored } from "../../shared/stored";
import { agreedSettings, onPolicyChange } from "./policy";
import { tell } from "./tabs";

const FILES = ["sensing.js"];
const ID = "sensing";

const entered = stored("session", "sensingEnteredTabs", false);

async function webTabIds(): Promise<number[]> {
  const tabs = await chrome.tabs.query({ url: WEB_PAGES, discarded: false });
  return tabs.flatMap(({ id }) => id ?? []);
}

async function enterOpenTabs() {
  for (const tabId of await webTabIds()) {
    // Not awaited: a frozen tab answers only when it wakes. Error pages and stores refuse.
    chrome.scripting
      .executeScript({ target: { tabId, allFrames: true }, files: FILES })
      .catch(() => {});
  }
}

async function followPolicy() {
  const [settings, scripts] = await Promise.all([
    agreedSettings(),
    chrome.scripting.getRegisteredContentScripts({ ids: [ID] }),
  ]);
  const registered = scripts.length > 0;
  if (settings && !registered) {
    await chrome.scripting.registerContentScripts([
      // Editors often live in frames that have no address of their own.
      { id: ID, js: FILES, matches: WEB_PAGES, allFrames: true, matchOriginAsFallback: true },
    ]);
  } else if (!settings && registered) {
    await chrome.scripting.unregisterContentScripts({ ids: [ID] });
    for (const tabId of await webTabIds()) void tell(tabId, { type: "stop" });
  }
  // Turning the extension off and on keeps the registration, but not the scripts or the session.
  if (settings && !(registered && (await entered.get()))) {
    await entered.set(true);
    await enterOpenTabs();
  }
}

export function startContentScript(): void {
  const update = () => void navigator.locks.request("content-script", followPolicy);
  onPolicyChange(update);
  update();
}
