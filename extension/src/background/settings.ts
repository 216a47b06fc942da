import { ask, hostStatus } from "../shared/host";
import { cachedSettings, type Settings } from "../shared/settings";
import { afterMessage } from "./host";

/** Brings the cached settings up to date. While the host is away, the last copy stands. */
export async function refreshSettings(): Promise<void> {
  await ask("settings").catch(() => {});
}

export function startSettings(): void {
  afterMessage(["settings", "configure"], (settings) => cachedSettings.set(settings as Settings));
  afterMessage(["restore", "forget", "import_learned"], refreshSettings);
  hostStatus.watch(({ state }) => state === "ready" && refreshSettings());
  // To change them in another browser or a terminal, the user had to leave this browser.
  chrome.windows.onFocusChanged.addListener((windowId) => {
    if (windowId !== chrome.windows.WINDOW_ID_NONE) void refreshSettings();
  });
}
