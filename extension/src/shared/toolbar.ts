// What passes between the floating toolbar and the background.
import type { Page } from "../generated/messages";
import type { Command } from "./commands";
import type { Result } from "./host";
import { stored } from "./stored";

/** No more than the toolbar shows, since it lives in a web page's process. */
export interface ToolbarView {
  site?: string;
  category?: string;
  reason?: Page["reason"];
  approved?: boolean;
  less?: boolean;
  blocked?: boolean;
  approval?: Result<"approve"> | null;
  canGoBack: boolean;
  onlyCategory?: string | null;
  notice?: string | null;
  takeFocus?: boolean;
}

export type FromToolbar =
  | { toolbar: "view" | "touched" | "dashboard" }
  | { toolbar: "command"; command: Command; byKeyboard: boolean };

export type ToToolbar =
  | { toolbar: "visible" | "focus" }
  /** Null on a page that is no longer Amble's. */
  | { toolbar: "show"; view: ToolbarView | null };

export const toolbarHidden = stored("local", "toolbarHidden", false);
