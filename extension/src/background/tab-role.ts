import { currentVisit, isAmblesTab, withWalk } from "./walk/state";

/** `ambled`: Amble opened it. `preload`: likewise, but the user has not seen it. */
export type TabRole = "own" | "ambled" | "preload";

export function tabRole(tabId: number, url: string): Promise<TabRole> {
  return withWalk((walk) => {
    if (tabId === walk.preload?.tabId) return "preload";
    if (isAmblesTab(walk, tabId) || tabId === walk.closedTabId) return "ambled";
    // A page still reports how long it was read after the user has left it for one of their own.
    const justLeft = tabId === walk.tabId && currentVisit(walk)?.urls.includes(url);
    return justLeft ? "ambled" : "own";
  });
}
