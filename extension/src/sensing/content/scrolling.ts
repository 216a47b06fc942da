import { canScroll } from "./depth";
import { innermostTarget, isField } from "./fields";
import { listen } from "./listen";

const SCROLLING_KEYS = /^(Arrow(Up|Down)|Page(Up|Down)|Home|End| )$/;
/** Smooth scrolling goes on for a while after the gesture. */
const GLIDE_MS = 1000;
/** A scroll bar may lie over the content's edge. */
const SCROLL_BAR_PX = 16;

function isOnScrollBar(event: PointerEvent): boolean {
  const [box] = event.composedPath();
  if (!(box instanceof Element) || !canScroll(box)) return false;
  return event.offsetX < 0 || event.offsetX > box.clientWidth - SCROLL_BAR_PX;
}

/** Reports each step of scrolling that follows a gesture for it: a script's looks the same. */
export function senseScrolling(report: (box: Element) => void): void {
  let gestureAt = 0;
  let dragging = false;
  let stopListening: (() => void) | undefined;

  function onScroll({ target }: Event) {
    if (dragging || performance.now() - gestureAt < GLIDE_MS) {
      const box = target instanceof Element ? target : document.scrollingElement;
      if (box) report(box);
    } else {
      stopListening?.();
      stopListening = undefined;
    }
  }

  function onGesture() {
    gestureAt = performance.now();
    stopListening ??= listen("scroll", onScroll);
  }

  listen("wheel", ({ ctrlKey }) => ctrlKey || onGesture());
  listen("touchmove", onGesture);
  listen("keydown", (event) => {
    if (SCROLLING_KEYS.test(event.key) && !isField(innermostTarget(event))) onGesture();
  });
  listen("pointerdown", (event) => {
    dragging = isOnScrollBar(event);
    if (dragging) onGesture();
  });
  listen("pointerup", () => {
    if (dragging) onGesture();
    dragging = false;
  });
}
