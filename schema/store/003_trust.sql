-- `evidence` sums a site's events and its `folded` evidence, whose events are no longer kept.
CREATE TABLE trust_sites (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  rating INTEGER,
  evidence BLOB NOT NULL DEFAULT x'',
  folded BLOB NOT NULL DEFAULT x''
);
CREATE INDEX rated_sites ON trust_sites (rating) WHERE rating IS NOT NULL;

CREATE TABLE pages (
  id INTEGER PRIMARY KEY,
  site_id INTEGER NOT NULL REFERENCES trust_sites ON DELETE CASCADE,
  url TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL,
  last_at INTEGER NOT NULL
);
CREATE INDEX pages_by_site ON pages (site_id, last_at);

-- `id` is a hash of the sender's id. `kind` counts from 0 in the order of Table 1; 9 is a read.
CREATE TABLE events (
  page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
  id INTEGER NOT NULL,
  at INTEGER NOT NULL,
  kind INTEGER NOT NULL,
  ms INTEGER NOT NULL,
  depth REAL NOT NULL,
  PRIMARY KEY (page_id, id)
) WITHOUT ROWID;

-- Outlives folding and forgetting, so that an event which is sent again never counts again.
CREATE TABLE event_ids (id INTEGER PRIMARY KEY);

-- Times for which late events are turned away. The subject is 0 for every page, else a short hash
-- of a site or an address, so that what was forgotten is not named here.
CREATE TABLE blackouts (
  subject INTEGER NOT NULL,
  from_at INTEGER NOT NULL,
  to_at INTEGER NOT NULL
);
CREATE INDEX blackouts_by_subject ON blackouts (subject, to_at);

-- Has a row from the moment something is forgotten until its bytes are gone from every file.
CREATE TABLE scrubs_due (id INTEGER PRIMARY KEY);

-- New pages are indexed without a trigger, which would make FTS5 write to disk once for each.
CREATE VIRTUAL TABLE page_words USING fts5 (
  title, url, content = pages, content_rowid = id, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER page_removed AFTER DELETE ON pages BEGIN
  INSERT INTO page_words (page_words, rowid, title, url) VALUES ('delete', old.id, old.title, old.url);
END;
CREATE TRIGGER page_retitled AFTER UPDATE OF title ON pages BEGIN
  INSERT INTO page_words (page_words, rowid, title, url) VALUES ('delete', old.id, old.title, old.url);
  INSERT INTO page_words (rowid, title, url) VALUES (new.id, new.title, new.url);
END;
