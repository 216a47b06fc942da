// Watches the request for each drawn page: where it is redirected, and whether it fails.
import { asRequested, isWebPage, mayLead, WEB_PAGES } from "../web/addresses";
import { noteAnswer } from "../web/network";
import { type Cause, fail } from "./dead-pages";
import { inBackground, onWalkChange, tabsOf, visitIn, type Walk } from "./state";
import { addRedirect, covers, mayStillRedirect, type Visit } from "./visit";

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
  if (visit.progress === "asked" || visit.progress === "failed") return covers(visit, url);
  if (visit.progress === "arrived" && visit.urls.includes(asRequested(url))) return true;
  return mayStillRedirect(visit) && covers(visit, initiator ?? originUrl ?? "");
}

function onRedirect(visit: Visit, details: chrome.webRequest.OnBeforeRedirectDetails): void {
  const { url, redirectUrl } = details;
  if (mayLead(url, redirectUrl)) addRedirect(visit, redirectUrl);
  // Other extensions redirect to pages of their own, such as readers and containers.
  else if (isWebPage(redirectUrl)) fail(visit, "other");
}

function onHeaders(visit: Visit, details: chrome.webRequest.OnHeadersReceivedDetails): void {
  const { url, statusCode } = details;
  if (statusCode === 404 || statusCode === 410) fail(visit, "gone");
  else if (statusCode >= 500) fail(visit, "server_error");
  else if (statusCode === 204 && visit.progress === "asked") fail(visit, "other");
  else if (statusCode === 401 || statusCode === 407) visit.progress = "halted";
  else if (statusCode < 300) {
    if (visit.progress === "failed") visit.progress = "asked";
    void noteAnswer(url);
  }
}

function onError(visit: Visit, { url, error }: chrome.webRequest.OnErrorOccurredDetails): void {
  if (visit.progress === "failed") return;
  if (/ABORT|CANCEL/.test(error)) {
    if (visit.progress === "asked" && visit.urls.includes(asRequested(url))) {
      visit.progress = "halted";
    }
    return;
  }
  const cause = CAUSES.find(([pattern]) => pattern.test(error))?.[1] ?? "other";
  const upgraded = url.startsWith("https:") && visit.page.url.startsWith("http:");
  fail(visit, cause, upgraded ? FALLBACK_MS : 0);
}

let deadline: ReturnType<typeof setTimeout> | undefined;

/** Fails the pages that have kept the user waiting too long, and sets the timer for the others. */
function enforceTimeout(walk: Walk): void {
  clearTimeout(deadline);
  const waits = tabsOf(walk).flatMap((tabId) => {
    const visit = visitIn(walk, tabId);
    if (visit?.progress !== "asked") return [];
    const left = visit.since + TIMEOUT_MS - Date.now();
    if (left <= 0) fail(visit, "timeout");
    return left > 0 ? [left] : [];
  });
  if (waits.length > 0) deadline = setTimeout(inBackground, Math.min(...waits), enforceTimeout);
}

const forVisit =
  <Details extends RequestDetails>(handle: (visit: Visit, details: Details) => void) =>
  (details: Details) =>
    inBackground((walk) => {
      const visit = visitIn(walk, details.tabId);
      if (visit && isFor(visit, details)) handle(visit, details);
    });

export function watchRequests(): void {
  const pages: chrome.webRequest.RequestFilter = { urls: WEB_PAGES, types: ["main_frame"] };
  chrome.webRequest.onBeforeRedirect.addListener(forVisit(onRedirect), pages);
  chrome.webRequest.onHeadersReceived.addListener(forVisit(onHeaders), pages);
  chrome.webRequest.onErrorOccurred.addListener(forVisit(onError), pages);
  onWalkChange(() => inBackground(enforceTimeout));
  inBackground(enforceTimeout);
}
