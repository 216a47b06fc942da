import type { Result } from "../../../shared/host";

type Day = Result<"overview">["days"][number];

/** Clicks per approval on the day and over its window; null where nothing was approved. */
export type DayOfClicks = Day & { clicks: number | null; trend: number | null };

/** Active days, so that a holiday does not empty the window. */
const WINDOW = 7;

function clicksOver(days: Day[]): number | null {
  const total = (field: "pages" | "approvals") => days.reduce((sum, day) => sum + day[field], 0);
  return total("approvals") > 0 ? total("pages") / total("approvals") : null;
}

export function clicksByDay(days: Day[]): DayOfClicks[] {
  return days.map((day, index) => ({
    ...day,
    clicks: clicksOver([day]),
    trend: clicksOver(days.slice(Math.max(0, index + 1 - WINDOW), index + 1)),
  }));
}

/** The last window, and as much of the first as does not overlap it. */
export function firstAndLatest(days: Day[]) {
  return {
    first: clicksOver(days.slice(0, -WINDOW).slice(0, WINDOW)),
    latest: clicksOver(days.slice(-WINDOW)),
  };
}
