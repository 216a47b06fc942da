-- What linked computers agree on. The values stay in their own tables. `kind` is 0 for a site,
-- 1 for a block, 2 for a search and 3 for an event.
CREATE TABLE link_items (
  kind INTEGER NOT NULL,
  key INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  writer INTEGER NOT NULL,
  forgotten INTEGER NOT NULL,
  -- The id of the site, the search or the event's page. NULL once it is removed.
  row INTEGER,
  -- The member whose records hold it. If that is this computer, `part` is the slot, or 0 for none yet.
  holder INTEGER NOT NULL,
  part INTEGER,
  PRIMARY KEY (kind, key)
) WITHOUT ROWID;
CREATE INDEX link_items_by_row ON link_items (kind, row);
CREATE INDEX link_items_by_part ON link_items (part) WHERE part IS NOT NULL;

-- What has changed here since the last sync. The triggers note nothing unless computers are linked.
CREATE TABLE link_changes (
  kind INTEGER NOT NULL,
  row INTEGER NOT NULL,
  event INTEGER NOT NULL DEFAULT 0,
  forgotten INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (kind, row, event)
) WITHOUT ROWID;

CREATE VIEW link AS SELECT share_events FROM circles WHERE kind = 1;

-- Inserting here notes a change once.
CREATE VIEW changed (kind, row, event) AS SELECT kind, row, event FROM link_changes;
CREATE TRIGGER change_noted INSTEAD OF INSERT ON changed BEGIN
  INSERT INTO link_changes (kind, row, event) VALUES (new.kind, new.row, new.event)
  ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER link_site_added AFTER INSERT ON sites WHEN EXISTS (SELECT 1 FROM link) BEGIN
  INSERT INTO changed VALUES (0, new.id, 0), (1, new.id, 0);
END;
CREATE TRIGGER link_site_removed AFTER DELETE ON sites WHEN EXISTS (SELECT 1 FROM link) BEGIN
  INSERT INTO changed VALUES (0, old.id, 0), (1, old.id, 0);
END;
-- A title or address from a feed is no change: it must not overrule the user on another computer.
CREATE TRIGGER link_site_changed
AFTER UPDATE OF name, listed, category_id, public, bookmarked, from_friends ON sites
WHEN EXISTS (SELECT 1 FROM link)
AND (new.name, new.listed, new.category_id, new.public, new.bookmarked, new.from_friends) !=
    (old.name, old.listed, old.category_id, old.public, old.bookmarked, old.from_friends) BEGIN
  INSERT INTO changed VALUES (0, new.id, 0);
END;
CREATE TRIGGER link_block_changed AFTER UPDATE OF blocked ON sites
WHEN EXISTS (SELECT 1 FROM link) AND new.blocked != old.blocked BEGIN
  INSERT INTO changed VALUES (1, new.id, 0);
END;
CREATE TRIGGER link_category_renamed AFTER UPDATE OF name ON categories
WHEN EXISTS (SELECT 1 FROM link) BEGIN
  INSERT INTO changed SELECT 0, id, 0 FROM sites WHERE category_id = new.id;
END;

CREATE TRIGGER link_view_added AFTER INSERT ON views WHEN EXISTS (SELECT 1 FROM link) BEGIN
  INSERT INTO changed VALUES (2, new.search_id, 0);
END;
CREATE TRIGGER link_view_removed AFTER DELETE ON views WHEN EXISTS (SELECT 1 FROM link) BEGIN
  INSERT INTO changed VALUES (2, old.search_id, 0);
END;
CREATE TRIGGER link_view_changed AFTER UPDATE ON views WHEN EXISTS (SELECT 1 FROM link) BEGIN
  INSERT INTO changed VALUES (2, old.search_id, 0), (2, new.search_id, 0);
  INSERT INTO changed SELECT 0, id, 0 FROM sites WHERE id = new.site_id AND from_friends;
END;

CREATE TRIGGER link_event_added AFTER INSERT ON events WHEN (SELECT share_events FROM link) BEGIN
  INSERT INTO changed VALUES (3, new.page_id, new.id);
END;
-- Events that go with their page are being folded, which is each computer's own affair.
CREATE TRIGGER link_event_removed AFTER DELETE ON events
WHEN EXISTS (SELECT 1 FROM link) AND EXISTS (SELECT 1 FROM pages WHERE id = old.page_id) BEGIN
  INSERT INTO changed VALUES (3, old.page_id, old.id);
END;
