// Where the toolbar sits, the same on every page: from 0 to 1 across the room that it has.
import { stored } from "../shared/stored";

export interface Position {
  x: number;
  y: number;
}

export const savedPosition = stored<Position>("local", "toolbarPosition", { x: 0.5, y: 1 });

/** The gap to the window's edge, as in toolbar.css. */
const MARGIN = 16;
const KEY_STEP = 0.05;
const ARROWS: Record<string, Position> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const clamp = (value: number) => Math.min(1, Math.max(0, value));

/** Lets `grip` move `toolbar`, by dragging or by the arrow keys. Gives the way to place it. */
export function makeMovable(toolbar: HTMLElement, grip: HTMLElement): (to: Position) => void {
  let position: Position = { x: 0, y: 0 };
  let drag: { from: Position; pointer: Position } | undefined;

  function moveTo({ x, y }: Position) {
    position = { x: clamp(x), y: clamp(y) };
    toolbar.style.setProperty("--x", String(position.x));
    toolbar.style.setProperty("--y", String(position.y));
    toolbar.classList.toggle("high", position.y < 0.5);
  }

  grip.addEventListener("pointerdown", (event) => {
    grip.setPointerCapture(event.pointerId);
    drag = { from: position, pointer: { x: event.clientX, y: event.clientY } };
  });
  grip.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!drag) return;
    const room = (window: number, own: number) => Math.max(1, window - own - 2 * MARGIN);
    moveTo({
      x: drag.from.x + (clientX - drag.pointer.x) / room(innerWidth, toolbar.offsetWidth),
      y: drag.from.y + (clientY - drag.pointer.y) / room(innerHeight, toolbar.offsetHeight),
    });
  });
  grip.addEventListener("lostpointercapture", () => {
    drag = undefined;
    void savedPosition.set(position);
  });
  grip.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveTo({ x: position.x + KEY_STEP * arrow.x, y: position.y + KEY_STEP * arrow.y });
  });
  grip.addEventListener("keyup", ({ key }) => key in ARROWS && savedPosition.set(position));

  return moveTo;
}
