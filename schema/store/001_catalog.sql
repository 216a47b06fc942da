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
  -- Empty while none is known. A site whose url is its feed has no page to show yet.
  feed TEXT NOT NULL DEFAULT '',
  -- Its name and url are guessed from its feed's address, until the feed has been read.
  provisional INTEGER NOT NULL DEFAULT 0,
  -- A source brought it and the user has not filed it, so it may go when its sources do.
  imported INTEGER NOT NULL DEFAULT 0,
  -- Only friends' records brought it, so it may go when they do.
  from_friends INTEGER NOT NULL DEFAULT 0,
  -- The primary subtag that its feed states, in lower case.
  language TEXT,
  failures INTEGER NOT NULL DEFAULT 0,
  rest_until INTEGER
);
CREATE INDEX sites_resting ON sites (rest_until) WHERE rest_until IS NOT NULL;
CREATE INDEX sites_unlisted ON sites (id) WHERE NOT listed;
CREATE INDEX sites_by_feed ON sites (feed) WHERE feed != '';
CREATE INDEX sites_without_page ON sites (id) WHERE url = feed;

CREATE TABLE posts (
  site_id INTEGER NOT NULL REFERENCES sites ON DELETE CASCADE,
  url TEXT NOT NULL,
  title TEXT NOT NULL,
  published_at INTEGER NOT NULL,
  failed INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (site_id, url)
) WITHOUT ROWID;

-- An import or a subscription. `key` finds it again: a list's key or address, or a file's hash.
CREATE TABLE sources (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- 0 the starter catalog, 1 a file, 2 bookmarks, 3 a list on the web.
  kind INTEGER NOT NULL,
  key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  public INTEGER NOT NULL,
  at INTEGER NOT NULL
);

CREATE TABLE source_sites (
  source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  -- A list may come in several files: this is the file's row in `fetches`, and otherwise 0.
  part INTEGER NOT NULL,
  site_id INTEGER NOT NULL REFERENCES sites ON DELETE CASCADE,
  -- The pool that the source took a known site from, for undoing it.
  former_category_id INTEGER,
  PRIMARY KEY (site_id, source_id, part)
) WITHOUT ROWID;

-- Bookmarked sites that join the catalog if a public feed is found.
CREATE TABLE waiting_sites (
  id INTEGER PRIMARY KEY,
  source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  name TEXT NOT NULL,
  url TEXT NOT NULL,
  title TEXT NOT NULL,
  category TEXT NOT NULL,
  UNIQUE (source_id, name)
);

-- What the browser is asked to fetch. Each row serves one of four owners, and goes with it.
CREATE TABLE fetches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  source_id INTEGER REFERENCES sources ON DELETE CASCADE,
  waiting_id INTEGER UNIQUE REFERENCES waiting_sites ON DELETE CASCADE,
  site_id INTEGER UNIQUE REFERENCES sites ON DELETE CASCADE,
  trust_site_id INTEGER UNIQUE REFERENCES trust_sites ON DELETE CASCADE,
  url TEXT NOT NULL,
  -- 0 a home page, 1 a feed that has not been read yet, 2 a feed or list that has.
  stage INTEGER NOT NULL,
  etag TEXT NOT NULL DEFAULT '',
  modified TEXT NOT NULL DEFAULT '',
  failures INTEGER NOT NULL DEFAULT 0,
  error TEXT,
  -- NULL when nothing more is to be fetched.
  due_at INTEGER
);
CREATE INDEX fetches_by_source ON fetches (source_id) WHERE source_id IS NOT NULL;
