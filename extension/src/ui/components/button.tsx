import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./icon";
import { toastErrors } from "./toast";

interface Props {
  /** Class names from controls.css, such as "primary large". */
  look?: string;
  icon?: IconName;
  /** The name for screen readers and the tooltip, where the text says too little. */
  label?: string;
  pressed?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  /** Takes each click of a quick series, as for turning pages. */
  repeats?: boolean;
  onClick: () => unknown;
  children?: ComponentChildren;
}

/** Counts a double click once, shows that its action is running, and reports a failure. */
export function Button(props: Props) {
  const [busy, setBusy] = useState(false);
  const icon = props.look === "chip" && props.pressed ? "check" : props.icon;
  async function run({ detail: clicks }: MouseEvent) {
    // By the second click, another row's button may have moved under the pointer.
    if (busy || (clicks > 1 && !props.repeats)) return;
    setBusy(true);
    await toastErrors(props.onClick);
    setBusy(false);
  }
  return (
    <button
      type="button"
      class={`button ${props.look ?? ""}`}
      title={props.label}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      aria-busy={busy}
      disabled={props.disabled}
      onClick={run}
    >
      {icon && <Icon name={icon} />}
      {props.children}
    </button>
  );
}
