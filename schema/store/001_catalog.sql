-- Hosts keep the catalog, the settings and the learner in memory. A writer gives a revision a new
-- random value, so no rollback or restore can make an old copy look current.
CREATE TABLE revisions (
  inputs INTEGER NOT NULL,
  learning INTEGER NOT NULL
);
INSERT INTO revisions VALUES (random(), random());

CREATE TABLE settings (
  key TEXT PRIMARY KEY,
  json TEXT NOT NULL
) WITHOUT ROWID;

-- What happened to the store, kept until the user has read it.
CREATE TABLE notices (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  detail TEXT NOT NULL
);

-- The two without a name are the pools of unsorted sites: the user's own, and those of lists.
CREATE TABLE categories (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT UNIQUE COLLATE NOCASE
);
INSERT INTO categories (id) VALUES (1), (2);

-- The catalog is the rows that are listed and not blocked. History keeps the others.
CREATE TABLE sites (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE,
  url TEXT NOT NULL,
  title TEXT NOT NULL DEFAULT '',
  category_id INTEGER NOT NULL DEFAULT 1,
  listed INTEGER NOT NULL DEFAULT 1,
  blocked INTEGER NOT NULL DEFAULT 0,
  -- From the starter catalog or a public list, so feedback on it may reach a circle.
  public INTEGER NOT NULL DEFAULT 0,
  -- From the user's bookmarks, so it is never preloaded.
  bookmarked INTEGER NOT NULL DEFAULT 0,
  -- The primary subtag that its feed states, in lower case.
  language TEXT,
  failures INTEGER NOT NULL DEFAULT 0,
  rest_until INTEGER
);
CREATE INDEX sites_resting ON sites (rest_until) WHERE rest_until IS NOT NULL;

CREATE TABLE posts (
  site_id INTEGER NOT NULL REFERENCES sites ON DELETE CASCADE,
  url TEXT NOT NULL,
  title TEXT NOT NULL,
  published_at INTEGER NOT NULL,
  failed INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (site_id, url)
) WITHOUT ROWID;
