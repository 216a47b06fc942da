// A stretch of attention runs from when the page comes before the user until they leave it, look
// elsewhere or keep still for a minute. It needs one real input, or a page that reloads itself in
// an empty room would earn reading time.
import { type Page, withoutFragment } from "../signals";
import { depthOf, firstScreenDepth, isMainBox } from "./depth";
import { lifetime, listen } from "./listen";
import { send } from "./send";

const STILL_MS = 60_000;
const SHORTEST_MS = 500;

interface Stretch {
  page: Page;
  startedAt: number;
  inputAt: number;
  depth: number | undefined;
  /** Asked at the start, since by the end the tab may be closed or have gone elsewhere. */
  ambled: boolean;
}

let stretch: Stretch | undefined;
/** When the page came before the user, while no input has yet shown that they are there. */
let shownAt: number | undefined;
let stillness: ReturnType<typeof setTimeout> | undefined;

/** Tells of a single-page app's moves. Where it is missing, the next input finds them out. */
const navigation = (window as { navigation?: EventTarget }).navigation;

export const currentPage = (): Page => ({ url: location.href, title: document.title });

function begin(now: number): Stretch {
  const begun: Stretch = {
    page: currentPage(),
    startedAt: Math.max(shownAt ?? now, now - STILL_MS),
    inputAt: now,
    depth: firstScreenDepth(),
    ambled: false,
  };
  void send({ type: "attention" }).then((ambled) => {
    begun.ambled = ambled === true;
  });
  stillness = setTimeout(endIfStill, STILL_MS);
  navigation?.addEventListener("currententrychange", onMove, { signal: lifetime.signal });
  return begun;
}

function end(at = performance.now()) {
  shownAt = undefined;
  if (!stretch) return;
  const { page, startedAt, inputAt, depth, ambled } = stretch;
  stretch = undefined;
  clearTimeout(stillness);
  navigation?.removeEventListener("currententrychange", onMove);
  const ms = Math.round(Math.min(at, inputAt + STILL_MS) - startedAt);
  if (ms >= SHORTEST_MS) void send({ type: "read", page, ambled, ms, depth });
}

function endIfStill() {
  const left = (stretch?.inputAt ?? 0) + STILL_MS - performance.now();
  if (left > 0) stillness = setTimeout(endIfStill, left);
  else end();
}

function endIfMoved(at: number) {
  if (!stretch || withoutFragment(stretch.page.url) === withoutFragment(location.href)) return;
  end(at);
  shownAt = at;
}

const onMove = () => endIfMoved(performance.now());

function onShown() {
  if (!document.hidden) shownAt ??= performance.now();
}

/** The user has just done something on the page. */
export function attend(): void {
  if (document.hidden) return;
  const now = performance.now();
  if (stretch) endIfMoved(stretch.inputAt);
  stretch ??= begin(now);
  stretch.inputAt = now;
  stretch.page.title = document.title;
}

/** The user has scrolled this box. */
export function reach(box: Element): void {
  if (stretch && isMainBox(box)) stretch.depth = Math.max(stretch.depth ?? 0, depthOf(box));
}

export function senseReading(): void {
  onShown();
  listen("visibilitychange", () => (document.hidden ? end() : onShown()));
  listen("pagehide", () => end());
  listen("focus", ({ target }) => target === window && onShown());
  // The window also loses the keyboard to its own frames, and then the document still has it.
  listen("blur", ({ target }) => target !== window || document.hasFocus() || end());
  lifetime.signal.addEventListener("abort", () => clearTimeout(stillness));
}
