// Next and Previous.
import type { Shown } from "../../generated/messages";
import { ask, HostError } from "../../shared/host";
import { t } from "../../shared/i18n";
import { updateGuard } from "./guard";
import { discardPreload } from "./preload";
import { currentVisit, inBackground, type Preload, type Walk } from "./state";
import { covers, isDead, newVisit, type Visit } from "./visit";

const MAX_TRAIL = 50;

/** Amble's tab, unless it is closed or has become the user's. */
async function amblesTab(walk: Walk): Promise<chrome.tabs.Tab | undefined> {
  if (walk.tabId === null || walk.away) return undefined;
  const tab = await chrome.tabs.get(walk.tabId).catch(() => undefined);
  // Browsers do not report every navigation, such as those to their own pages or to error pages.
  const settled = ["loaded", "halted"].includes(currentVisit(walk)?.progress ?? "");
  const strayed = settled && !walk.trail.some((visit) => covers(visit, tab?.url ?? ""));
  return tab?.pinned || strayed ? undefined : tab;
}

function extendTrail(walk: Walk, visit: Visit<Shown>): void {
  const behind = walk.trail.slice(0, walk.at + 1).filter((earlier) => !isDead(earlier));
  walk.trail = [...behind, visit].slice(-MAX_TRAIL);
  walk.at = walk.trail.length - 1;
}

async function bringForward(tabId: number): Promise<void> {
  const tab = await chrome.tabs.update(tabId, { active: true });
  if (tab) void chrome.windows.update(tab.windowId, { focused: true });
}

/** Asks for a page in Amble's tab, or in a new one that becomes Amble's. */
async function open(walk: Walk, url: string, tab: chrome.tabs.Tab | undefined): Promise<number> {
  // Blank at first, so that it is guarded before the page is asked for.
  const { id = chrome.tabs.TAB_ID_NONE } =
    tab ?? (await chrome.tabs.create({ url: "about:blank" }));
  walk.tabId = id;
  walk.away = false;
  await updateGuard(walk);
  await chrome.tabs.update(id, { url });
  return id;
}

/** Tells the host that the page in Amble's tab has loaded, and under what title. */
export async function reportLoaded(walk: Walk): Promise<void> {
  const visit = currentVisit(walk);
  if (visit?.progress !== "loaded" || visit.revisit || walk.tabId === null) return;
  const { title = "", url = "" } = await chrome.tabs.get(walk.tabId);
  // A page without a title is given its address for one.
  await ask("page_loaded", { view: visit.page.view, url, ...(!url.includes(title) && { title }) });
}

const isSound = (visit: Visit) => !isDead(visit) && visit.progress !== "halted";

/** Counts the waiting page as shown. Gives nothing if it is dead or its draw no longer holds. */
export async function claim({ ticket, visit }: Preload): Promise<Shown | undefined> {
  if (!isSound(visit)) return undefined;
  return ask("show", { ticket }).catch((error) => {
    if (error.code !== "stale") throw error;
    return undefined;
  });
}

/** Makes the preloaded tab, now in front, Amble's tab. */
export async function promote(walk: Walk, tabId: number, visit: Visit, page: Shown): Promise<void> {
  walk.preload = null;
  walk.tabId = tabId;
  walk.away = false;
  extendTrail(walk, Object.assign(visit, { page }));
  await chrome.tabs.update(tabId, { muted: false });
  inBackground(reportLoaded);
}

function close(walk: Walk, tabId: number): void {
  walk.closedTabId = tabId;
  // Not awaited: the page may ask the user whether to leave.
  chrome.tabs.remove(tabId).catch(() => {});
}

export async function goNext(walk: Walk): Promise<void> {
  const { preload } = walk;
  // The draw nearly always holds, so the user does not wait to hear that from the host.
  const swap = preload?.tabId && isSound(preload.visit) && bringForward(preload.tabId);
  const [tab, claimed] = await Promise.all([amblesTab(walk), preload && claim(preload), swap]);
  if (claimed && preload?.tabId) {
    await promote(walk, preload.tabId, preload.visit, claimed);
    if (tab?.id) close(walk, tab.id);
    return;
  }
  await discardPreload(walk);
  const page = claimed ?? (await ask("next"));
  extendTrail(walk, newVisit(page));
  await bringForward(await open(walk, page.url, tab));
}

/** Replaces a dead page, leaving the user in whichever tab they are in. */
export async function skip(walk: Walk): Promise<void> {
  const tab = await amblesTab(walk);
  if (!tab) return;
  await discardPreload(walk);
  const page = await ask("next");
  extendTrail(walk, newVisit(page));
  await open(walk, page.url, tab);
}

/** The place in the trail that Previous leads to, or -1. */
export function previousPlace(walk: Walk): number {
  // Once the tab is gone or taken, the last page that it showed is the previous one.
  const end = walk.tabId === null || walk.away ? walk.at + 1 : walk.at;
  return walk.trail.findLastIndex((visit, place) => place < end && !isDead(visit));
}

export async function goPrevious(walk: Walk): Promise<void> {
  const place = previousPlace(walk);
  const visit = walk.trail[place];
  if (!visit) throw new HostError("no_previous", t("noticeNoPrevious"));
  const tab = await amblesTab(walk);
  walk.trail[place] = { ...newVisit(visit.page), urls: visit.urls, revisit: true };
  walk.at = place;
  await bringForward(await open(walk, visit.page.url, tab));
}
