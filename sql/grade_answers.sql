-- Grades a class's answers out of 10, and writes each as a picture: answer-1.svg and so on.
-- Put your own rows in the two tables. writefile() comes with the sqlite3 shell.
.load frogjump
.mode list
.headers on

CREATE TABLE puzzles(name TEXT PRIMARY KEY, stones TEXT NOT NULL);
INSERT INTO puzzles VALUES
  ('meadow', '[0,1,2,3,5,8]'),
  ('ravine', '[0,1,2,3,4,8,9,11]');

CREATE TABLE answers(id INTEGER PRIMARY KEY, puzzle TEXT REFERENCES puzzles, route TEXT);
INSERT INTO answers(puzzle, route) VALUES
  ('meadow', '0 -> 1 -> 3 -> 5 -> 8'),
  ('meadow', '0, 1, 2, 3, 5, 8,'),
  ('meadow', '[0,1,2,5,8]'),
  ('meadow', '0 1 3 5'),
  ('meadow', 'no route'),
  ('meadow', 'zero, one, three'),
  ('ravine', 'Impossible!'),
  ('ravine', ''),
  ('ravine', '0→1→2→4→8→11');

-- Pupils write arrows, leave a separator at the end, and seldom use brackets.
CREATE VIEW tidied AS
WITH separated AS (
  SELECT id, puzzle, trim(
    replace(replace(replace(replace(replace(replace(
      coalesce(route, ''), '-->', ','), '->', ','), '=>', ','), '>', ','), '→', ','), ';', ','),
    ' ,.!，。' || char(9, 10, 13, 160)) AS text
  FROM answers
)
SELECT id, puzzle, stones,
  CASE WHEN ltrim(text, '-') GLOB '[0-9]*' THEN '[' || text || ']' ELSE text END AS route,
  CASE
    WHEN trim(text, '[](){} ') = '' THEN 'blank'
    -- Add the words that your class uses.
    WHEN lower(replace(replace(text, '''', ''), '’', '')) IN ('impossible', 'not possible', 'no', 'none',
      'false', 'no route', 'no way', 'no solution', 'there is no route', 'it is impossible',
      'its impossible', 'cannot cross', 'cant cross', 'blocked') THEN 'claim'
  END AS kind
FROM separated JOIN puzzles ON name = puzzle;

-- How far each answer kept to the rules: to `position`, where it landed with `jump`.
CREATE VIEW followed AS
WITH walks AS (
  SELECT *, frog_route_error(stones, route) AS fault, frog_route_prefix(stones, route) AS legal FROM tidied
)
SELECT id, puzzle, stones, route, fault, json_array_length(legal) - 1 AS jumps,
  coalesce(kind, CASE WHEN fault LIKE 'the route is unreadable%' THEN 'unreadable' ELSE 'route' END) AS kind,
  json_extract(legal, '$[#-1]') AS position,
  coalesce(json_extract(legal, '$[#-1]') - json_extract(legal, '$[#-2]'), 0) AS jump,
  json_extract(frog_json(stones), '$[0]') AS start, json_extract(frog_json(stones), '$[#-1]') AS goal
FROM walks;

-- A route that goes wrong earns up to 6 points, by the share of the way that it got.
CREATE VIEW marks AS
SELECT id, puzzle,
  CASE
    WHEN kind = 'unreadable' THEN NULL
    WHEN kind = 'claim' THEN 10 * NOT can_cross(stones)
    WHEN fault IS NULL THEN 10
    WHEN can_cross(stones) THEN coalesce(CAST(6.0 * (position - start) / (goal - start) AS INTEGER), 0)
    ELSE 0
  END AS points,
  CASE
    WHEN fault IS NULL OR position IS NULL THEN NULL
    WHEN position = goal OR frog_hint(stones, position, jump) IS NOT NULL THEN 'yes'
    ELSE 'no'
  END AS could_finish,
  CASE
    WHEN kind = 'blank' THEN 'no answer'
    WHEN kind = 'claim' AND can_cross(stones) THEN 'there is a route'
    WHEN kind = 'claim' THEN 'there is indeed no route'
    WHEN fault IS NOT NULL THEN fault
    WHEN jumps = frog_min_jumps(stones) THEN 'in the fewest jumps'
    ELSE 'legal, but ' || frog_min_jumps(stones) || ' jumps are enough'
  END AS comment,
  CASE kind WHEN 'claim' THEN frog_svg(stones) ELSE frog_svg(stones, route) END AS picture
FROM followed;

SELECT id, puzzle, points, could_finish, comment FROM marks WHERE points IS NOT NULL ORDER BY id;

.print
.print To mark by hand:
SELECT id, answers.puzzle, route, comment FROM marks JOIN answers USING (id) WHERE points IS NULL ORDER BY id;

.print
SELECT count(writefile(printf('answer-%d.svg', id), picture)) AS pictures FROM marks;
