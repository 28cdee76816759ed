-- Version 1 of the database. It is released, so a change goes into a file of the next number.
-- Times are milliseconds since 1970. A column called `secret` or `code` holds only the SHA-256 hash of the secret or
-- code.

CREATE TABLE server (
  -- The server's id, and the edition number of its pack of published puzzles.
  id TEXT NOT NULL,
  edition INTEGER NOT NULL
) STRICT;
INSERT INTO server VALUES (lower(hex(randomblob(8))), 1);

CREATE TABLE classes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  code BLOB NOT NULL UNIQUE,
  -- How many joining codes the class has had before its present one.
  codes INTEGER NOT NULL DEFAULT 0,
  -- A counter that goes up with each change to the work of the class's pupils.
  revision INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  role TEXT NOT NULL CHECK (role IN ('pupil', 'teacher', 'player', 'operator')),
  class INTEGER REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL DEFAULT '',
  -- The name in the form in which it is compared with other names.
  folded TEXT NOT NULL DEFAULT '',
  secret BLOB UNIQUE,
  -- A one-time code that gets the member a new secret.
  code BLOB UNIQUE,
  code_ends INTEGER,
  -- The size of the member's stored results.
  bytes INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX members_by_name ON members (role, ifnull(class, 0), folded);
CREATE INDEX members_by_class ON members (class, bytes);

CREATE TABLE packs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  title TEXT NOT NULL,
  edition_id TEXT NOT NULL,
  edition INTEGER NOT NULL,
  zip BLOB NOT NULL,
  UNIQUE (class, edition_id)
) STRICT;

-- The puzzles of the packs, by which pupils' wins are judged.
CREATE TABLE figures (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
  shape TEXT NOT NULL,
  xml TEXT NOT NULL
) STRICT;
CREATE INDEX figures_by_pack ON figures (pack, shape);

-- Pupils' wins and boards. A win's key is its receipt, and a board's is its shape and level.
CREATE TABLE work (
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  key TEXT NOT NULL,
  class INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  shape TEXT NOT NULL,
  level TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('board', 'first win', 'later win')),
  json TEXT NOT NULL,
  UNIQUE (member, key)
) STRICT;
CREATE INDEX work_by_revision ON work (class, revision);
CREATE INDEX work_by_shape ON work (member, shape, level, kind);

CREATE TABLE starts (
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  puzzle TEXT NOT NULL,
  level TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (member, puzzle, level)
) STRICT, WITHOUT ROWID;

-- Players' wins. A removed win stays as a marked row, so that sending it again does not bring it back.
CREATE TABLE scores (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  receipt TEXT NOT NULL,
  puzzle TEXT NOT NULL,
  level TEXT NOT NULL,
  hints INTEGER NOT NULL,
  milliseconds INTEGER,
  at INTEGER NOT NULL,
  is_removed INTEGER NOT NULL DEFAULT 0,
  UNIQUE (member, receipt)
) STRICT;

-- Each player's best score of a puzzle and level. A lower `merit` is better.
CREATE TABLE bests (
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  puzzle TEXT NOT NULL,
  level TEXT NOT NULL,
  merit INTEGER NOT NULL,
  score INTEGER NOT NULL,
  PRIMARY KEY (member, puzzle, level)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_by_merit ON bests (puzzle, level, merit, score);

-- The puzzles that players have submitted for publication.
CREATE TABLE puzzles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  title TEXT NOT NULL,
  likeness BLOB NOT NULL UNIQUE,
  is_approved INTEGER NOT NULL DEFAULT 0,
  xml TEXT NOT NULL
) STRICT;
CREATE INDEX puzzles_by_member ON puzzles (member);
CREATE INDEX puzzles_by_approval ON puzzles (is_approved);

CREATE TRIGGER puzzle_approved AFTER UPDATE OF is_approved ON puzzles WHEN NOT old.is_approved
BEGIN UPDATE server SET edition = edition + 1; END;
CREATE TRIGGER puzzle_removed AFTER DELETE ON puzzles WHEN old.is_approved
BEGIN UPDATE server SET edition = edition + 1; END;
