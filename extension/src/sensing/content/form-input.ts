import { withoutFragment } from "../signals";
import { innermostTarget, isField, isSecret } from "./fields";
import { listen, listenUnscripted } from "./listen";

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

  function fill(field: Element) {
    const page = withoutFragment(location.href);
    if (!movedOn || filledAt.get(field) === page || isSecret(field)) return;
    filledAt.set(field, page);
    movedOn = false;
    report();
  }

  listen("pointerdown", () => {
    movedOn = true;
  });
  listen("keydown", ({ key }) => {
    movedOn ||= MOVING_KEYS.test(key);
  });
  // Unlike `input`, this does not fire for `execCommand`.
  listen("beforeinput", (event) => {
    const field = innermostTarget(event);
    if (field && isField(field) && !NOT_TYPING.test(event.inputType)) fill(field);
  });
  listenUnscripted("input", (event) => {
    const field = innermostTarget(event);
    if (field && CHOICES.test((field as HTMLInputElement).type)) fill(field);
  });
}
