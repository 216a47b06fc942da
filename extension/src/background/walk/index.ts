import { startGuard } from "./guard";
import { followNavigation } from "./navigation";
import { startPreload } from "./preload";
import { watchPresence } from "./presence";
import { watchRequests } from "./requests";

export function startWalk(): void {
  followNavigation();
  watchRequests();
  watchPresence();
  startGuard();
  startPreload();
}
