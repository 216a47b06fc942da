// Follows what Amble's tabs show: a drawn page arriving, a redirect, or the user going elsewhere.
import { asRequested, isWebPage } from "../web/addresses";
import { reportLoaded } from "./moves";
import { discardPreload } from "./preload";
import { currentVisit, inBackground, visitIn, type Walk } from "./state";
import { addRedirect, covers, isDead, isShowing, mayStillRedirect, type Visit } from "./visit";

export type Navigation = { tabId: number; frameId: number; url: string };
type Commit = chrome.webNavigation.WebNavigationTransitionCallbackDetails;

const isHistoryStep = (commit: Commit) => commit.transitionQualifiers.includes("forward_back");

/** By a link, a form, a script or a reload, rather than the address bar or a bookmark. */
const isFromPage = ({ transitionType, transitionQualifiers }: Commit) =>
  ["link", "form_submit", "reload"].includes(transitionType) &&
  !transitionQualifiers.includes("from_address_bar");

/** Takes a commit as the drawn page or as a redirect of it, if it is one. */
function arrive(visit: Visit, commit: Commit): boolean {
  if (!isWebPage(commit.url) || isHistoryStep(commit)) return false;
  const awaited = !isShowing(visit) && visit.urls.includes(asRequested(commit.url));
  const upgraded = visit.progress === "asked" && isFromPage(commit) && covers(visit, commit.url);
  const redirected = mayStillRedirect(visit) && isFromPage(commit);
  if (!awaited && !upgraded && !redirected) return false;
  addRedirect(visit, commit.url);
  // Firefox commits its error pages too.
  if (!isDead(visit) && !isShowing(visit)) {
    visit.progress = "arrived";
    visit.since = Date.now();
  }
  return true;
}

/** The place in the trail that the browser's Back or Forward has returned to, or -1. */
function placeInTrail({ trail, at }: Walk, url: string): number {
  const exact = trail.findLastIndex((visit) => visit.urls.includes(url));
  if (exact >= 0) return exact;
  if (trail[at] && covers(trail[at], url)) return at;
  return trail.findLastIndex((visit) => covers(visit, url));
}

function commitInAmblesTab(walk: Walk, visit: Visit, commit: Commit): void {
  const { url } = commit;
  if (isHistoryStep(commit)) {
    const place = placeInTrail(walk, url);
    walk.away = place < 0;
    if (place >= 0) walk.at = place;
  } else if (!walk.away && !arrive(visit, commit)) {
    // What the tab was loading before the latest Next may still come in ahead of it.
    const overtaken =
      visit.progress === "asked" &&
      (url === "about:blank" || (isFromPage(commit) && placeInTrail(walk, url) >= 0));
    const deeper = isFromPage(commit) && covers(visit, url);
    const errorPage = isDead(visit) && isFromPage(commit);
    walk.away = !overtaken && !deeper && !errorPage;
  }
}

async function onCommitted(walk: Walk, commit: Commit): Promise<void> {
  const visit = currentVisit(walk);
  if (commit.tabId === walk.preload?.tabId) {
    const waiting = walk.preload.visit;
    const lost = !arrive(waiting, commit) && isShowing(waiting) && !covers(waiting, commit.url);
    if (lost) await discardPreload(walk);
  } else if (commit.tabId === walk.tabId && visit) {
    commitInAmblesTab(walk, visit, commit);
  }
}

async function onLoaded(walk: Walk, { tabId, url }: Navigation): Promise<void> {
  const visit = visitIn(walk, tabId);
  if (!visit || !isShowing(visit) || !visit.urls.includes(asRequested(url))) return;
  visit.progress = "loaded";
  walk.failures = 0;
  if (tabId === walk.tabId) await reportLoaded(walk);
}

/** A listener that hands the events of a tab's top frame to a task. */
export const forTopFrame =
  <Details extends Navigation>(task: (walk: Walk, details: Details) => unknown) =>
  (details: Details) => {
    if (details.frameId === 0) inBackground((walk) => task(walk, details));
  };

export function followNavigation(): void {
  chrome.webNavigation.onCommitted.addListener(forTopFrame(onCommitted));
  // Some pages never finish loading, and others have no title until they do.
  chrome.webNavigation.onDOMContentLoaded.addListener(forTopFrame(onLoaded));
  chrome.webNavigation.onCompleted.addListener(forTopFrame(onLoaded));
}
