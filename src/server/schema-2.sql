-- Version 2 of the database: a member is signed in on any number of devices.
-- Times are milliseconds since 1970. A column called `secret` or `code` holds only the SHA-256 hash of the secret or
-- code.

CREATE TABLE devices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
  secret BLOB NOT NULL UNIQUE,
  -- A device that is signed out may only deliver results. A teacher's next key replaces the others when first used.
  state TEXT NOT NULL DEFAULT 'signed in' CHECK (state IN ('signed in', 'signed out', 'next key')),
  -- The id of the first classmate's sign-in on the same tablet, or NULL if this sign-in is the first.
  tablet INTEGER,
  -- When the member last began to play on this device.
  seen INTEGER
) STRICT;
CREATE INDEX devices_by_member ON devices (member);
INSERT INTO devices (member, secret) SELECT id, secret FROM members WHERE secret IS NOT NULL;

CREATE TABLE new_members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  role TEXT NOT NULL CHECK (role IN ('pupil', 'teacher', 'player', 'operator')),
  class INTEGER REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL DEFAULT '',
  -- The two forms in which the name is compared. Where they are missing, the server fills them in as it starts.
  folded TEXT,
  appearance TEXT,
  picture INTEGER NOT NULL DEFAULT 0,
  -- How many times a pupil's cards have been voided.
  voidings INTEGER NOT NULL DEFAULT 0,
  -- A one-time code that signs the member in.
  code BLOB UNIQUE,
  code_ends INTEGER,
  -- The member's key, masked by the one-time code, for another of their devices. If NULL, the code gives a new key.
  masked_key TEXT,
  -- The size of the member's stored results.
  bytes INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO new_members (id, role, class, name, picture, code, code_ends, bytes)
SELECT id, role, class, name, id % 32, code, code_ends, bytes FROM members;
DROP TABLE members;
ALTER TABLE new_members RENAME TO members;
CREATE INDEX members_by_name ON members (role, ifnull(class, 0), folded);
CREATE INDEX members_by_appearance ON members (appearance);
CREATE INDEX members_by_class ON members (class, bytes);

-- The codes on sign-in cards. A pupil has several after the teacher's key is renewed, or two pupils are merged.
CREATE TABLE cards (
  code BLOB PRIMARY KEY,
  member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX cards_by_member ON cards (member);

-- Children's requests to be let into a class. The secret becomes a device's when the teacher lets the child in.
CREATE TABLE requests (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- The pupil who had that name when the child asked.
  member INTEGER REFERENCES members ON DELETE CASCADE,
  picture INTEGER NOT NULL,
  secret BLOB NOT NULL UNIQUE,
  tablet INTEGER,
  ends INTEGER NOT NULL
) STRICT;
CREATE INDEX requests_by_class ON requests (class);
CREATE INDEX requests_by_member ON requests (member);

-- The operator's invitations, each of which lets someone make one class.
CREATE TABLE invitations (
  code BLOB PRIMARY KEY,
  ends INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The puzzles by which a class's wins are judged. A puzzle outlives its pack, since a win may arrive late.
CREATE TABLE new_figures (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  shape TEXT NOT NULL,
  pack_title TEXT NOT NULL,
  xml TEXT NOT NULL
) STRICT;
INSERT INTO new_figures
SELECT figures.id, class, shape, title, xml FROM figures JOIN packs ON packs.id = pack;
DROP TABLE figures;
ALTER TABLE new_figures RENAME TO figures;
CREATE INDEX figures_by_class ON figures (class, shape);

ALTER TABLE classes ADD COLUMN is_closed INTEGER NOT NULL DEFAULT 0;

-- A pupil's first win is the one that was played earliest, in whatever order the wins arrived.
UPDATE work SET kind = iif(
  key = (SELECT key FROM work AS other
         WHERE (other.member, other.shape, other.level) = (work.member, work.shape, work.level)
           AND other.kind != 'board'
         ORDER BY other.json ->> 'when', other.revision LIMIT 1),
  'first win', 'later win')
WHERE kind != 'board';
