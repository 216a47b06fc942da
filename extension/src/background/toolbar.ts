// The background's half of the floating toolbar: puts it on Amble's pages and keeps it up to date.
import { COMMANDS, runCommand } from "../shared/commands";
import { hostStatus } from "../shared/host";
import { describeError } from "../shared/host-error";
import { cachedSettings } from "../shared/settings";
import {
  type FromToolbar,
  type ToolbarView,
  type ToToolbar,
  toolbarHidden,
} from "../shared/toolbar";
import { afterMessage } from "./host";
import { describeTab } from "./tab-state";
import { forTopFrame, type Navigation } from "./walk/navigation";
import {
  inBackground,
  isAmblesTab,
  onWalkChange,
  soon,
  tabsOf,
  visitIn,
  type Walk,
  withWalk,
} from "./walk/state";
import { isWebPage } from "./web/addresses";

/** Gives nothing where no toolbar runs. */
const tell = (tabId: number, message: ToToolbar): Promise<boolean | undefined> =>
  chrome.tabs.sendMessage(tabId, message, { frameId: 0 }).catch(() => undefined);

/** Whether a toolbar is in sight in a tab. */
export const hasToolbar = (tabId: number) => tell(tabId, { toolbar: "visible" });

/** Brings the toolbar back if it is hidden, and gives it the keyboard. */
export async function focusToolbar(tab: chrome.tabs.Tab | undefined): Promise<void> {
  await toolbarHidden.set(false);
  if (tab?.id !== undefined) await tell(tab.id, { toolbar: "focus" });
}

async function viewOfAmblesTab(walk: Walk, tabId: number): Promise<ToolbarView> {
  const { page, shown, approval, canGoBack, notice } = await describeTab(
    walk,
    await chrome.tabs.get(tabId),
  );
  return {
    site: page?.site,
    category: page?.category,
    reason: shown?.reason,
    approved: typeof page?.approved_view === "number",
    less: page?.less,
    blocked: page?.blocked,
    approval,
    canGoBack,
    notice,
  };
}

async function viewOf(walk: Walk, tabId: number): Promise<ToolbarView | null> {
  const common = { onlyCategory: (await cachedSettings.get())?.only_category };
  if (tabId === walk.preload?.tabId) {
    // Drawn as it will look once shown, so that nothing changes then.
    const { site, category, reason } = walk.preload.visit.page;
    return { ...common, site, category, reason, canGoBack: true };
  }
  if (!isAmblesTab(walk, tabId)) return null;
  const view = await viewOfAmblesTab(walk, tabId).catch((error) => ({
    canGoBack: true,
    notice: describeError(error).message,
  }));
  return { ...common, ...view, takeFocus: walk.byKeyboard };
}

let toldTabs: number[] = [];

async function updateToolbars(walk: Walk): Promise<void> {
  const tabs = tabsOf(walk);
  // A tab that has become the user's is told once more, so that its toolbar goes.
  for (const tabId of new Set([...tabs, ...toldTabs])) {
    void tell(tabId, { toolbar: "show", view: await viewOf(walk, tabId) });
  }
  toldTabs = tabs;
}

function inject(walk: Walk, { tabId, url }: Navigation): void {
  if (!visitIn(walk, tabId) || !isWebPage(url)) return;
  chrome.scripting
    .executeScript({ target: { tabId }, files: ["toolbar.js"], injectImmediately: true })
    .catch(() => {}); // Error pages, and PDFs in Firefox, take no scripts.
}

function noteTouch(walk: Walk, tabId: number): void {
  const visit = visitIn(walk, tabId);
  if (visit && visit.progress !== "asked") visit.touched = true;
  if (visit) walk.byKeyboard = false;
}

/** A toolbar runs in a web page's process, so it may act only in Amble's tab, and on that tab. */
async function obey(tabId: number, message: FromToolbar & { toolbar: "command" }): Promise<void> {
  const allowed = await withWalk((walk) => {
    if (!isAmblesTab(walk, tabId) || !COMMANDS.includes(message.command)) return false;
    walk.byKeyboard = message.byKeyboard;
    return true;
  });
  // A failure comes back as the view's notice.
  if (allowed) await runCommand(message.command, tabId).catch(() => {});
}

export function startToolbar(): void {
  const updateSoon = soon(20, updateToolbars);
  onWalkChange(updateSoon);
  hostStatus.onChange(updateSoon);
  cachedSettings.onChange(updateSoon);
  afterMessage(["approve", "unapprove", "less", "block", "move_site", "forget"], updateSoon);
  chrome.webNavigation.onCommitted.addListener(forTopFrame(inject));

  chrome.runtime.onMessage.addListener((message: FromToolbar, { tab, frameId }, respond) => {
    const tabId = tab?.id;
    if (!message?.toolbar || tabId === undefined || frameId !== 0) return false;
    if (message.toolbar === "command") void obey(tabId, message);
    if (message.toolbar === "touched") inBackground((walk) => noteTouch(walk, tabId));
    if (message.toolbar === "dashboard") void chrome.runtime.openOptionsPage();
    if (message.toolbar !== "view") return false;
    inBackground(async (walk) => respond(await viewOf(walk, tabId)));
    return true;
  });
}
