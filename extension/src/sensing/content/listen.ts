import { isFirefox } from "../signals";

type Events = WindowEventMap & DocumentEventMap;

/** Aborted when sensing ends in this document, which removes every listener. */
export const lifetime = new AbortController();

// Capturing on the window hears an event before the page can stop it.
const OPTIONS = { capture: true, passive: true, signal: lifetime.signal };

/** Listens for events that the browser made, not `dispatchEvent`. Returns the way to stop. */
export function listen<Type extends keyof Events>(
  type: Type,
  handle: (event: Events[Type]) => void,
): () => void {
  const listener = (event: Event) => event.isTrusted && handle(event as Events[Type]);
  window.addEventListener(type, listener, OPTIONS);
  return () => window.removeEventListener(type, listener, OPTIONS);
}

/**
 * As `listen`, for events that a script can have the browser make: `print()` and `execCommand()`
 * give trusted ones. Those are dispatched while the script is still on the stack. In Firefox a
 * timer can call them with no frame of the page's, so callers need a second sign there.
 */
export function listenUnscripted<Type extends keyof Events>(
  type: Type,
  handle: (event: Events[Type]) => void,
): void {
  let scripted = true;
  const inspectStack = () => {
    // Firefox shows the page's frames beneath this one. Chromium hides them, but runs microtasks
    // between two listeners only when the stack is empty.
    scripted = !isFirefox || String(new Error().stack).trim().includes("\n");
    if (isFirefox) return;
    queueMicrotask(() => {
      scripted = false;
    });
  };
  window.addEventListener(type, inspectStack, OPTIONS);
  listen(type, (event) => scripted || handle(event));
}
