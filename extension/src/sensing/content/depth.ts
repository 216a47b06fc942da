export function canScroll(box: Element): boolean {
  if (box.scrollHeight <= box.clientHeight) return false;
  return box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY);
}

/** Whether this box holds the page's content, rather than a menu or a sample of code. */
export function isMainBox(box: Element): boolean {
  return 2 * box.clientHeight >= innerHeight && 3 * box.clientWidth >= innerWidth;
}

/** The share of a box's content that lies above the bottom of its view. */
export function depthOf(box: Element, scrollTop = box.scrollTop): number {
  return Math.min(1, (Math.abs(scrollTop) + box.clientHeight) / Math.max(1, box.scrollHeight));
}

/** The share of the page that its first screen shows; unknown where a frame holds the content. */
export function firstScreenDepth(): number | undefined {
  const root = document.scrollingElement;
  if (root && canScroll(root)) return depthOf(root, 0);

  // Many apps keep the document still and scroll a box inside it.
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  if (middle?.matches("iframe, frame, embed, object")) return undefined;
  for (let box = middle; box; box = box.parentElement) {
    if (isMainBox(box) && canScroll(box)) return depthOf(box, 0);
  }
  return 1;
}
