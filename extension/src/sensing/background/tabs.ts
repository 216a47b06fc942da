import { tabRole } from "../../background/tab-role";
import type { Page, PageState, ToContent } from "../signals";
import { withoutFragment } from "../signals";
import type { Sighting } from "./policy";

type Tab = chrome.tabs.Tab;

/** Gives nothing where the tab has no content script. */
export function tell(tabId: number, signal: ToContent, frame: { frameId?: number } = {}) {
  return chrome.tabs.sendMessage(tabId, { sensing: signal }, frame).catch(() => undefined);
}

export const tellTopFrame = (tabId: number, signal: ToContent) =>
  tell(tabId, signal, { frameId: 0 });

/** The page as a sighting, unless its tab is private or one that the user has yet to see. */
export async function sight(tab: Tab | undefined, page: Page): Promise<Sighting | undefined> {
  if (tab?.id === undefined || tab.incognito) return undefined;
  const role = await tabRole(tab.id, page.url);
  if (role === "preload" && !tab.active) return undefined;
  return { url: page.url, title: page.title, ambled: role !== "own" };
}

/** The page before the user; where an address is given, only if it is at that one. */
export async function pageInFront(url?: string) {
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  if (!tab?.id || !tab.url) return undefined;
  if (url && withoutFragment(url) !== withoutFragment(tab.url)) return undefined;
  const [sighting, window, state] = await Promise.all([
    sight(tab, { url: tab.url, title: tab.title ?? "" }),
    chrome.windows.get(tab.windowId),
    tellTopFrame(tab.id, { type: "probe" }) as Promise<PageState | undefined>,
  ]);
  if (!sighting) return undefined;
  return { sighting, focused: window.focused || state?.focused, contentType: state?.contentType };
}
