import type { Page } from "../../generated/messages";
import { asRequested, isWebPage, onSameSite } from "../web/addresses";

/** For this long after it arrives, a page that nobody has touched may still redirect by itself. */
const REDIRECT_MS = 10_000;

/**
 *     asked ──▶ arrived ──▶ loaded
 *       │          │
 *       ├──────────┴──▶ failed ──▶ dropped     (the host has taken it out of the search)
 *       └──▶ halted                            (by the user, or by a request for a password)
 */
export type Progress = "asked" | "arrived" | "loaded" | "failed" | "dropped" | "halted";

/** One drawn page in a tab. */
export interface Visit<Drawn extends Page = Page> {
  page: Drawn;
  /** The drawn address, then each that it redirected to. */
  urls: string[];
  progress: Progress;
  /** What the browser has reported so far. Firefox does so in any order. */
  reports: { committed?: string[]; parsed?: boolean; answered?: boolean; unreachable?: boolean };
  /** When it was asked for or, later, when it arrived. */
  since: number;
  /** The user has pressed something on the page, so any further navigation is theirs. */
  touched: boolean;
  /** Reached by Previous. It loaded once, so a failure now is not held against it. */
  revisit: boolean;
}

export function newVisit<Drawn extends Page>(page: Drawn): Visit<Drawn> {
  return {
    page,
    urls: [asRequested(page.url)],
    progress: "asked",
    reports: {},
    since: Date.now(),
    touched: false,
    revisit: false,
  };
}

export const isDead = ({ progress }: Visit) => progress === "failed" || progress === "dropped";

export const isShowing = ({ progress }: Visit) => progress === "arrived" || progress === "loaded";

/** Whether an address is the drawn one, one that it led to, or one deeper in the same site. */
export const covers = (visit: Visit, url: string) => visit.urls.some((own) => onSameSite(own, url));

export const mayStillRedirect = (visit: Visit) =>
  isShowing(visit) && !visit.touched && Date.now() - visit.since < REDIRECT_MS;

export function addRedirect(visit: Visit, url: string): void {
  const requested = asRequested(url);
  if (!visit.urls.includes(requested)) visit.urls.push(requested);
}

/** Moves a visit on as far as its reports allow. Gives true if that made it loaded. */
export function advance(visit: Visit): boolean {
  const { committed = [], parsed, answered } = visit.reports;
  if (!isDead(visit) && !isShowing(visit) && committed.some((url) => covers(visit, url))) {
    // The others are its own redirects, reported out of turn.
    for (const url of committed.filter(isWebPage)) addRedirect(visit, url);
    visit.progress = "arrived";
    visit.since = Date.now();
  }
  if (visit.progress !== "arrived" || !parsed || !answered) return false;
  visit.progress = "loaded";
  return true;
}
