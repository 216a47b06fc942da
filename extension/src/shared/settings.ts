import type { Settings } from "../generated/messages";
import { stored } from "./stored";

export type { Settings };

/**
 * The host's settings as last seen; null until it has answered once. Change them with
 * `ask("configure", …)`. The background renews this copy then, and whenever the user comes back to
 * this browser, since another browser or the command line may have changed them.
 */
export const cachedSettings = stored<Settings | null>("local", "settings", null);

/** Whether the user has agreed, in this browser, to what the welcome page describes. */
export const consent = stored("local", "consent", false);
