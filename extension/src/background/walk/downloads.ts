// A drawn address that turns out to be a file is no page, and nobody asked to save it.
import { asRequested } from "../web/addresses";
import { fail } from "./dead-pages";
import { inBackground, tabsOf, visitIn, type Walk } from "./state";
import { isDead, isShowing } from "./visit";

/** Long after the request, a download of the same address is the user's own. */
const RECENT_MS = 30_000;

async function refuseIfDrawn(walk: Walk, { id, url }: chrome.downloads.DownloadItem) {
  const visit = tabsOf(walk)
    .map((tabId) => visitIn(walk, tabId))
    .find((candidate) => candidate?.urls.includes(asRequested(url)));
  if (!visit || isShowing(visit) || isDead(visit) || Date.now() - visit.since > RECENT_MS) return;
  fail(visit, "other");
  // One or the other fails, depending on whether the file has already arrived.
  await chrome.downloads.cancel(id).catch(() => {});
  await chrome.downloads.removeFile(id).catch(() => {});
  await chrome.downloads.erase({ id });
}

export function refuseDownloads(): void {
  chrome.downloads.onCreated.addListener((item) =>
    inBackground((walk) => refuseIfDrawn(walk, item)),
  );
}
