-- The schema that bank.sql of version 0.5 made, for the test of its upgrade.
CREATE TABLE puzzles(
  name   TEXT PRIMARY KEY,
  stones TEXT NOT NULL CHECK (frog_json(stones) IS NOT NULL)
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

CREATE VIEW required_stones(puzzle, position) AS
SELECT name, CAST(value AS INTEGER) FROM puzzles, json_each((
  SELECT '[' || group_concat(position) || ']' FROM (
    SELECT position,
      min(position - max(jump)) OVER (ORDER BY position DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
        AS next_takeoff
    FROM frog_states(stones) WHERE on_route GROUP BY position
  ) WHERE next_takeoff IS NULL OR next_takeoff = position
));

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
    WHEN EXISTS (SELECT 1 FROM frog_states(stones) WHERE position = next.position AND jump = speed + change) THEN 0
    WHEN EXISTS (SELECT 1 FROM frog_reach(stones) WHERE stone_index = next.stone_index + 1)
    THEN frog_hint(stones, next.position, speed + change) IS NOT NULL
    ELSE 1
  END
)) WHERE NOT can_cross(stones);
