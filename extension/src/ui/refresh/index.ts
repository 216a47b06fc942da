// Replaces an outdated background script in Chromium, unseen. `chrome.runtime.reload()` would turn
// the extension off until the next start, unless the user is in developer mode.
import "../tokens.css";

async function replaceBackground(): Promise<"again" | "done"> {
  const outdated = await navigator.serviceWorker.getRegistration();
  if (outdated) {
    await outdated.unregister();
    // Registering from a page that it still controls would bring the old script back.
    return "again";
  }
  await navigator.serviceWorker.register("/background.js");
  await navigator.serviceWorker.ready;
  return "done";
}

replaceBackground().then(
  (next) => (next === "again" ? location.reload() : close()),
  () => close(),
);
