import type { Observation } from "../signals";
import { send } from "./send";

/** Well within the quiet that ends a burst, so the top frame still sees a burst as one. */
const RELAY_EVERY_MS = 500;

const relayedAt = new Map<string, number>();

/** Passes an observation on to the top frame, thinning out those that come in streams. */
export function relayToPage(observation: Observation): void {
  const name = observation.type === "act" ? observation.kind : observation.type;
  if (name === "presence" || name === "scroll") {
    const now = performance.now();
    if (now - (relayedAt.get(name) ?? Number.NEGATIVE_INFINITY) < RELAY_EVERY_MS) return;
    relayedAt.set(name, now);
  }
  void send({ type: "frame", observation });
}
