import { stored } from "../shared/stored";

const roles = stored<{ tabId?: number; preloadTabId?: number }>("session", "tabRoles", {});

/** `ambled`: Amble opened it. `preload`: likewise, but the user has not seen it. */
export type TabRole = "own" | "ambled" | "preload";

export async function tabRole(tabId: number): Promise<TabRole> {
  const known = await roles.get();
  if (tabId === known.preloadTabId) return "preload";
  return tabId === known.tabId ? "ambled" : "own";
}
