// Follows what Amble's tabs show: a drawn page arriving, a redirect, or the user going elsewhere.
import { asRequested, isWebPage } from "../web/addresses";
import { reportLoaded } from "./moves";
import { currentVisit, inBackground, visitIn, type Walk } from "./state";
import { addRedirect, advance, covers, isShowing, mayStillRedirect, type Visit } from "./visit";

const UNREPORTED_MS = 2000;

export type Navigation = { tabId: number; frameId: number; url: string };
type Commit = chrome.webNavigation.WebNavigationTransitionCallbackDetails;

const isHistoryStep = (commit: Commit) => commit.transitionQualifiers.includes("forward_back");

/** By a link, a form, a script or a reload, rather than the address bar or a bookmark. */
const isFromPage = ({ transitionType, transitionQualifiers }: Commit) =>
  ["link", "form_submit", "reload"].includes(transitionType) &&
  !transitionQualifiers.includes("from_address_bar");

/** Takes a commit as the drawn page or as a redirect of it. Gives false if it can be neither. */
function takeCommit(visit: Visit, commit: Commit): boolean {
  if (!isFromPage(commit) || visit.touched) return false;
  if (isShowing(visit)) {
    if (!mayStillRedirect(visit) || !isWebPage(commit.url)) return false;
    addRedirect(visit, commit.url);
    return true;
  }
  // It may be what the tab was loading before, an error page, or a redirect not yet reported.
  const committed = [...(visit.reports.committed ?? []), commit.url];
  visit.reports = { ...visit.reports, committed, parsed: false };
  advance(visit);
  return visit.progress !== "halted";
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
  } else if (!walk.away && !takeCommit(visit, commit)) {
    walk.away = !isFromPage(commit) || !covers(visit, url);
  }
}

async function onCommitted(walk: Walk, commit: Commit): Promise<void> {
  const visit = currentVisit(walk);
  // The user refused to let it close, so wherever it goes now is their own browsing.
  if (commit.tabId === walk.closedTabId) walk.closedTabId = null;
  if (commit.tabId === walk.preload?.tabId) {
    const waiting = walk.preload.visit;
    const lost = !takeCommit(waiting, commit) && isShowing(waiting) && !covers(waiting, commit.url);
    // Resting closes it. Drawing again could bring the same page, without end.
    if (lost) walk.resting = true;
  } else if (commit.tabId === walk.tabId && visit) {
    commitInAmblesTab(walk, visit, commit);
  }
}

/** Acts on what has been reported of the visit in a tab. */
export async function settle(walk: Walk, tabId: number, visit: Visit): Promise<void> {
  if (advance(visit) && tabId === walk.tabId) await reportLoaded(walk);
}

async function onLoaded(walk: Walk, { tabId, url }: Navigation): Promise<void> {
  const visit = visitIn(walk, tabId);
  if (!visit || !isWebPage(url)) return;
  if (visit.progress === "loaded") {
    if (tabId === walk.tabId && visit.urls.includes(asRequested(url))) await reportLoaded(walk);
    return;
  }
  visit.reports.parsed = true;
  // A page from the site's service worker may have no request to report on.
  setTimeout(inBackground, UNREPORTED_MS, (later: Walk) => {
    if (visit.progress !== "arrived" || visitIn(later, tabId) !== visit) return;
    visit.reports.answered = true;
    return settle(later, tabId, visit);
  });
  await settle(walk, tabId, visit);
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
