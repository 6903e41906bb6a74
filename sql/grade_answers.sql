-- Grades the database's answers(pupil, puzzle, route) against its puzzles(name, stones), out of 10. It
-- makes the view `marks`, prints the totals, and draws each answer as answer-1.svg and so on.
-- A wrong mark is worse than none, so an answer that is in doubt gets NULL and is left to the teacher.
.bail on
.load frogjump
.mode list --reset
.headers on

-- 1. Check the tables. This trigger runs once, at the UPDATE below it.
DROP TABLE IF EXISTS temp.grading_found;
CREATE TEMP TABLE grading_found AS SELECT
  (SELECT sum(lower(name) IN ('name', 'stones')) FROM pragma_table_info('puzzles')) AS puzzle_columns,
  (SELECT sum(lower(name) IN ('puzzle', 'route')) FROM pragma_table_info('answers')) AS answer_columns,
  (SELECT type <> 'view' OR sql NOT LIKE '%could_finish%' FROM sqlite_master WHERE lower(name) = 'marks') AS has_own_marks;
CREATE TEMP TRIGGER grading_check BEFORE UPDATE ON grading_found BEGIN
  SELECT CASE
    WHEN old.puzzle_columns IS NULL AND old.answer_columns IS NOT NULL
    THEN RAISE(ABORT, 'the database has answers, but the table puzzles is missing; sql/import_csv.sql makes it')
    WHEN old.answer_columns IS NULL AND old.puzzle_columns IS NOT NULL
    THEN RAISE(ABORT, 'the database has puzzles, but the table answers is missing; make it with: .import --csv answers.csv answers')
    WHEN old.puzzle_columns < 2 THEN RAISE(ABORT, 'the table puzzles needs the columns name and stones')
    WHEN old.answer_columns < 2
    THEN RAISE(ABORT, 'the table answers needs the columns pupil, puzzle and route; check the header and the separator of its CSV file')
    WHEN old.has_own_marks THEN RAISE(ABORT, 'the database has a "marks" of its own, which is in the way; rename it')
  END;
END;
UPDATE grading_found SET has_own_marks = 0;

-- A database with neither table gets some rows to try.
CREATE TABLE IF NOT EXISTS puzzles AS SELECT column1 AS name, column2 AS stones FROM (VALUES
  ('meadow', '[0,1,2,3,5,8]'),
  ('ravine', '[0,1,2,3,4,8,9,11]'));
CREATE TABLE IF NOT EXISTS answers AS SELECT column1 AS pupil, column2 AS puzzle, column3 AS route FROM (VALUES
  ('A', 'meadow', '0 -> 1 -> 3 -> 5 -> 8'),
  ('B', 'meadow', '0, 1, 2, 3, 5, 8,'),
  ('C', 'meadow', '[0,1,2,5,8]'),
  ('D', 'meadow', '0 1 3 5'),
  ('E', 'meadow', 'no route'),
  ('F', 'meadow', 'zero, one, three'),
  ('A', 'ravine', 'Impossible!'),
  ('B', 'ravine', ''),
  ('C', 'ravine', '0→1→2→4→8→11'));
DROP TABLE temp.grading_found;

-- 2. The marks. OFFSET 0 makes SQLite work a step out once, and not again wherever it is used.
DROP VIEW IF EXISTS main.marks;
CREATE VIEW main.marks AS
WITH RECURSIVE
-- The join with a NULL pupil lets a table with no such column work too.
given AS (SELECT answers.rowid AS id, pupil, puzzle, route FROM answers NATURAL LEFT JOIN (SELECT NULL AS pupil)),

