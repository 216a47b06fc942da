// Users with years of made-up history. Their stores are slow to make, so copies are kept.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "../../support/ambling.js";
import { DAY, MINUTE, ROOT, siteUrl, User } from "../../support/host.js";

const CATEGORIES = 40;
const SPAN = 1000 * DAY;
const KINDS = ["scroll", "read", "scroll", "read", "scroll", "copy", "form_input", "find"];
const RARE_KINDS = ["bookmark", "download", "save_picture", "print", "save_page"];

/** Draws from 0 to count - 1, small numbers far more often, as with words and sites. */
const skewed = (random, count) => Math.floor(count * random() ** 3);

/** The words of titles, commonest first. */
export const word = (rank) => `w${rank.toString(36)}ord`;

async function addEvents(user, count) {
  const random = seededRandom(count);
  const port = user.connect();
  for (let sent = 0; sent < count; ) {
    const events = [];
    // Five events to a page, and fifty to a site.
    for (; events.length < 1000 && sent < count; sent += 5) {
      const at = Math.round(user.now - SPAN * (1 - sent / count));
      const title = Array.from({ length: 6 }, () => word(skewed(random, 20_000))).join(" ");
      const url = `${siteUrl(skewed(random, count / 50))}posts/${sent}`;
      for (let i = 0; i < 5; i++) {
        const kinds = random() < 0.02 ? RARE_KINDS : KINDS;
        const kind = kinds[Math.floor(random() * kinds.length)];
        const ms = skewed(random, 10 * MINUTE);
        events.push({ id: String(sent + i), at, kind, url, title, ms, depth: random() });
      }
    }
    await port.ask("events", { events });
  }
}

// Written as rows, five pages to a search: playing them through the port would take minutes.
function addSearches(user, count, sites) {
  const sql = `BEGIN;
    INSERT INTO searches (id, lesson, last_at)
      SELECT value, value, ${user.now - DAY - SPAN} + value * ${Math.floor(SPAN / count)}
      FROM generate_series(1, ${count});
    INSERT INTO views (search_id, site_id, at, url, title, host, verdict, approved_url)
      SELECT searches.id, sites.id, last_at + page.value, sites.url || searches.id,
        'Post ' || searches.id, name, page.value = 5, iif(page.value = 5, sites.url || searches.id, NULL)
      FROM searches CROSS JOIN generate_series(1, 5) AS page CROSS JOIN sites
      WHERE sites.id = 1 + ((searches.id * 5 + page.value) * 2654435761 % 4294967296)
        % iif(page.value = 5, 300, ${sites});
    COMMIT;`;
  execFileSync("sqlite3", [join(user.home, "amble.db"), sql]);
}

function schemaDigest() {
  const folder = join(ROOT, "schema/store");
  const hash = createHash("sha256");
  for (const name of readdirSync(folder)) hash.update(readFileSync(join(folder, name)));
  return hash.digest("hex").slice(0, 8);
}

/** A new User whose history ends now. `user.home` can be handed to a browser. Dispose of it. */
export async function seasonedUser({ sites, events, searches }) {
  const user = new User();
  user.now = Date.now();
  const folder = join(ROOT, "tests/output/stores");
  const kept = join(folder, `${schemaDigest()}-${sites}-${events}-${searches}.db`);
  if (existsSync(kept)) {
    mkdirSync(user.home);
    copyFileSync(kept, join(user.home, "amble.db"));
  } else {
    await user.importSites(sites, CATEGORIES);
    await addEvents(user, events);
    addSearches(user, searches, sites);
    mkdirSync(folder, { recursive: true });
    await user.run("backup", kept);
  }
  // Has the learner take in the history.
  await user.ask("configure", { values: { learner: "amble" } });
  await user.disconnect();
  return user;
}
