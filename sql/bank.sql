-- A bank of puzzles that stores each one's best route. Copy it, and put your own puzzles at the end.
-- A connection must load frogjump to change `puzzles` or to read the views, but not to read the tables.
.bail on
.load frogjump
.mode list --reset
.headers on

-- OR REPLACE deletes a row in its way without firing the DELETE trigger. With no rowid and no other
-- unique column, that row has the new row's name, so the other two triggers can clear its path.
CREATE TABLE puzzles(
  name   TEXT PRIMARY KEY,
  stones TEXT NOT NULL CHECK (frog_json(stones) IS NOT NULL)  -- frog_json says what is wrong with a bad river
) WITHOUT ROWID;

CREATE TABLE paths(puzzle TEXT, step INTEGER, position INTEGER, jump INTEGER, PRIMARY KEY(puzzle, step)) WITHOUT ROWID;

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

-- Each view lists one puzzle's stones in a subquery, and json_each makes rows of that list. So SQLite
-- solves only the puzzles that a query asks for.

-- The stones that every route stands on: those that no jump on a route passes over. `next_takeoff` is
-- the earliest stone from which such a jump lands beyond this one.
CREATE VIEW required_stones(puzzle, position) AS
SELECT name, CAST(value AS INTEGER) FROM puzzles, json_each((
  SELECT '[' || group_concat(position) || ']' FROM (
    SELECT position,
      min(position - max(jump)) OVER (ORDER BY position DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
        AS next_takeoff
    FROM frog_states(stones) WHERE on_route GROUP BY position
  ) WHERE next_takeoff IS NULL OR next_takeoff = position
));

-- Each single new stone that makes a blocked river crossable. It lies where a jump that leads to no state
-- ends in the water, and the jump after that lands on a stone from which the frog can finish.
CREATE VIEW mending_stones(puzzle, position) AS
WITH changes(change) AS (VALUES (-1), (0), (1))
SELECT name, CAST(value AS INTEGER) FROM puzzles, json_each((
  SELECT '[' || group_concat(DISTINCT splash) || ']'
  FROM (
    SELECT position + (jump + change) AS splash, jump + change AS speed
    FROM frog_states(stones) CROSS JOIN changes WHERE speed > 0
    EXCEPT SELECT position, jump FROM frog_states(stones)
  ) CROSS JOIN changes CROSS JOIN frog_reach(stones) AS next ON next.position = splash + (speed + change)
  WHERE speed + change > 0 AND CASE
    -- A frog can land like this already, and gets no farther. Knowing that spares most calls of frog_hint.
    WHEN EXISTS (SELECT 1 FROM frog_states(stones) WHERE position = next.position AND jump = speed + change) THEN 0
    WHEN EXISTS (SELECT 1 FROM frog_reach(stones) WHERE stone_index = next.stone_index + 1)
    THEN frog_hint(stones, next.position, speed + change) IS NOT NULL
    ELSE 1  -- it has landed on the last stone
  END
)) WHERE NOT can_cross(stones);

INSERT INTO puzzles VALUES
  ('brook',  '[0,1,2,3,5,6,8,12,17]'),
  ('gorge',  '[0,1,2,3,4,8,9,11]'),
  ('stairs', '[0,1,3,6]');

SELECT puzzle, step, position, jump FROM paths WHERE puzzle = 'stairs' ORDER BY step;

.print
SELECT position AS required FROM required_stones WHERE puzzle = 'brook' ORDER BY position;

.print
SELECT position AS mending FROM mending_stones WHERE puzzle = 'gorge' ORDER BY position;