-- Each name without its outer spaces, and in lower case. lower() knows only A to Z, so the capitals
-- of the other Latin letters, Greek and Cyrillic are turned one by one.
folding(name, key, rest) AS (
  SELECT name, '', lower(trim(name, char(9, 10, 13, 32, 160))) FROM (SELECT name FROM puzzles UNION SELECT puzzle FROM answers)
  UNION ALL
  SELECT name, key || char(unicode(rest) + CASE
    WHEN rest GLOB '[À-ÖØ-ÞΑ-ΩА-Я]*' THEN 32 WHEN rest GLOB '[Ѐ-Џ]*' THEN 80
    WHEN rest GLOB '[Ā-ķŊ-ŷ]*' THEN 1 - unicode(rest) % 2 WHEN rest GLOB '[Ĺ-ňŹ-ž]*' THEN unicode(rest) % 2 ELSE 0 END),
    substr(rest, 2)
  FROM folding WHERE rest GLOB '*[^ -~]*'
),
keys AS (SELECT CAST(name AS TEXT) AS name, max(key || rest) AS key FROM folding WHERE rest NOT GLOB '*[^ -~]*' GROUP BY 1),
rivers AS (
  SELECT key, CASE
      WHEN count(*) > 1 THEN count(*) || ' puzzles share this name'
      WHEN stones IS NULL THEN 'the puzzle has no stones'
      ELSE 'the puzzle''s river is bad: ' || frog_error(stones)
    END AS problem,
    CASE WHEN count(*) = 1 AND frog_error(stones) IS NULL THEN frog_json(stones) END AS stones
  FROM puzzles JOIN keys ON keys.name = CAST(puzzles.name AS TEXT) GROUP BY key
),
matched AS (
  SELECT id, pupil, puzzle, stones, CASE WHEN rivers.key IS NULL THEN 'no puzzle has this name' ELSE problem END AS problem,
    json_extract(stones, '$[0]') AS start, json_extract(stones, '$[#-1]') AS goal,
    -- Pupils write arrows, and leave a separator at the end.
    trim(replace(replace(replace(replace(replace(replace(replace(coalesce(route, ''),
      '−', '-'), '-->', ','), '->', ','), '=>', ','), '>', ','), '→', ','), ';', ','), ' ,.!，。' || char(9, 10, 13, 160)) AS text
  FROM given LEFT JOIN keys ON keys.name = CAST(puzzle AS TEXT) LEFT JOIN rivers USING (key) LIMIT -1 OFFSET 0
),

