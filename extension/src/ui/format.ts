import { describeError } from "../shared/host-error";
import { t } from "../shared/i18n";

const DAY_MS = 86_400_000;
export const locale = chrome.i18n.getUILanguage();

function numbers(options: Intl.NumberFormatOptions) {
  let formatter: Intl.NumberFormat | undefined;
  // Making a formatter takes milliseconds, and most screens need few of them.
  return (value: number) => {
    formatter ??= new Intl.NumberFormat(locale, options);
    return formatter.format(value);
  };
}

function dates(options: Intl.DateTimeFormatOptions) {
  let formatter: Intl.DateTimeFormat | undefined;
  return (at: number) => {
    formatter ??= new Intl.DateTimeFormat(locale, options);
    return formatter.format(at);
  };
}

const inUnit = (unit: string) => numbers({ style: "unit", unit, maximumFractionDigits: 0 });

export const formatCount = numbers({});
export const formatClicks = numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const formatScore = numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const formatTime = dates({ timeStyle: "short" });
export const formatMoment = dates({ dateStyle: "medium", timeStyle: "short" });
export const formatDate = dates({ dateStyle: "medium" });
export const formatFullDate = dates({ dateStyle: "full" });
/** For the host's days, which start at midnight UTC. */
export const formatUtcDay = dates({ month: "short", day: "numeric", timeZone: "UTC" });

const [seconds, minutes, hours] = [inUnit("second"), inUnit("minute"), inUnit("hour")];
const [kilobytes, megabytes] = [inUnit("kilobyte"), inUnit("megabyte")];

/** The least chance worth a figure. Most sites are below it, at the strategy's floor. */
export const LEAST_CHANCE = 0.001;
const percent = numbers({ style: "percent", maximumSignificantDigits: 2 });

export function formatChance(chance: number): string {
  return chance > 0 && chance < LEAST_CHANCE ? `<${percent(LEAST_CHANCE)}` : percent(chance);
}

export function formatDuration(ms: number): string {
  if (ms < 90_000) return seconds(ms / 1000);
  return ms < 5_400_000 ? minutes(ms / 60_000) : hours(ms / 3_600_000);
}

export function formatBytes(bytes: number): string {
  return bytes < 2e6 ? kilobytes(bytes / 1e3) : megabytes(bytes / 1e6);
}

/** "Today" or "Yesterday", else the date. */
export function formatRecentDay(at: number, otherwise = formatDate): string {
  const midnight = (time: number) => new Date(time).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(Date.now()) - midnight(at)) / DAY_MS);
  return [t("today"), t("yesterday")][daysAgo] ?? otherwise(at);
}

export function categoryName(name: string): string {
  return name || t("noCategory");
}

export function errorText(error: unknown): string {
  const text = describeError(error).message;
  return text.charAt(0).toUpperCase() + text.slice(1);
}
