// A page that fails is taken out of the search and replaced. Its site is blamed only once the
// network is known to work.
import { ask, type Request } from "../../shared/host";
import { describeError } from "../../shared/host-error";
import { t } from "../../shared/i18n";
import { checkNetwork, type Network } from "../web/network";
import { skip } from "./moves";
import { discardPreload } from "./preload";
import { currentVisit, inBackground, type Walk } from "./state";
import { isDead, type Visit } from "./visit";

export type Cause = Request<"page_failed">["cause"];

/** Dead pages in a row after which Amble stops skipping, by what is known of the network. */
const PATIENCE: Record<Network, number> = { up: 20, unknown: 5, down: 1 };

async function drop(walk: Walk, visit: Visit, cause: Cause, network: Network): Promise<void> {
  // The browser may have tried again and got through.
  if (visit.progress !== "failed") return;
  visit.progress = "dropped";
  walk.failures++;
  const { site, url } = visit.page;
  const view = walk.trail.find((shown) => shown === visit)?.page.view;
  if (visit === walk.preload?.visit) await discardPreload(walk);
  await ask("page_failed", { site, url, view, cause: network === "up" ? cause : "offline" });

  if (visit !== currentVisit(walk)) return;
  if (walk.failures < PATIENCE[network]) await skip(walk);
  else walk.notice = t(network === "up" ? "noticeAllDead" : "noticeOffline");
}

/** Marks a visit as failed, and deals with it after `graceMs` unless it has recovered. */
export function fail(visit: Visit, cause: Cause, graceMs = 0): void {
  if (isDead(visit)) return;
  visit.reports = {};
  visit.progress = visit.revisit ? "halted" : "failed";
  if (visit.revisit) return;
  setTimeout(async () => {
    const network = cause === "gone" ? "up" : await checkNetwork();
    inBackground((walk) =>
      drop(walk, visit, cause, network).catch((error) => {
        walk.notice = describeError(error).message;
      }),
    );
  }, graceMs);
}
