-- Version 4 of the database: pupils hand in figures of their own, and a pack can be for only some pupils.

-- The JSON of the pupils who get the pack, or NULL if everyone does.
ALTER TABLE packs ADD COLUMN audience TEXT;
-- Every poll lists a class's packs. Without this index it would read through each zip to reach the audience.
CREATE INDEX packs_by_class ON packs (class, id, title, edition_id, edition, audience);

-- A counter that goes up with each change to the class's rows in `hand_ins`.
ALTER TABLE classes ADD COLUMN gallery_revision INTEGER NOT NULL DEFAULT 0;

-- The figures that pupils have handed in.
CREATE TABLE hand_ins (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  class INTEGER NOT NULL,
  -- A hash of how the pieces lie, by which a figure that is handed in twice is kept once.
  arrangement BLOB NOT NULL,
  -- The figure and its title, as a puzzle's text code.
  puzzle TEXT NOT NULL,
  UNIQUE (member, arrangement)
) STRICT;
CREATE INDEX hand_ins_by_class ON hand_ins (class);

-- A receipt outlives its figure, so that a device does not bring back a figure that the teacher has removed.
CREATE TABLE hand_in_receipts (
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  receipt TEXT NOT NULL,
  PRIMARY KEY (member, receipt)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER hand_in_added AFTER INSERT ON hand_ins
BEGIN UPDATE classes SET gallery_revision = gallery_revision + 1 WHERE id = new.class; END;
CREATE TRIGGER hand_in_changed AFTER UPDATE ON hand_ins
BEGIN UPDATE classes SET gallery_revision = gallery_revision + 1 WHERE id = new.class; END;
CREATE TRIGGER hand_in_removed AFTER DELETE ON hand_ins
BEGIN UPDATE classes SET gallery_revision = gallery_revision + 1 WHERE id = old.class; END;
