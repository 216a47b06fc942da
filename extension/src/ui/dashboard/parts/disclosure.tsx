import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** Details that cost nothing, and ask the host nothing, until they are opened. */
export function Disclosure({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
