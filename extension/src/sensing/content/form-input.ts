import { withoutFragment } from "../signals";
import { innermostTarget, isField, isSecret } from "./fields";
import { listen } from "./listen";

/** Controls that are set rather than typed in. */
const CHOICES = /^(select|checkbox|radio|range|color|file|date|time|month|week)/;
/** The clipboard has its own event, and autofill is the browser's typing. */
const NOT_TYPING = /Paste|Cut|Replacement/;
const MOVING_KEYS = /^(Tab|Enter|Arrow)/;

/** Reports each field once for each page on which the user fills it in. */
export function senseFormInput(report: () => void): void {
  const filledAt = new WeakMap<Element, string>();
  // A page can swap the field or its own address at each key, so the user must have moved on too.
  let movedOn = true;
  let pressed: EventTarget[] = [];

  function fill(field: Element) {
    const page = withoutFragment(location.href);
    if (!movedOn || filledAt.get(field) === page || isSecret(field)) return;
    filledAt.set(field, page);
    movedOn = false;
    report();
  }

  listen("pointerdown", (event) => {
    pressed = event.composedPath();
    movedOn = true;
  });
  listen("keydown", (event) => {
    pressed = event.composedPath();
    movedOn ||= MOVING_KEYS.test(event.key);
  });
  // Unlike `input`, this does not fire for `execCommand`.
  listen("beforeinput", (event) => {
    const field = innermostTarget(event);
    if (field && isField(field) && !NOT_TYPING.test(event.inputType)) fill(field);
  });
  // A script's `click()` fires this too, so the user must have pressed on this very field.
  listen("input", (event) => {
    const field = event.composedPath()[0] as HTMLInputElement;
    if (!CHOICES.test(field.type)) return;
    if ([field, ...(field.labels ?? [])].some((it) => pressed.includes(it))) fill(field);
  });
}
