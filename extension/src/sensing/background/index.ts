import { startBookmarks } from "./bookmarks";
import { startContentScript } from "./content-script";
import { startDelivery } from "./delivery";
import { startDownloads } from "./downloads";
import { startForgetting } from "./forgetting";
import { startOmnibox } from "./omnibox";
import { startPageSignals } from "./page-signals";

export function startSensing(): void {
  startContentScript();
  startPageSignals();
  startDownloads();
  startBookmarks();
  startDelivery();
  startForgetting();
  startOmnibox();
}
