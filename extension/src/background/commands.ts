// One way in for the floating toolbar, the popup and the shortcuts.
import { type Command, runCommand, tabState } from "../shared/commands";
import { reconnect } from "../shared/host";
import { describeError } from "../shared/host-error";
import { consent } from "../shared/settings";
import { flashBadge } from "./badge";
import { describeTab, tabOrActive } from "./tab-state";
import { focusToolbar, hasToolbar } from "./toolbar";
import { VERDICTS } from "./verdicts";
import { goNext, goPrevious } from "./walk/moves";
import { keepAmbling } from "./walk/presence";
import { type Walk, withWalk } from "./walk/state";

const DOUBLE_CLICK_MS = 250;

/** Kept at hand, so that a click does not wait for storage. */
let agreed = false;
let lastMove = { command: "", at: 0, running: false };

export async function openWelcome(): Promise<void> {
  await chrome.tabs.create({ url: "/welcome.html" });
}

async function attempt(task: (walk: Walk) => Promise<unknown>): Promise<void> {
  await reconnect();
  await withWalk(async (walk) => {
    walk.notice = null;
    await task(walk).catch((error) => {
      walk.notice = describeError(error).message;
      throw error;
    });
  });
}

async function move(command: "next" | "previous"): Promise<void> {
  const at = performance.now();
  const repeated = lastMove.running || at - lastMove.at < DOUBLE_CLICK_MS;
  if (command === lastMove.command && repeated) return;
  const thisMove = { command, at, running: true };
  lastMove = thisMove;
  await attempt(async (walk) => {
    walk.failures = 0;
    await (command === "next" ? goNext(walk) : goPrevious(walk));
    keepAmbling(walk);
  }).finally(() => {
    thisMove.running = false;
  });
}

async function run(command: Command, tabId?: number): Promise<void> {
  if (!agreed && !(await consent.get())) return openWelcome();
  if (command === "next" || command === "previous") return move(command);
  if (command === "toolbar") return focusToolbar(await tabOrActive(tabId));
  await attempt(async (walk) =>
    VERDICTS[command](await describeTab(walk, await tabOrActive(tabId)), walk),
  );
}

/** A shortcut has no button to show its outcome, so where no toolbar runs the action does. */
async function runShortcut(command: Command, tabId?: number): Promise<void> {
  const failed = await runCommand(command, tabId).catch(() => true);
  const tab = await tabOrActive();
  if (tab?.id === undefined || (await hasToolbar(tab.id))) return;
  // The popup explains what went wrong.
  if (failed) await chrome.action.openPopup().catch(() => {});
  else await flashBadge(tab.id, command);
}

export function startCommands(): void {
  consent.watch((value) => {
    agreed = value;
  });
  runCommand.serve(run);
  tabState.serve((tabId) => withWalk(async (walk) => describeTab(walk, await tabOrActive(tabId))));
  chrome.commands.onCommand.addListener((name, tab) => void runShortcut(name as Command, tab?.id));
}
