/** A few words over a bar that is filled to `share`, from 0 to 1. */
export function Measure({ text, share }: { text: string; share: number }) {
  return (
    <div class="measure hint">
      {text}
      <div class="bar slim">
        <span style={{ width: `${Math.max(share, 0) * 100}%` }} />
      </div>
    </div>
  );
}
