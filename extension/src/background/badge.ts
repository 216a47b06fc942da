// The browser's own toolbar button, which is there on error pages and PDFs too.
import type { Command } from "../shared/commands";
import { describeProblem, hostStatus } from "../shared/host";
import { t } from "../shared/i18n";
import { inBackground, onWalkChange, type Walk } from "./walk/state";

const FLASH_MS = 3000;
/** The light theme's --moss and --danger. */
const DONE_COLOUR = "#2f6647";
const PROBLEM_COLOUR = "#a62b2b";

const MARKS: Partial<Record<Command, string>> = { approve: "♥", undo: "↶", less: "−", block: "×" };

/** Marks the outcome of a command for a moment. */
export async function flashBadge(tabId: number, command: Command): Promise<void> {
  const text = MARKS[command];
  if (!text) return;
  await chrome.action.setBadgeBackgroundColor({ tabId, color: DONE_COLOUR });
  await chrome.action.setBadgeText({ tabId, text });
  // Null hands the tab back to the badge that all tabs share.
  const clear = () => chrome.action.setBadgeText({ tabId, text: null as never }).catch(() => {});
  setTimeout(clear, FLASH_MS);
}

let shownProblem: string | null | undefined;

async function showProblem(walk: Walk): Promise<void> {
  const { state } = await hostStatus.get();
  const problem =
    state === "ready" || state === "connecting" ? walk.notice : describeProblem(state);
  if (problem === shownProblem) return;
  shownProblem = problem;
  void chrome.action.setBadgeBackgroundColor({ color: PROBLEM_COLOUR });
  void chrome.action.setBadgeText({ text: problem ? "!" : "" });
  void chrome.action.setTitle({ title: problem ?? t("extensionName") });
}

export function startBadge(): void {
  const update = () => inBackground(showProblem);
  hostStatus.watch(update);
  onWalkChange(update);
}
