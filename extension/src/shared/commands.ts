import type { Shown } from "../generated/messages";
import { backgroundCall } from "./calls";
import type { Result } from "./host";

/**
 * `undo` takes an approval back. `less`, `block` and `stay` (in this page's category) each have an
 * opposite, so that a double click counts once. `toolbar` brings back the floating toolbar.
 */
export const COMMANDS = [
  "next",
  "previous",
  "approve",
  "undo",
  "less",
  "unless",
  "block",
  "unblock",
  "stay",
  "roam",
  "toolbar",
] as const;

export type Command = (typeof COMMANDS)[number];

/** What the popup and the floating toolbar show for one tab. */
export interface TabState {
  /** What the host knows of the page; null where the tab shows no web page. */
  page: (Result<"page_state"> & { url: string; title: string }) | null;
  /** The draw that led here; null on a page that the user found alone. `less` needs one. */
  shown: Shown | null;
  /** How the site's chance moved, if this page has just been approved. */
  approval: Result<"approve"> | null;
  canGoBack: boolean;
  /** The category that Next is staying in. */
  onlyCategory: string | null;
  toolbarHidden: boolean;
  /** Why the latest command, or the page that it opened, came to nothing. */
  notice: string | null;
}

/**
 * Runs a command for a tab, by default the active one, and rejects with a `HostError` whose message
 * can be shown. Before `consent`, every command opens the welcome page instead.
 */
export const runCommand = backgroundCall<[command: Command, tabId?: number], void>("command");

/** The state of a tab, by default the active one. */
export const tabState = backgroundCall<[tabId?: number], TabState>("tabState");
