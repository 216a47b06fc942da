import { refreshSettings } from "../../background/settings";
import { PAGE_ACTS, type ToBackground } from "../signals";
import { record } from "./delivery";
import { noteAim } from "./downloads";
import { maySense } from "./policy";
import { sight, tellTopFrame } from "./tabs";

const DAY_MS = 86_400_000;

/** One number that the host refuses would hold up the whole outbox. */
const within = (value: number, most: number) => Math.min(Math.max(Number(value) || 0, 0), most);

async function receive(signal: ToBackground, sender: chrome.runtime.MessageSender) {
  const { tab, url = "" } = sender;
  switch (signal.type) {
    case "frame": {
      // An excluded site stays excluded inside another's page. A blank frame has only an origin.
      const frame = { url: url.startsWith("http") ? url : (sender.origin ?? ""), ambled: true };
      if (tab?.id && (await maySense(frame))) await tellTopFrame(tab.id, signal.observation);
      return;
    }
    case "attention":
      // Another browser may have paused or resumed sensing.
      void refreshSettings();
      return (await sight(tab, { url, title: "" }))?.ambled;
    case "read": {
      // Firefox no longer names the tab when this comes from one that is closing.
      if (tab?.incognito) return;
      const { page, ambled, ms, depth } = signal;
      const details = {
        ms: Math.round(within(ms, DAY_MS)),
        ...(depth !== undefined && { depth: within(depth, 1) }),
      };
      return record("read", { ...page, ambled }, details);
    }
    case "act": {
      const sighting = await sight(tab, signal.page);
      if (sighting && PAGE_ACTS.includes(signal.kind)) await record(signal.kind, sighting);
      return;
    }
    case "aim": {
      const sighting = await sight(tab, signal.page);
      if (sighting && (await maySense(sighting))) await noteAim(signal.aim, sighting);
      return;
    }
  }
}

export function startPageSignals(): void {
  chrome.runtime.onMessage.addListener((message, sender, respond) => {
    if (!message?.sensing) return false;
    void receive(message.sensing, sender).then(respond, () => respond());
    return true;
  });
}
