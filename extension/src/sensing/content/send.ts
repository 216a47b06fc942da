import type { ToBackground } from "../signals";
import { lifetime } from "./listen";

export async function send(signal: ToBackground): Promise<unknown> {
  try {
    return await chrome.runtime.sendMessage({ sensing: signal });
  } catch {
    // Chromium leaves this script running after the extension is updated or removed.
    if (!chrome.runtime?.id) lifetime.abort();
    return undefined;
  }
}
