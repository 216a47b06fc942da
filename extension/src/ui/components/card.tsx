import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  hint?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Card({ title, hint, actions, children }: Props) {
  return (
    <section class="card stack">
      <header class="row apart">
        <div class="grow">
          <h2>{title}</h2>
          {hint && <p class="hint">{hint}</p>}
        </div>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** The mathematics or the small print, one click away. */
export function Explanation({ title, paragraphs }: { title: string; paragraphs: string[] }) {
  return (
    <details>
      <summary>{title}</summary>
      <div class="stack tight hint">
        {paragraphs.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </details>
  );
}
