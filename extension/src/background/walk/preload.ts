// While the user is ambling, the following page waits in one muted background tab.
import { ask } from "../../shared/host";
import { cachedSettings } from "../../shared/settings";
import { afterMessage } from "../host";
import { updateGuard } from "./guard";
import { currentVisit, inBackground, isAmbling, onWalkChange, soon, type Walk } from "./state";
import { newVisit } from "./visit";

/** Opening a tab is heavy, so the page that was just shown gets to paint first. */
const AFTER_CHANGE_MS = 100;
/** Dead pages after which preloading waits for the following Next. */
const MAX_FAILURES = 8;

export async function discardPreload(walk: Walk): Promise<void> {
  const tabId = walk.preload?.tabId;
  walk.preload = null;
  if (tabId) await chrome.tabs.remove(tabId).catch(() => {});
}

async function draw(walk: Walk, besideTabId: number): Promise<void> {
  const { page, ticket, preloadable } = await ask("peek");
  const visit = newVisit(page);
  if (!preloadable) {
    walk.preload = { ticket, tabId: null, visit };
    return;
  }
  const { windowId, index } = await chrome.tabs.get(besideTabId);
  // Blank at first, so that it is muted and guarded before the page is asked for.
  const blank = { url: "about:blank", active: false, windowId, index: index + 1 };
  const { id: tabId = null } = await chrome.tabs.create(blank);
  walk.preload = { ticket, tabId, visit };
  await updateGuard(walk);
  if (tabId) await chrome.tabs.update(tabId, { muted: true, url: page.url });
}

async function reconcile(walk: Walk): Promise<void> {
  const wanted = isAmbling(walk) && (await cachedSettings.get())?.preload;
  if (!wanted || walk.tabId === null) return discardPreload(walk);
  const ready = currentVisit(walk)?.progress === "loaded" && walk.failures < MAX_FAILURES;
  if (ready && !walk.preload) await draw(walk, walk.tabId);
}

export function startPreload(): void {
  const reconcileSoon = soon(AFTER_CHANGE_MS, reconcile);
  const drawAgain = () => {
    inBackground(discardPreload);
    reconcileSoon();
  };
  onWalkChange(reconcileSoon);
  cachedSettings.onChange(drawAgain);
  afterMessage(["approve", "unapprove", "less", "block", "remove_source", "move_site"], drawAgain);
}
