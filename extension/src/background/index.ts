// The browser may stop the background at any moment and start it again for an event. So every
// listener is added at once, from here, and what must last is kept in storage.
import { startSensing } from "../sensing/background";
import { startHost } from "./host";
import { startSettings } from "./settings";

startHost();
startSettings();
startSensing();

chrome.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") void chrome.tabs.create({ url: "/welcome.html" });
});
