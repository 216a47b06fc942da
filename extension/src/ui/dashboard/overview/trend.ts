import type { Result } from "../../../shared/host";

type Day = Result<"overview">["days"][number];

/** Clicks per approval on the day and over its window; null where nothing was approved. */
export type DayOfClicks = Day & { clicks: number | null; trend: number | null };

/** Active days, so that a holiday does not empty the window. */
const WINDOW = 7;
const FEW = 5;

const total = (days: Day[], field: "pages" | "approvals") =>
  days.reduce((sum, day) => sum + day[field], 0);

function clicksOver(days: Day[]): number | null {
  const approvals = total(days, "approvals");
  return approvals > 0 ? total(days, "pages") / approvals : null;
}

export function clicksByDay(days: Day[]): DayOfClicks[] {
  return days.map((day, index) => ({
    ...day,
    clicks: clicksOver([day]),
    trend: clicksOver(days.slice(Math.max(0, index + 1 - WINDOW), index + 1)),
  }));
}

/**
 * Clicks per approval over the days that brought the first few approvals, and over the last window
 * after them. Until there are enough approvals for both, there is no `first`.
 */
export function firstAndLatest(days: Day[]) {
  const split = 1 + days.findIndex((_, last) => total(days.slice(0, last + 1), "approvals") >= FEW);
  const recent = days.slice(split).slice(-WINDOW);
  return split > 0 && total(recent, "approvals") >= FEW
    ? { first: clicksOver(days.slice(0, split)), latest: clicksOver(recent) }
    : { first: null, latest: clicksOver(days.slice(-WINDOW)) };
}
