-- A bank of puzzles that stores each one's best route. Copy it, and put your own puzzles at the end.
-- A connection must load frogjump to change `puzzles` or to read the views, but not to read the tables or to copy the file.
.bail on
.load frogjump
.mode list --reset
.headers on

-- OR REPLACE deletes a row in its way without firing the DELETE trigger. With no rowid and no other
-- unique column, that row has the new row's name, so the INSERT and UPDATE triggers can clear its path.
CREATE TABLE puzzles(
  name   TEXT PRIMARY KEY,  -- if you give it a collation, give paths.puzzle the same
  stones TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE paths(
  puzzle TEXT,  -- needs the collation of puzzles.name, or a REPLACE of 'Brook' by 'brook' leaves two paths
  step INTEGER, position INTEGER, jump INTEGER,
  PRIMARY KEY(puzzle, step)
) WITHOUT ROWID;

-- For joins by position. Without `jump` in it, SQLite passes it over until you run ANALYZE.
CREATE INDEX paths_by_position ON paths(puzzle, position, jump);

-- frog_json refuses a bad river, and says what is wrong with it. In a CHECK, it would make every tool that
-- copies the file need frogjump. In an AFTER trigger, it would let INSERT OR IGNORE keep the bad row.
CREATE TRIGGER stones_before_insert BEFORE INSERT ON puzzles BEGIN SELECT frog_json(new.stones); END;
CREATE TRIGGER stones_before_update BEFORE UPDATE OF stones ON puzzles BEGIN SELECT frog_json(new.stones); END;

CREATE TRIGGER paths_after_insert AFTER INSERT ON puzzles BEGIN
  DELETE FROM paths WHERE puzzle = new.name;
  INSERT INTO paths SELECT new.name, step, position, jump FROM frog_path(new.stones);
END;

CREATE TRIGGER paths_after_update AFTER UPDATE OF name, stones ON puzzles BEGIN
  DELETE FROM paths WHERE puzzle IN (old.name, new.name);
  INSERT INTO paths SELECT new.name, step, position, jump FROM frog_path(new.stones);
END;

CREATE TRIGGER paths_after_delete AFTER DELETE ON puzzles BEGIN
  DELETE FROM paths WHERE puzzle = old.name;
END;

-- The stones that every route stands on.
CREATE VIEW required_stones(puzzle, position) AS
SELECT puzzles.name, stone.position FROM puzzles, frog_required(puzzles.stones) AS stone;

-- Each single new stone that would make a blocked river crossable.
CREATE VIEW mending_stones(puzzle, position) AS
SELECT puzzles.name, stone.position FROM puzzles, frog_mend(puzzles.stones) AS stone;

INSERT INTO puzzles VALUES
  ('brook',  '[0,1,2,3,5,6,8,12,17]'),
  ('gorge',  '[0,1,2,3,4,8,9,11]'),
  ('stairs', '[0,1,3,6]');

SELECT puzzle, step, position, jump FROM paths WHERE puzzle = 'stairs' ORDER BY step;

.print
SELECT position AS required FROM required_stones WHERE puzzle = 'brook' ORDER BY position;

.print
SELECT position AS mending FROM mending_stones WHERE puzzle = 'gorge' ORDER BY position;
