// What the two halves of sensing say to each other. A frame's signals go through the background
// to the tab's top frame, which alone knows the page and merges what belongs to one act.

/** The events that show in a page. The others show only in the browser's own lists. */
export const PAGE_ACTS = ["copy", "find", "form_input", "print", "scroll"] as const;
export type PageAct = (typeof PAGE_ACTS)[number];

/** A page as the browser shows it, before its address is cleaned. */
export interface Page {
  url: string;
  title: string;
}

/** What the user pressed on, and so may be about to download. */
export interface Aim {
  /** The address of the document that holds it. */
  from: string;
  file?: string;
  picture?: string;
}

/** Something that the user did in one document. */
export type Observation =
  { type: "presence" } | { type: "act"; kind: PageAct } | { type: "aim"; aim: Aim };

export type ToBackground =
  | { type: "frame"; observation: Observation }
  /** A stretch of attention begins. The answer is whether Amble opened the page. */
  | { type: "attention" }
  | { type: "read"; page: Page; ambled: boolean; ms: number; depth?: number }
  | { type: "act"; page: Page; kind: PageAct }
  | { type: "aim"; page: Page; aim: Aim };

/** `probe` is answered with a `PageState`. */
export type ToContent = Observation | { type: "probe" } | { type: "stop" };

export interface PageState {
  /** The page has the keyboard, or had it a moment ago. */
  focused: boolean;
  contentType: string;
}

export const withoutFragment = (url: string) => url.replace(/#.*/s, "");

/** Enough of an address to know it again: a `data:` address can run to megabytes. */
export const fingerprint = (url: string) => withoutFragment(url.slice(0, 500));

export const isFirefox = chrome.runtime.getURL("").startsWith("moz-extension:");