-- Cuts an answer into numbers, words and marks. It gives the numbers as a list, and the answer's shape,
-- with a letter for each piece that matters. So "No: 0, 1 and then it is stuck" is N.#.#R. Add the
-- words that your class uses.
--   N  says that there is no route     X  another negative     Y  says that there is one     D  is in doubt
--   R  starts a reason                 W  any other word       #  a number                   .  a mark
scanned AS (
  SELECT *, (
    WITH RECURSIVE cuts(before, rest) AS (
      SELECT '', replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
        ' ' || lower(text), '''', ''), '’', ''), 'can not', 'cant'), 'isnt ', 'not '), 'not possible', 'impossible'),
        'no possible', 'no'), 'not crossable', 'impossible'), 'not solvable', 'impossible'), 'no answer', 'unsure'),
        ' i think', ''), 'can only', 'only'), 'can jump', 'jump')
      WHERE length(text) <= 20000 -- each cut copies the rest
      UNION ALL
      SELECT rest, CASE
        WHEN rest GLOB '[0-9]*' THEN ltrim(rest, '0123456789')
        WHEN rest GLOB '[a-z]*' THEN ltrim(rest, 'abcdefghijklmnopqrstuvwxyz')
        -- A dash is a minus only in a river that starts below 0, and not straight after a number.
        WHEN rest GLOB '-[0-9]*' AND start < 0 AND before NOT GLOB '[0-9]*' AND before NOT GLOB '-[0-9]*'
        THEN ltrim(substr(rest, 2), '0123456789')
        ELSE substr(rest, 2) END
      FROM cuts WHERE rest <> ''
    ), pieces(piece) AS (SELECT substr(before, 1, length(before) - length(rest)) FROM cuts WHERE before <> '')
    SELECT json_array('[' || group_concat(CASE WHEN piece GLOB '*[0-9]' THEN piece END) || ']', trim(group_concat(CASE
      WHEN piece GLOB '*[0-9]' THEN '#'
      WHEN piece IN (' ', char(9), char(160), 'a', 'across', 'all', 'and', 'answer', 'any', 'at', 'be', 'cross', 'crossed', 'done',
        'end', 'exists', 'frog', 'from', 'get', 'gets', 'go', 'goes', 'has', 'is', 'it', 'its', 'jump', 'last', 'make', 'my', 'one',
        'other', 'over', 'path', 'puzzle', 'reach', 'river', 'route', 'side', 'solution', 'solved', 'start', 'stone', 'stones',
        'the', 'then', 'there', 'theres', 'this', 'to', 'valid', 'way', 'you') THEN ''
      WHEN piece IN ('no', 'none', 'nope', 'false', 'impossible', 'cant', 'cannot', 'blocked', 'unsolvable', 'uncrossable') THEN 'N'
      WHEN piece IN ('not', 'never', 'doesnt', 'dont', 'wont', 'fails', 'wrong') THEN 'X'
      WHEN piece IN ('yes', 'yep', 'yeah', 'true', 'can', 'possible', 'crossable', 'solvable') THEN 'Y'
      WHEN piece IN ('?', 'actually', 'clue', 'find', 'forgot', 'idea', 'know', 'maybe', 'perhaps', 'sorry', 'sure', 'time',
        'understand', 'unsure', 'wait') THEN 'D'
      WHEN piece IN ('after', 'as', 'because', 'gap', 'since', 'so', 'stuck', 'too') THEN 'R'
      WHEN piece GLOB '[a-zÀ-῿ぁ-ힿ]*' THEN 'W' ELSE '.' END, ''), '.'))
    FROM pieces
  ) AS scan
  FROM matched LIMIT -1 OFFSET 0
),
readings AS (
  SELECT *, json_extract(scan, '$[0]') AS numbers, coalesce(json_extract(scan, '$[1]'), '') AS shape,
    CASE WHEN ltrim(text, '-') GLOB '[0-9]*' THEN '[' || text || ']' ELSE text END AS written
  FROM scanned LIMIT -1 OFFSET 0
),

-- The route is the answer as frogjump reads it, or else its numbers. Numbers that are no legal route
-- count only if they rise and no words stand among them, or they could be jumps, notes or a second try.
routes AS (
  SELECT *, CASE
    WHEN frog_route_error(stones, written) IS NULL THEN written
    WHEN frog_route_error(stones, numbers) IS NULL AND (start < 0 OR replace(text, ' ', '') NOT GLOB '*[0-9],-[0-9]*') THEN numbers
    WHEN frog_route_prefix(stones, written) <> '[]' THEN written
    WHEN shape NOT GLOB '*[^#.Y]*' AND frog_error(numbers) IS NULL THEN numbers
    END AS route
  FROM readings LIMIT -1 OFFSET 0
),
walks AS (
  SELECT *, frog_route_error(stones, route) AS fault, frog_route_prefix(stones, route) AS legal,
    shape NOT GLOB '*[YD]*' AND (shape = 'N' OR shape GLOB 'N[.#RN]*' OR shape GLOB '#*[.#R]N') AS says_no,
    -- The numbers from the first stone on, as far as they are legal.
    frog_route_prefix(stones, '[' || substr(numbers, 1 + instr(replace(numbers, '[', ','), ',' || start || ','))) AS legal_inside
  FROM routes LIMIT -1 OFFSET 0
),
judged AS (
  SELECT *, json_extract(legal, '$[#-1]') AS position,
    coalesce(json_extract(legal, '$[#-1]') - json_extract(legal, '$[#-2]'), 0) AS jump,
    CASE
      WHEN problem IS NOT NULL THEN problem
      WHEN trim(text, '[](){} ') = '' THEN NULL
      WHEN shape GLOB '*[NX]*' AND json_extract(legal_inside, '$[#-1]') = goal THEN 'says no, but gives a legal route'
      WHEN says_no THEN NULL
      WHEN shape GLOB '*[NX]*' THEN 'is neither a route nor a clear no'
      WHEN shape GLOB 'Y*' AND shape NOT GLOB '*[^Y.]*' THEN CASE WHEN can_cross(stones) THEN 'says yes, but gives no route' END
      WHEN route IS NULL THEN 'cannot be read as a route'
      WHEN frog_route_prefix('[' || (start + 1) || ']', route) <> '[]' THEN 'leaves out the first stone, ' || start
    END AS doubt
  FROM walks LIMIT -1 OFFSET 0
)

-- A route that goes wrong earns up to 6 points, by the share of the way that it got.
SELECT id, puzzle,
  CASE
    WHEN doubt IS NOT NULL THEN NULL
    WHEN says_no THEN 10 * NOT can_cross(stones)
    WHEN fault IS NULL THEN 10
    WHEN can_cross(stones) THEN coalesce(CAST(6.0 * (position - start) / (goal - start) AS INTEGER), 0)
    ELSE 0
  END AS points,
  CASE
    WHEN doubt IS NOT NULL OR says_no OR fault IS NULL OR position IS NULL THEN NULL
    WHEN position = goal OR frog_hint(stones, position, jump) IS NOT NULL THEN 'yes'
    ELSE 'no'
  END AS could_finish,
  CASE
    WHEN doubt IS NOT NULL THEN doubt
    WHEN says_no AND can_cross(stones) THEN 'there is a route'
    WHEN says_no THEN 'there is indeed no route'
    WHEN route IS NULL AND shape GLOB 'Y*' THEN 'there is no route'
    WHEN route IS NULL THEN 'no answer'
    -- A fault starts with its place, as in route[3]. A pupil gets the position alone.
    WHEN fault IS NOT NULL THEN 'position ' || ltrim(substr(fault, instr(fault, ']') + 1), ' =')
    WHEN json_array_length(legal) - 1 = frog_min_jumps(stones) THEN 'in the fewest jumps'
    ELSE 'legal, but ' || frog_min_jumps(stones) || ' jumps are enough'
  END AS comment,
  CASE WHEN says_no AND doubt IS NULL THEN frog_svg(stones) ELSE frog_svg(stones, route) END AS picture,
  pupil
FROM judged;

-- 3. The report. The shell's writefile() raises an error on failure only if it has a third argument.
DROP TABLE IF EXISTS temp.grading_marks;
CREATE TEMP TABLE grading_marks AS
SELECT id, pupil, puzzle, points, could_finish, comment,
  CASE WHEN picture IS NOT NULL THEN writefile(printf('answer-%d.svg', id), picture, 0) END AS picture_size
FROM main.marks;

SELECT id, pupil, puzzle, points, could_finish, comment FROM grading_marks WHERE points IS NOT NULL ORDER BY id;

.print
.print To mark by hand:
SELECT mark.id, mark.pupil, mark.puzzle, route, comment FROM grading_marks AS mark JOIN answers ON answers.rowid = mark.id
WHERE points IS NULL ORDER BY mark.id;

-- `repeats` counts a pupil's second answers to a puzzle, as from a file that was imported twice.
.print
.print Totals:
SELECT min(trim(pupil)) AS pupil, coalesce(sum(points), 0) AS total, count(*) AS answers, count(*) - count(points) AS by_hand,
  CASE WHEN pupil IS NOT NULL THEN count(puzzle) - count(DISTINCT lower(trim(puzzle))) END AS repeats
FROM grading_marks GROUP BY lower(trim(pupil));

.print
SELECT count(picture_size) AS pictures FROM grading_marks;
DROP TABLE temp.grading_marks;
