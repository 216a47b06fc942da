import { ask } from "../shared/host";
import { consent } from "../shared/settings";
import { refreshSettings } from "./settings";
import { fetchWhatIsDue } from "./web/fetcher";

const ALARM = "upkeep";

async function keepUp(): Promise<void> {
  if (!(await consent.get())) return;
  await Promise.allSettled([refreshSettings(), ask("circle_sync"), ask("maintain")]);
  await fetchWhatIsDue();
}

async function schedule(): Promise<void> {
  await chrome.alarms.create(ALARM, { delayInMinutes: 2, periodInMinutes: 15 });
}

export function startUpkeep(): void {
  chrome.alarms.onAlarm.addListener(({ name }) => name === ALARM && void keepUp());
  // Alarms may not outlast the browser's session or an update.
  chrome.runtime.onStartup.addListener(schedule);
  chrome.runtime.onInstalled.addListener(schedule);
}
