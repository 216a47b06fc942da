import { ask } from "../shared/host";
import { cachedSettings, type Settings } from "../shared/settings";
import { type Answer, refresh, useAsk } from "./answers";
import { toastErrors } from "./components/toast";
import { createSlot } from "./slot";

const settings = createSlot<Settings | null>(null);
cachedSettings.watch(settings.set);

export const useSettings = settings.use;

/** As `useSettings`, but checks with the host, and tells if it refuses. */
export function useCheckedSettings(): Answer<Settings> {
  return { value: useSettings() ?? undefined, error: useAsk("settings").error };
}

/** Shows the change at once, so that a second click builds on it, and takes it back if refused. */
export async function configure(values: Partial<Settings>) {
  const before = settings.get();
  settings.set(before && { ...before, ...values });
  try {
    settings.set(await ask("configure", { values }));
  } catch (error) {
    settings.set(before);
    throw error;
  } finally {
    refresh();
  }
}

/** A control's change handler for one setting. */
export function setter<Key extends keyof Settings>(key: Key) {
  return (value: Settings[Key]) => toastErrors(() => configure({ [key]: value }));
}
