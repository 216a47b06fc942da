import type { Observation, PageAct, PageState } from "../signals";
import { sensePrint } from "./commands";
import { followFocus, justBlurred } from "./focus";
import { attend, currentPage, senseReading } from "./reading";
import { send } from "./send";

/** How long a kind must have been quiet for the next of it to be a new act. */
const QUIET_MS: Record<PageAct, number> = {
  copy: 1000,
  find: 2000,
  form_input: 0,
  // The preview asks for the page again whenever one of its settings changes.
  print: 60_000,
  scroll: 2000,
};

const lastAt = new Map<PageAct, number>();
let touched = false;

function isNewAct(kind: PageAct): boolean {
  const now = performance.now();
  const quietFor = now - (lastAt.get(kind) ?? Number.NEGATIVE_INFINITY);
  lastAt.set(kind, now);
  return quietFor >= QUIET_MS[kind];
}

/** Takes what the user did in any frame of the tab, and credits it to the page. */
export function observeInPage(observation: Observation): void {
  touched = true;
  if (observation.type === "presence") {
    // The pointer also crosses a window in which the user is not working.
    if (document.hasFocus()) attend();
  } else if (observation.type === "aim") {
    void send({ ...observation, page: currentPage() });
  } else {
    if (observation.kind === "scroll") attend();
    if (isNewAct(observation.kind)) void send({ ...observation, page: currentPage() });
  }
}

export const pageState = (): PageState => ({
  focused: document.hasFocus() || justBlurred(),
  contentType: document.contentType,
});

export function senseTopFrame(): void {
  senseReading();
  sensePrint(() => touched && observeInPage({ type: "act", kind: "print" }));
  followFocus();
}
