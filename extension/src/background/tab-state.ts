import type { TabState } from "../shared/commands";
import { ask } from "../shared/host";
import { cachedSettings } from "../shared/settings";
import { toolbarHidden } from "../shared/toolbar";
import { previousPlace } from "./walk/moves";
import { isAmblesTab, type Walk } from "./walk/state";
import { covers, isDead } from "./walk/visit";
import { isWebPage } from "./web/addresses";

export async function tabOrActive(tabId?: number | null): Promise<chrome.tabs.Tab | undefined> {
  if (typeof tabId === "number") return chrome.tabs.get(tabId);
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  return tab;
}

/** The visit that a tab shows: while Next is loading, that is still the one before. */
function visitShown(walk: Walk, tabId: number | undefined, url: string) {
  if (!isAmblesTab(walk, tabId)) return undefined;
  return walk.trail.findLast(
    (visit, place) => place <= walk.at && visit.progress !== "asked" && covers(visit, url),
  );
}

async function describePage(walk: Walk, { id, url, title = "" }: Partial<chrome.tabs.Tab>) {
  const visit = visitShown(walk, id, url ?? "");
  if (!isWebPage(url) || (visit && isDead(visit) && !visit.reports.answered)) {
    return { page: null, shown: null };
  }
  // A page that came back after it was dropped from the search is like one found alone.
  const shown = visit && !isDead(visit) ? visit.page : null;
  const state = await ask("page_state", { url, view: shown?.view });
  return { page: { ...state, url, title }, shown };
}

export async function describeTab(walk: Walk, tab?: chrome.tabs.Tab): Promise<TabState> {
  const [{ page, shown }, settings, hidden] = await Promise.all([
    describePage(walk, tab ?? {}),
    cachedSettings.get(),
    toolbarHidden.get(),
  ]);
  return {
    page,
    shown,
    approval: page?.approved_view === walk.approval?.view ? walk.approval : null,
    canGoBack: previousPlace(walk) >= 0,
    onlyCategory: settings?.only_category ?? null,
    toolbarHidden: hidden,
    notice: walk.notice,
  };
}
