// Notices when the user stops ambling, and when they handle Amble's tabs themselves.
import { claim, promote } from "./moves";
import { inBackground, isAmblesTab, type Walk } from "./state";

const ALARM = "rest";
/** How long the user may read one page, or stay in other tabs, and still be ambling. */
const READING_MINUTES = 20;
const ELSEWHERE_MINUTES = 1;
/** The preloaded tab is also activated in passing, and when the tab beside it closes. */
const DWELL_MS = 400;

export function keepAmbling(walk: Walk): void {
  walk.resting = false;
  void chrome.alarms.create(ALARM, { delayInMinutes: READING_MINUTES });
}

/** A user who opens the preloaded tab has seen its page, so it counts as a Next. */
async function adoptPreload(walk: Walk, tabId: number): Promise<void> {
  const { preload } = walk;
  if (preload?.tabId !== tabId || !(await chrome.tabs.get(tabId)).active) return;
  const page = await claim(preload).catch(() => undefined);
  keepAmbling(walk);
  if (page) return promote(walk, tabId, preload.visit, page);
  walk.preload = null;
  await chrome.tabs.update(tabId, { muted: false });
}

function onActivated(walk: Walk, tabId: number): void {
  if (isAmblesTab(walk, tabId)) {
    keepAmbling(walk);
  } else if (tabId === walk.preload?.tabId) {
    setTimeout(inBackground, DWELL_MS, (later: Walk) => adoptPreload(later, tabId));
  } else if (walk.tabId !== null && !walk.resting) {
    void chrome.alarms.create(ALARM, { delayInMinutes: ELSEWHERE_MINUTES });
  }
}

function onPinned(walk: Walk, tabId: number): void {
  if (tabId === walk.tabId) walk.away = true;
}

function onRemoved(walk: Walk, tabId: number): void {
  if (tabId === walk.tabId) {
    if (!walk.away) walk.closedTabId = tabId;
    walk.tabId = null;
    walk.notice = null;
  } else if (tabId === walk.preload?.tabId) {
    // The user closed it, so it stays closed until they go on.
    walk.preload = null;
    walk.resting = true;
  }
}

function rest(walk: Walk): void {
  walk.resting = true;
}

export function watchPresence(): void {
  chrome.tabs.onActivated.addListener(({ tabId }) =>
    inBackground((walk) => onActivated(walk, tabId)),
  );
  chrome.tabs.onUpdated.addListener(
    (tabId, { pinned }) => pinned && inBackground((walk) => onPinned(walk, tabId)),
  );
  chrome.tabs.onRemoved.addListener((tabId) => inBackground((walk) => onRemoved(walk, tabId)));
  chrome.alarms.onAlarm.addListener(({ name }) => name === ALARM && inBackground(rest));
}
