// An extension that Chromium loads from its command line, as Debian's package and packaging/run have
// it do, counts as newly installed at every start, yet keeps its first background script for ever.
import { VERSION } from "../generated/version";
import { stored } from "../shared/stored";
import { openWelcome } from "./commands";

const welcomed = stored("local", "welcomed", false);

async function onInstalled(): Promise<void> {
  if (chrome.runtime.getManifest().version !== VERSION) {
    await chrome.tabs.create({ url: "/refresh.html", active: false });
  }
  if (await welcomed.get()) return;
  await openWelcome();
  await welcomed.set(true);
}

export function startInstalled(): void {
  chrome.runtime.onInstalled.addListener(onInstalled);
}
