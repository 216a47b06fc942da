CREATE TABLE searches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  last_at INTEGER NOT NULL,
  -- Its place in the order of learning. NULL marks the one search in progress.
  lesson INTEGER UNIQUE,
  found_alone INTEGER NOT NULL DEFAULT 0,
  -- Approving put the site in the catalog, so Undo takes it out again.
  added_site INTEGER NOT NULL DEFAULT 0,
  -- Decides the draws after its first, so that any host can tell which sites are coming.
  seed INTEGER NOT NULL DEFAULT 0,
  -- Names it on all linked computers.
  link_key INTEGER NOT NULL DEFAULT (random())
);

CREATE TABLE views (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  search_id INTEGER NOT NULL REFERENCES searches ON DELETE CASCADE,
  site_id INTEGER NOT NULL REFERENCES sites,
  at INTEGER NOT NULL,
  url TEXT NOT NULL,
  title TEXT NOT NULL DEFAULT '',
  is_home INTEGER NOT NULL DEFAULT 0,
  -- The site's chance in the strategy when it was drawn.
  chance REAL NOT NULL DEFAULT 0,
  -- Where the page ended up after redirects, named as a site; its events make up the engagement.
  host TEXT NOT NULL,
  engagement REAL NOT NULL DEFAULT 0,
  -- 0 skipped, 1 approved, 2 less like this.
  verdict INTEGER NOT NULL DEFAULT 0,
  -- The page on screen at the approval, which may lie deeper than the one drawn.
  approved_url TEXT,
  approved_title TEXT,
  -- Next drew it here, on a site that was then public and not bookmarked, so friends may hear of it.
  shareable INTEGER NOT NULL DEFAULT 0,
  -- The user has stopped sharing its address and title.
  page_withheld INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX views_by_search ON views (search_id);
CREATE INDEX views_by_site ON views (site_id, url);
CREATE INDEX views_by_time ON views (at);
CREATE INDEX approvals_by_time ON views (at) WHERE verdict = 1;
CREATE INDEX approvals_by_url ON views (approved_url) WHERE verdict = 1;

-- A learner's state after a lesson. An imported one cannot be made again from the searches.
CREATE TABLE snapshots (
  learner TEXT NOT NULL,
  lesson INTEGER NOT NULL,
  imported INTEGER NOT NULL DEFAULT 0,
  cells BLOB NOT NULL,
  UNIQUE (learner, lesson)
);

-- What the user's circles add to a learner.
CREATE TABLE circle_cells (
  learner TEXT PRIMARY KEY,
  cells BLOB NOT NULL
);
