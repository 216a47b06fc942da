/** The icon's hills and path, drawn wide. It fills its box, and is cut at the sides. */
export function Landscape() {
  return (
    <svg
      class="landscape"
      viewBox="0 0 2400 220"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle cx="1430" cy="84" r="58" fill="var(--sun)" />
      <path
        fill="var(--hill-far)"
        d="M0 110c200-50 380-50 560-10s300 10 440-20 260 10 400 30 240-40 420-40 380 70 580 30v120H0z"
      />
      <path
        fill="var(--hill-near)"
        d="M0 160c240-40 420 20 660 0s400-46 600-36 300 46 520 30 420-30 620 0v66H0z"
      />
      <path
        fill="var(--paper)"
        d="M1262 124c-50 8-92 16-86 28s92 12 84 28c-8 18-110 20-170 41h190c40-14 70-30 46-48s-116-16-120-26 36-15 74-22z"
      />
    </svg>
  );
}
