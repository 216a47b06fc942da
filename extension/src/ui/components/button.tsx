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
  onClick: () => unknown;
  children?: ComponentChildren;
}

/** Ignores clicks while its action runs, so a double click counts once, and reports a failure. */
export function Button(props: Props) {
  const [busy, setBusy] = useState(false);
  const icon = props.look === "chip" && props.pressed ? "check" : props.icon;
  async function run() {
    if (busy) return;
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
