import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon";

interface Props {
  icon: IconName;
  title: string;
  text: string;
  /** The way forward. */
  children?: ComponentChildren;
}

export function Empty({ icon, title, text, children }: Props) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p class="soft">{text}</p>
      {children}
    </div>
  );
}
