// Saved pages, saved pictures and downloads all show as download items, which name no tab and look
// the same when a script starts them. So each must be traced to something that the user did.
import { stored } from "../../shared/stored";
import { type Aim, fingerprint, isFirefox } from "../signals";
import { record } from "./delivery";
import type { Held } from "./exclusions";
import { maySense, type Sighting } from "./policy";
import { pageInFront } from "./tabs";

type Item = chrome.downloads.DownloadItem;

interface Credit {
  kind: "save_page" | "save_picture" | "download";
  sighting: Sighting;
  at: number;
}

interface Pending {
  /** The newest first. */
  aims: (Aim & Omit<Credit, "kind">)[];
  /** Downloads that count once they are complete. */
  running: (Credit & { id: number })[];
}

const MOST_AIMS = 10;
/** Firefox lists a download only after the user has chosen where to put it. */
const AIM_LASTS_MS = 5 * 60_000;
const REDIRECT_LASTS_MS = 30_000;
/** A download can be listed before word of the click that started it has arrived. */
const AIM_ARRIVES_MS = 500;

/** In the browser's memory: the background may be stopped during a dialog or a long download. */
const pending = stored<Pending>("session", "pendingDownloads", { aims: [], running: [] });

async function change(edit: (pending: Pending) => unknown): Promise<void> {
  await navigator.locks.request("downloads", async () => {
    const value = await pending.get();
    await edit(value);
    await pending.set(value);
  });
}

export function noteAim(aim: Aim, sighting: Sighting): Promise<void> {
  return change((state) => {
    state.aims = [{ ...aim, sighting, at: Date.now() }, ...state.aims].slice(0, MOST_AIMS);
  });
}

/** Drops what is held about these pages. */
export function dropPending(matches: (held: Held) => boolean) {
  const stays = ({ sighting, at }: Omit<Credit, "kind">) => !matches({ url: sighting.url, at });
  return change((state) => {
    state.aims = state.aims.filter(stays);
    state.running = state.running.filter(stays);
  });
}

/** Uses up the press that led to this item, so that one press earns one event. */
function takeAim({ aims }: Pending, item: Item): Credit | undefined {
  const url = fingerprint(item.url);
  const isWithin = (at: number, ms: number) => Date.now() - at < ms;
  // Firefox gives the address after any redirect, but it also gives the whole referrer.
  const isRedirected = ({ file, from, at }: Pending["aims"][number]) =>
    isFirefox &&
    from === fingerprint(item.referrer ?? "") &&
    from !== file &&
    [file, url].every((it) => it?.startsWith("http")) &&
    isWithin(at, REDIRECT_LASTS_MS);

  const aim =
    aims.find((it) => [it.picture, it.file].includes(url) && isWithin(it.at, AIM_LASTS_MS)) ??
    aims.slice(0, 1).find(isRedirected);
  if (!aim) return undefined;
  aims.splice(aims.indexOf(aim), 1);
  const kind = aim.picture === url ? "save_picture" : "download";
  return { kind, sighting: aim.sighting, at: aim.at };
}

/** The credit for saving what the tab itself shows. */
async function savedInFront(item: Item): Promise<Credit | undefined> {
  // Firefox's PDF viewer saves from its own copy.
  const byPdfViewer = item.url.startsWith("blob:resource://pdf.js/");
  const front = await pageInFront(byPdfViewer ? undefined : item.url);
  if (!front || !(await maySense(front.sighting))) return undefined;
  const { sighting, contentType = "" } = front;
  // A page can download its own address, but only Save Page gives an item these marks.
  const bySavePage = !item.referrer && (isFirefox ? !item.mime : item.filename !== "");
  // A page that is still loading gives no type, though its scripts already run.
  const runsNoScripts = contentType ? !/html|xml/.test(contentType) : byPdfViewer;
  if (!runsNoScripts && (byPdfViewer || !bySavePage)) return undefined;
  const kind = contentType.startsWith("image/") ? "save_picture" : "save_page";
  return { kind, sighting, at: Date.now() };
}

async function settle(state: Pending, id: number) {
  const credit = state.running.find((it) => it.id === id);
  if (!credit) return;
  const [item] = await chrome.downloads.search({ id });
  if (item?.state === "in_progress" || item?.canResume) return;
  state.running.splice(state.running.indexOf(credit), 1);
  if (item?.state === "complete") void record(credit.kind, credit.sighting, { at: credit.at });
}

async function onCreated(item: Item) {
  // Chromium announces its old downloads again when it starts.
  const isOld = !isFirefox && item.state !== "in_progress";
  if (isOld || item.incognito || item.byExtensionId) return;
  const [saved] = await Promise.all([
    savedInFront(item),
    new Promise((resolve) => setTimeout(resolve, AIM_ARRIVES_MS)),
  ]);
  await change(async (state) => {
    const credit = saved ?? takeAim(state, item);
    if (credit) state.running.push({ ...credit, id: item.id });
    await settle(state, item.id);
  });
}

export function startDownloads(): void {
  chrome.downloads.onCreated.addListener(onCreated);
  chrome.downloads.onChanged.addListener(({ id, state: changed }) => {
    if (changed) void change((state) => settle(state, id));
  });
}
