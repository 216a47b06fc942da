import { type IconName, PATHS } from "../icon-paths";

export type { IconName };

/** Decoration only: whatever holds an icon gives the name. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
