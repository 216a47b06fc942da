// Keeps a public page that Amble opened from sending its tab to a private address. The browser
// enforces the rules, since `webRequest` only learns of a redirect once it is under way.
import { isPrivate, PRIVATE_PATTERNS } from "../web/addresses";
import { onWalkChange, soon, tabsOf, visitIn, type Walk } from "./state";
import { isDead, type Visit } from "./visit";

type Condition = chrome.declarativeNetRequest.RuleCondition;

/** Rules for Amble's tab and for the preloaded one. */
const RULE_IDS = Array.from({ length: 2 * PRIVATE_PATTERNS.length }, (_, index) => index + 1);

function guardedRequests(tabId: number, visit: Visit): Condition[] {
  const publicUrls = visit.urls.filter((url) => !isPrivate(url));
  if (publicUrls.length === 0 || visit.touched || visit.progress === "dropped") return [];
  // Once the page is there, an address that the user types must get through.
  const byPage = { initiatorDomains: publicUrls.map((url) => new URL(url).hostname) };
  const loading = visit.progress === "asked" || isDead(visit);
  return PRIVATE_PATTERNS.map((regexFilter) => ({
    regexFilter,
    isUrlFilterCaseSensitive: true,
    resourceTypes: ["main_frame"],
    tabIds: [tabId],
    ...(!loading && byPage),
  }));
}

let inForce: string | undefined;

/** Makes the browser's rules match the walk. Await it before asking for a page. */
export async function updateGuard(walk: Walk): Promise<void> {
  const conditions = tabsOf(walk).flatMap((tabId) => {
    const visit = visitIn(walk, tabId);
    return visit ? guardedRequests(tabId, visit) : [];
  });
  const wanted = JSON.stringify(conditions);
  if (wanted === inForce) return;
  await chrome.declarativeNetRequest.updateSessionRules({
    removeRuleIds: RULE_IDS,
    addRules: conditions.map((condition, index) => ({
      id: index + 1,
      action: { type: "block" },
      condition,
    })),
  });
  inForce = wanted;
}

export function startGuard(): void {
  onWalkChange(soon(0, updateGuard));
}
