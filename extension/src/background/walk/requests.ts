// Watches the request for each drawn page: where it is redirected, and whether it fails.
import { asRequested, isWebPage, mayLead, WEB_PAGES } from "../web/addresses";
import { noteAnswer } from "../web/network";
import { type Cause, fail } from "./dead-pages";
import { settle } from "./navigation";
import { inBackground, onWalkChange, tabsOf, visitIn, type Walk } from "./state";
import { addRedirect, covers, isDead, isShowing, mayStillRedirect, type Visit } from "./visit";

const TIMEOUT_MS = 10_000;
/** Browsers try https for an http address, and fall back when that fails. */
const FALLBACK_MS = 1000;

/** By the names that Chromium and Firefox give to network errors. */
const CAUSES: [RegExp, Cause][] = [
  [/NAME_NOT_RESOLVED|UNKNOWN_HOST|ON_RESOLV/, "no_such_host"],
  [/REFUSED|ON_CONNECTING/, "refused"],
  [/TIMED?_?OUT/, "timeout"],
];

interface RequestDetails {
  tabId: number;
  url: string;
  /** The page that made the request, under Chromium's name and Firefox's. */
  initiator?: string;
  originUrl?: string;
}

/** Whether a request is for the drawn page or follows from it, rather than from the user's click. */
function isFor(visit: Visit, { url, initiator, originUrl }: RequestDetails): boolean {
  if (!isShowing(visit)) return covers(visit, url);
  const followsOn =
    visit.urls.includes(asRequested(url)) || covers(visit, initiator ?? originUrl ?? "");
  return followsOn && mayStillRedirect(visit);
}

function onRedirect(visit: Visit, details: chrome.webRequest.OnBeforeRedirectDetails): void {
  const { url, redirectUrl } = details;
  if (mayLead(url, redirectUrl)) addRedirect(visit, redirectUrl);
  // Other extensions redirect to pages of their own, such as readers and containers.
  else if (isWebPage(redirectUrl)) fail(visit, "other");
}

function onHeaders(visit: Visit, details: chrome.webRequest.OnHeadersReceivedDetails, walk: Walk) {
  const { url, statusCode } = details;
  const awaited = visit.progress === "asked";
  if (statusCode === 404 || statusCode === 410) return fail(visit, "gone");
  if (statusCode >= 500) return fail(visit, "server_error");
  if (statusCode === 204 && awaited) return fail(visit, "other");
  if (statusCode >= 300 && statusCode < 400 && statusCode !== 304) return;

  visit.reports.answered = true;
  void noteAnswer(url);
  if ((statusCode === 401 || statusCode === 407) && awaited) visit.progress = "halted";
  // Browsers try a page that they could not reach again by themselves.
  if (visit.progress === "failed" && visit.reports.unreachable) visit.progress = "asked";
  if (visit.progress === "dropped") walk.notice = null;
}

function onError(visit: Visit, { url, error }: chrome.webRequest.OnErrorOccurredDetails): void {
  if (isDead(visit)) return;
  if (/ABORT|CANCEL/.test(error)) {
    if (visit.progress === "asked" && visit.urls.includes(asRequested(url))) {
      visit.progress = "halted";
    }
    return;
  }
  const cause = CAUSES.find(([pattern]) => pattern.test(error))?.[1] ?? "other";
  const upgraded = url.startsWith("https:") && visit.page.url.startsWith("http:");
  fail(visit, cause, upgraded ? FALLBACK_MS : 0);
  visit.reports.unreachable = true;
}

let deadline: ReturnType<typeof setTimeout> | undefined;

/** Fails the pages that have kept the user waiting too long, and sets the timer for the others. */
async function enforceTimeout(walk: Walk): Promise<void> {
  clearTimeout(deadline);
  const waits: number[] = [];
  for (const tabId of tabsOf(walk)) {
    const visit = visitIn(walk, tabId);
    if (visit?.progress !== "asked") continue;
    const left = visit.since + TIMEOUT_MS - Date.now();
    if (left > 0) waits.push(left);
    else if ((await chrome.tabs.get(tabId)).status === "loading") fail(visit, "timeout");
    else visit.progress = "halted";
  }
  if (waits.length > 0) deadline = setTimeout(inBackground, Math.min(...waits), enforceTimeout);
}

const forVisit =
  <Details extends RequestDetails>(handle: (visit: Visit, details: Details, walk: Walk) => void) =>
  (details: Details) =>
    inBackground((walk) => {
      const visit = visitIn(walk, details.tabId);
      if (!visit || !isFor(visit, details)) return;
      handle(visit, details, walk);
      return settle(walk, details.tabId, visit);
    });

export function watchRequests(): void {
  const pages: chrome.webRequest.RequestFilter = { urls: WEB_PAGES, types: ["main_frame"] };
  chrome.webRequest.onBeforeRedirect.addListener(forVisit(onRedirect), pages);
  chrome.webRequest.onHeadersReceived.addListener(forVisit(onHeaders), pages);
  chrome.webRequest.onErrorOccurred.addListener(forVisit(onError), pages);
  onWalkChange(() => inBackground(enforceTimeout));
  inBackground(enforceTimeout);
}
