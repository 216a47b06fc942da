// Imports, syncs and private windows announce their bookmarks like any other. The user's own is
// new, comes alone, and is for the page that they are looking at.
import { record } from "./delivery";
import { pageInFront } from "./tabs";

/** Also long enough to press Remove: Chromium makes the bookmark before it shows the bubble. */
const ALONE_MS = 2000;
const NEW_MS = 10_000;

let lastCreatedAt = Number.NEGATIVE_INFINITY;
let created = 0;

async function onCreated(id: string, { url, dateAdded = 0 }: chrome.bookmarks.BookmarkTreeNode) {
  if (!url) return;
  const at = Date.now();
  const followsAnother = at - lastCreatedAt < ALONE_MS;
  lastCreatedAt = at;
  const ordinal = ++created;
  if (followsAnother || at - dateAdded > NEW_MS) return;

  const front = await pageInFront(url);
  if (!front?.focused) return;
  await new Promise((resolve) => setTimeout(resolve, ALONE_MS));
  const [kept] = await chrome.bookmarks.get(id).catch(() => []);
  if (kept && created === ordinal) await record("bookmark", front.sighting, { at });
}

export function startBookmarks(): void {
  chrome.bookmarks.onCreated.addListener(onCreated);
}
