import type { ComponentChildren } from "preact";
import { Icon } from "./icon";

interface Props {
  tone?: "good" | "bad";
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Banner({ tone, action, children }: Props) {
  return (
    <div class={`banner ${tone ?? ""}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={tone === "good" ? "check" : "warning"} />
      <div class="grow">{children}</div>
      {action}
    </div>
  );
}
