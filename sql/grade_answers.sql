-- Grades a table of submitted routes. An empty answer claims that the river has no route.
.load frogjump
.mode list
.headers on

CREATE TABLE puzzles(name TEXT PRIMARY KEY, stones TEXT NOT NULL);
INSERT INTO puzzles VALUES
  ('meadow', '[0,1,2,3,5,8]'),
  ('ravine', '[0,1,2,3,4,8,9,11]');

CREATE TABLE answers(id INTEGER PRIMARY KEY, puzzle TEXT REFERENCES puzzles, route TEXT);
INSERT INTO answers(puzzle, route) VALUES
  ('meadow', '[0,1,3,5,8]'),
  ('meadow', '0 1 2 3 5 8'),
  ('meadow', '[0,1,2,5,8]'),
  ('meadow', '[0,1,3,5]'),
  ('meadow', ''),
  ('ravine', NULL),
  ('ravine', '[ ]'),
  ('ravine', '[0,1,2,4,8,11]');

CREATE VIEW faults AS
SELECT id, puzzle, stones, route,
  CASE
    -- Anything besides brackets and white space is an attempt at a route.
    WHEN trim(route, '[](){} ' || char(9, 10, 13)) <> '' THEN frog_route_error(stones, route)
    WHEN can_cross(stones) THEN 'no route was given, but there is one'
  END AS fault
FROM answers JOIN puzzles ON name = puzzle;

SELECT id, puzzle, fault IS NULL AS correct,
  CASE
    WHEN fault IS NOT NULL THEN fault
    WHEN NOT can_cross(stones) THEN 'there is indeed no route'
    WHEN json_array_length(frog_json(route)) - 1 = frog_min_jumps(stones) THEN 'in the fewest jumps'
    ELSE 'legal, but ' || frog_min_jumps(stones) || ' jumps are enough'
  END AS comment
FROM faults ORDER BY id;
