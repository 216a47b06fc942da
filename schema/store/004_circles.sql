-- `kind` is 0 for friends and 1 for the user's own computers.
CREATE TABLE circles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  public_id BLOB NOT NULL UNIQUE,
  kind INTEGER NOT NULL,
  name TEXT NOT NULL,
  folder TEXT NOT NULL,
  -- Of this member's own key pair.
  seed BLOB NOT NULL,
  -- The circle's keys end to end, the one in force first.
  keys BLOB NOT NULL,
  member_name TEXT NOT NULL,
  share_events INTEGER NOT NULL,
  -- The first day that friends get.
  since INTEGER NOT NULL,
  -- The state of the history from which all days were last made.
  built_from INTEGER,
  last_sync INTEGER,
  error TEXT
);

-- `sharing` gets a new random value when a page is shared or anything is forgotten. `digested` is
-- the state of the store from which the circle cells were made, and NULL once records have changed.
CREATE TABLE circle_revisions (
  sharing INTEGER NOT NULL,
  digested INTEGER
);
INSERT INTO circle_revisions VALUES (random(), NULL);

-- The user is one of them.
CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
  key TEXT NOT NULL,
  is_self INTEGER NOT NULL,
  name TEXT NOT NULL,
  -- Has the key in force.
  admitted INTEGER NOT NULL,
  -- Has records in the folder.
  present INTEGER NOT NULL,
  muted INTEGER NOT NULL,
  likeness REAL,
  -- Of their shelf when it was last listed.
  stamp TEXT NOT NULL,
  UNIQUE (circle_id, key)
);

CREATE VIEW heard_friends AS
SELECT members.id FROM members JOIN circles ON circles.id = circle_id
WHERE kind = 0 AND admitted AND present AND NOT muted AND NOT is_self;

-- The files that have been dealt with. One with a problem is read again when its stamp changes.
CREATE TABLE circle_files (
  member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  name TEXT NOT NULL,
  stamp TEXT NOT NULL,
  problem TEXT,
  PRIMARY KEY (member_id, name)
) WITHOUT ROWID;
CREATE INDEX files_set_aside ON circle_files (member_id) WHERE problem IS NOT NULL;

-- The moves to a new key that were followed. The user's own keep their file, to write it again.
CREATE TABLE circle_moves (
  circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
  secret BLOB NOT NULL,
  file TEXT,
  bytes BLOB,
  PRIMARY KEY (circle_id, secret)
);

-- The revision that stands for each slot. It outlasts its contents, so that no replay can succeed.
CREATE TABLE circle_records (
  id INTEGER PRIMARY KEY,
  member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  slot INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  -- A hash of the file, or for the user's own, of the contents. NULL once it has to be read or
  -- written again.
  digest INTEGER,
  -- Of the user's own: its file, and whether what it was made from may have changed.
  file TEXT NOT NULL DEFAULT '',
  due INTEGER NOT NULL DEFAULT 0,
  searches INTEGER NOT NULL DEFAULT 0,
  views BLOB NOT NULL DEFAULT x'',
  UNIQUE (member_id, slot)
);
CREATE INDEX records_due ON circle_records (member_id) WHERE due;

-- Here and in `views` above, a site is the hash of its name, so a forgotten one is not named.
CREATE TABLE friend_scores (
  site INTEGER NOT NULL,
  record_id INTEGER NOT NULL REFERENCES circle_records ON DELETE CASCADE,
  score REAL NOT NULL,
  PRIMARY KEY (site, record_id)
) WITHOUT ROWID;
CREATE INDEX scores_by_record ON friend_scores (record_id);

CREATE TABLE friend_pages (
  id INTEGER PRIMARY KEY,
  record_id INTEGER NOT NULL REFERENCES circle_records ON DELETE CASCADE,
  -- The site that Next drew, and the one that the address is on.
  site TEXT NOT NULL,
  host TEXT NOT NULL,
  url TEXT NOT NULL,
  title TEXT NOT NULL
);
CREATE INDEX friend_pages_by_record ON friend_pages (record_id);

CREATE VIRTUAL TABLE friend_words USING fts5 (
  title, url, content = friend_pages, content_rowid = id, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER friend_page_added AFTER INSERT ON friend_pages BEGIN
  INSERT INTO friend_words (rowid, title, url) VALUES (new.id, new.title, new.url);
END;
CREATE TRIGGER friend_page_removed AFTER DELETE ON friend_pages BEGIN
  INSERT INTO friend_words (friend_words, rowid, title, url)
  VALUES ('delete', old.id, old.title, old.url);
END;

-- The hashes of the sites that friends put in the catalog, so that one the user removes stays out.
CREATE TABLE friend_offers (site INTEGER PRIMARY KEY);

-- A friend's site becomes the user's own when they file it, or import it themselves.
CREATE TRIGGER friend_site_claimed AFTER UPDATE OF category_id, public, bookmarked ON sites
WHEN new.from_friends AND (new.category_id != old.category_id OR new.public OR new.bookmarked) BEGIN
  UPDATE sites SET from_friends = 0 WHERE id = new.id;
END;
CREATE TRIGGER friend_site_imported AFTER INSERT ON source_sites BEGIN
  UPDATE sites SET from_friends = 0 WHERE id = new.site_id AND from_friends;
END;

-- The pages that the user shares on purpose.
CREATE TABLE shared_pages (
  url TEXT PRIMARY KEY,
  site TEXT NOT NULL,
  host TEXT NOT NULL,
  title TEXT NOT NULL,
  at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX shared_pages_by_time ON shared_pages (at);
