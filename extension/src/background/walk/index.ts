import { afterMessage } from "../host";
import { refuseDownloads } from "./downloads";
import { startGuard } from "./guard";
import { followNavigation } from "./navigation";
import { startPreload } from "./preload";
import { watchPresence } from "./presence";
import { watchRequests } from "./requests";
import { inBackground, type Walk } from "./state";

/** The trail may name pages that the host no longer knows. Amble's tab is left to the user. */
function endWalk(walk: Walk): void {
  Object.assign(walk, { tabId: null, trail: [], at: -1, approval: null } satisfies Partial<Walk>);
}

export function startWalk(): void {
  followNavigation();
  watchRequests();
  refuseDownloads();
  watchPresence();
  startGuard();
  startPreload();
  afterMessage(["forget", "restore"], () => inBackground(endWalk));
}
