import { beforeMessage } from "../../background/host";
import type { Request } from "../../shared/host";
import { dropPending } from "./downloads";
import { type Held, isExcluded, isForgotten } from "./exclusions";
import * as outbox from "./outbox";
import { agreedSettings, onPolicyChange } from "./policy";

async function drop(matches: (held: Held) => boolean) {
  await dropPending(matches);
  await outbox.removeWhere(matches);
}

async function dropWhatMayNotWait() {
  const settings = await agreedSettings();
  await drop(({ url }) => !settings || isExcluded(url, settings.excluded));
}

export function startForgetting(): void {
  // Before the host is asked, so that this much is done even while it is away.
  beforeMessage("forget", (what) => drop((held) => isForgotten(held, what as Request<"forget">)));
  onPolicyChange(dropWhatMayNotWait);
}
