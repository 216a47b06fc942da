import { cachedSettings, consent } from "../../shared/settings";
import { isExcluded } from "./exclusions";

/** A page on which the user did something. It is held only in memory, as it is not yet cleaned. */
export interface Sighting {
  url: string;
  title: string;
  /** Whether Amble opened it. */
  ambled: boolean;
}

/** The settings, where the user has agreed in this browser to some sensing. */
export async function agreedSettings() {
  const [agreed, settings] = await Promise.all([consent.get(), cachedSettings.get()]);
  const senses = settings?.sensing === "all" || settings?.sensing === "ambled";
  return agreed && senses ? settings : undefined;
}

export async function maySense({ url, ambled }: Omit<Sighting, "title">): Promise<boolean> {
  const settings = await agreedSettings();
  if (!settings || settings.paused || isExcluded(url, settings.excluded)) return false;
  return ambled || settings.sensing === "all";
}

export function onPolicyChange(listener: () => void): void {
  consent.onChange(listener);
  cachedSettings.onChange(listener);
}
