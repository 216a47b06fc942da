import type { SensedEvent } from "../../generated/messages";
import { ask, hostStatus } from "../../shared/host";
import { cleanPage } from "./address";
import * as outbox from "./outbox";
import { maySense, type Sighting } from "./policy";

const BATCH = 500;
const RETRY_ALARM = "outbox";

/** An event leaves the outbox only once acknowledged. The host counts a resent one once. */
async function drain() {
  for (;;) {
    const { events, remove } = await outbox.oldest(BATCH);
    if (events.length === 0) return;
    await ask("events", { events });
    await remove();
  }
}

function deliver(): Promise<unknown> {
  return navigator.locks.request("outbox", () =>
    // Unlike a timer, an alarm outlasts the background.
    drain().catch(() => chrome.alarms.create(RETRY_ALARM, { delayInMinutes: 1 })),
  );
}

/** The one way into the outbox. */
export async function record(
  kind: SensedEvent["kind"],
  sighting: Sighting,
  details: Partial<Pick<SensedEvent, "at" | "ms" | "depth">> = {},
): Promise<void> {
  const at = Date.now();
  const page = cleanPage(sighting);
  if (!page || !(await maySense(sighting))) return;
  await outbox.add({ id: crypto.randomUUID(), at, kind, ...page, ...details });
  await deliver();
}

export function startDelivery(): void {
  hostStatus.watch(({ state }) => state === "ready" && deliver());
  chrome.alarms.onAlarm.addListener(({ name }) => name === RETRY_ALARM && deliver());
}
