import { listen } from "./listen";

const MOMENT_MS = 3000;

let blurredAt = Number.NEGATIVE_INFINITY;

/** The browser's bubbles and previews take the keyboard from the page as they open. */
export const justBlurred = () => performance.now() - blurredAt < MOMENT_MS;

export function followFocus(): void {
  listen("blur", ({ target }) => {
    if (target === window) blurredAt = performance.now();
  });
}
