// The host never opens a socket: it says what to fetch, and is handed the bytes.
import { ask } from "../../shared/host";
import { afterMessage } from "../host";
import { isAmbling, withWalk } from "../walk/state";
import { download, type Order, watchRedirects } from "./download";
import { checkNetwork, forgetWitnesses, noteAnswer } from "./network";

const PARALLEL = 4;

let running = 0;
let leasing = false;
let askedAgain = false;

/** Gives false where the fault may be the network's, so that nothing more is tried for now. */
async function carryOut(order: Order): Promise<boolean> {
  const outcome = await download(order);
  const { response, failure } = outcome;
  const answered = response ? response.status < 500 : failure === "too_large";
  if (answered) await noteAnswer(response?.url ?? order.url);
  const online = answered || (await checkNetwork()) === "up";
  await ask("fetched", { fetch: order.fetch, ...(online ? outcome : { failure: "offline" }) });
  return online;
}

async function run(order: Order): Promise<void> {
  running++;
  const goOn = await carryOut(order).catch(() => false);
  running--;
  if (goOn) void fetchWhatIsDue();
}

/** Fills the free places with due fetches. Each that ends well does so again, until none is due. */
export async function fetchWhatIsDue(): Promise<void> {
  askedAgain = leasing;
  if (leasing || running === PARALLEL) return;
  leasing = true;
  try {
    const ambling = await withWalk(isAmbling);
    const { fetches } = await ask("due_fetches", { limit: PARALLEL - running, ambling });
    for (const order of fetches) void run(order);
  } catch {
    // The host is away, which its status already says.
  } finally {
    leasing = false;
  }
  if (askedAgain) await fetchWhatIsDue();
}

/** Lets the page that was asked for have the processor first. */
const AFTER_NEXT_MS = 150;

export function startFetcher(): void {
  watchRedirects();
  afterMessage(["forget"], forgetWitnesses);
  afterMessage(["next", "show"], () => setTimeout(fetchWhatIsDue, AFTER_NEXT_MS));
  afterMessage(["subscribe", "import", "add_site", "add_starter"], () => void fetchWhatIsDue());
}
