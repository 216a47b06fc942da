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

export function startUpkeep(): void {
  chrome.alarms.onAlarm.addListener(({ name }) => name === ALARM && void keepUp());
  // The alarm may not outlast the browser's session, an update or being switched off. Listening for
  // the start of a session has the background run then, and so come through here.
  chrome.runtime.onStartup.addListener(() => {});
  void chrome.alarms
    .get(ALARM)
    .then((alarm) =>
      alarm ? undefined : chrome.alarms.create(ALARM, { delayInMinutes: 2, periodInMinutes: 15 }),
    );
}
