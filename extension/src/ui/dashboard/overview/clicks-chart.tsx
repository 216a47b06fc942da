import "uplot/dist/uPlot.min.css";
import { useLayoutEffect, useState } from "preact/hooks";
import uPlot from "uplot";
import { plural, t } from "../../../shared/i18n";
import { formatUtcDay } from "../../format";
import { createSlot } from "../../slot";
import { useWidth } from "../parts/use-width";
import type { DayOfClicks } from "./trend";

const HEIGHT = 220;
const LEVELS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const DAY_MS = 86_400_000;

// A canvas does not follow the style sheet, so it is drawn again when the theme changes.
const darkTheme = matchMedia("(prefers-color-scheme: dark)");
const isDark = createSlot(darkTheme.matches);
darkTheme.addEventListener("change", ({ matches }) => isDark.set(matches));

function options(width: number, onPoint: (index: number | null) => void): uPlot.Options {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string) => style.getPropertyValue(`--${name}`);
  const axis = {
    stroke: token("ink-soft"),
    font: `12px ${token("font-text")}`,
    ticks: { show: false },
  };
  return {
    width,
    height: HEIGHT,
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { size: 9 } },
    // Logarithmic, or one bad day would flatten all the others.
    scales: {
      x: { time: false },
      y: { distr: 3, range: (_plot, _least, most) => [1, 1.2 * Math.max(most, 2)] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: 70,
        grid: { show: false },
        incrs: [1, 2, 7, 14, 30, 60, 120, 365].map((days) => days * DAY_MS),
        values: (_plot, days) => days.map(formatUtcDay),
      },
      {
        ...axis,
        size: 36,
        splits: (_plot, _axis, _least, most) => LEVELS.filter((level) => level <= most),
        filter: (_plot, levels) => levels,
        grid: { stroke: token("line"), width: 1 },
      },
    ],
    series: [
      {},
      {
        stroke: token("chart-1"),
        fill: `${token("chart-1")}22`,
        width: 2.5,
        points: { show: false },
      },
      {
        stroke: token("chart-2"),
        paths: () => null,
        points: { show: true, size: 6, fill: token("chart-2") },
      },
    ],
    hooks: { setCursor: [(plot) => onPoint(plot.cursor.idx ?? null)] },
  };
}

export function ClicksChart({ days }: { days: DayOfClicks[] }) {
  const [box, width] = useWidth();
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const dark = isDark.use();
  useLayoutEffect(() => {
    if (!box.current || width === 0) return;
    const data: uPlot.AlignedData = [
      days.map(({ day }) => day),
      days.map(({ trend }) => trend),
      days.map(({ clicks }) => clicks),
    ];
    const plot = new uPlot(options(width, setPointedAt), data, box.current);
    return () => plot.destroy();
  }, [days, width, dark]);
  const pointed = days[pointedAt ?? -1];
  return (
    <div class="stack tight">
      <div
        ref={box}
        class="chart"
        style={{ height: HEIGHT }}
        role="img"
        aria-label={t("clicksChart")}
      />
      <ul class="legend">
        <li>
          <span class="dot" style={{ "--colour": "var(--chart-2)" }} />
          {t("clicksDaily")}
        </li>
        <li>
          <span class="dot line" style={{ "--colour": "var(--chart-1)" }} />
          {t("clicksTrend")}
        </li>
        {pointed && (
          <li class="pointed if-roomy">
            {formatUtcDay(pointed.day)}: {plural("pages", pointed.pages)},{" "}
            {plural("approvals", pointed.approvals)}
          </li>
        )}
      </ul>
    </div>
  );
}
