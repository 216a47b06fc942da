// The walk: Amble's tab, the pages it has shown, and the page waiting behind it.
//
// Commands and the browser's events all reach it through `withWalk`, one task at a time and in the
// order they came, so no task sees another half done. It is saved after each task, and the saved
// copy takes over when the background is started again.
import type { Shown } from "../../generated/messages";
import type { Result } from "../../shared/host";
import { stored } from "../../shared/stored";
import type { Visit } from "./visit";

export interface Preload {
  ticket: string;
  /** Null for a page that must not be loaded unseen; Next still shows it, so the draw is fair. */
  tabId: number | null;
  visit: Visit;
}

export interface Walk {
  tabId: number | null;
  /** The user has taken the tab elsewhere. It is theirs unless they come back before a Next. */
  away: boolean;
  /** The latest of Amble's tabs to have closed. Its page's last words may still be on their way. */
  closedTabId: number | null;
  trail: Visit<Shown>[];
  /** The place in `trail` of the page in the tab. */
  at: number;
  preload: Preload | null;
  /** The user has stopped for now. */
  resting: boolean;
  /** Dead pages since the user last pressed Next, which bounds what Amble does by itself. */
  failures: number;
  /** The latest approval, so that its page can say how the chance moved. */
  approval: Result<"approve"> | null;
  /** Why the latest command, or the page that it opened, came to nothing. */
  notice: string | null;
  /** The toolbar was last used by keyboard, so the next page's toolbar takes the focus. */
  byKeyboard: boolean;
}

const saved = stored<Walk>("session", "walk", {
  tabId: null,
  away: false,
  closedTabId: null,
  trail: [],
  at: -1,
  preload: null,
  resting: false,
  failures: 0,
  approval: null,
  notice: null,
  byKeyboard: false,
});

const listeners: (() => void)[] = [];
let queue: Promise<Walk> | undefined;

/** Runs `task` once all earlier ones have ended. A task must never wait for a later one. */
export function withWalk<T>(task: (walk: Walk) => T | Promise<T>): Promise<T> {
  const turn = queue ?? saved.get();
  const outcome = turn.then(async (walk) => {
    const before = JSON.stringify(walk);
    try {
      return await task(walk);
    } finally {
      if (JSON.stringify(walk) !== before) {
        void saved.set(walk);
        for (const listener of listeners) listener();
      }
    }
  });
  const passOn = () => turn;
  queue = outcome.then(passOn, passOn);
  return outcome;
}

/** As `withWalk`, for work that nobody waits for. It fails when a tab or the host has just gone. */
export function inBackground(task: (walk: Walk) => unknown): undefined {
  withWalk(task).catch((error) => console.debug(error));
}

export function onWalkChange(listener: () => void): void {
  listeners.push(listener);
}

/** Gives a function that runs `task` after `ms`, once however often it is called meanwhile. */
export function soon(ms: number, task: (walk: Walk) => unknown): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      inBackground(task);
    }, ms);
  };
}

export const currentVisit = (walk: Walk) => walk.trail[walk.at];

export const isAmblesTab = (walk: Walk, tabId: number | undefined) =>
  tabId === walk.tabId && !walk.away;

export const isAmbling = (walk: Walk) => walk.tabId !== null && !walk.away && !walk.resting;

/** The visit in Amble's tab or in the preloaded one. */
export function visitIn(walk: Walk, tabId: number): Visit | undefined {
  if (tabId === walk.preload?.tabId) return walk.preload.visit;
  return isAmblesTab(walk, tabId) ? currentVisit(walk) : undefined;
}

/** The tabs that hold a visit. */
export const tabsOf = (walk: Walk) =>
  [walk.away ? null : walk.tabId, walk.preload?.tabId].filter((id) => typeof id === "number");
