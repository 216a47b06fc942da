// The browser's own commands: the clipboard, find and print.
import { isFirefox } from "../signals";
import { innermostTarget, isField, isSecret } from "./fields";
import { justBlurred } from "./focus";
import { listen, listenUnscripted } from "./listen";

const FIND_BAR_OPENS_MS = 1000;
const DEFERRED_PRINT_MS = 1000;

export function senseClipboard(report: () => void): void {
  let afterCommand = false;
  listen("keydown", ({ ctrlKey, metaKey, altKey, key }) => {
    afterCommand = ctrlKey || metaKey || altKey || /^(Delete|ContextMenu|F10)$/.test(key);
  });
  listen("pointerdown", ({ button, ctrlKey }) => {
    afterCommand = button !== 0 || ctrlKey;
  });
  // A script may copy only just after an ordinary click or key, and may never paste.
  const mayBeScripted = () => isFirefox && !afterCommand && navigator.userActivation.isActive;

  for (const type of ["copy", "cut", "paste"] as const) {
    listenUnscripted(type, (event) => {
      const target = innermostTarget(event);
      if (isSecret(target)) return;
      // These events also fire where there is nothing to copy, or nowhere to paste.
      if (type === "paste" ? isField(target) : hasSelection(target) && !mayBeScripted()) report();
    });
  }
}

function hasSelection(target: Element | undefined): boolean {
  const { selectionStart, selectionEnd } = (target ?? {}) as Partial<HTMLInputElement>;
  return selectionStart !== selectionEnd || getSelection()?.type === "Range";
}

function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const command = navigator.platform.startsWith("Mac") ? event.metaKey : event.ctrlKey;
  if (!command || event.altKey || event.shiftKey) return false;
  // On a layout without Latin letters, browsers go by the key's place.
  const pressed = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  return pressed.toUpperCase() === letter;
}

/** Only the key that opens the find bar reaches a page; nothing typed there does. */
export function senseFind(report: () => void): void {
  let opener: KeyboardEvent | undefined;
  listen("keydown", (event) => {
    if (isShortcut(event, "F")) report();
    // These open the bar only sometimes, which shows as the page losing the keyboard.
    const quickFind = isFirefox && /^['/]$/.test(event.key) && !isField(innermostTarget(event));
    opener = quickFind || event.key === "F3" ? event : undefined;
  });
  listen("blur", ({ target, timeStamp }) => {
    if (target !== window || !opener) return;
    if (!opener.defaultPrevented && timeStamp - opener.timeStamp < FIND_BAR_OPENS_MS) report();
    opener = undefined;
  });
}

export function sensePrint(report: () => void): void {
  let byKey = false;
  listen("keydown", (event) => {
    byKey = isShortcut(event, "P");
  });
  listenUnscripted("beforeprint", ({ timeStamp }) => {
    // A `print()` made while the page loads is put off until it has, and then looks unscripted.
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const loadedAt = load?.loadEventStart;
    const deferred = !loadedAt || timeStamp - loadedAt < DEFERRED_PRINT_MS;
    // Firefox's own command has just taken the keyboard for the preview; a script's has not.
    const mayBeScripted = isFirefox && (document.hasFocus() || !justBlurred());
    if (byKey || !(deferred || mayBeScripted)) report();
    byKey = false;
  });
}
