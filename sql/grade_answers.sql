-- Grades the database's answers(pupil, puzzle, route) against its puzzles(name, stones), out of 10. It
-- makes the view `marks`, prints the totals, and draws each answer as answer-1.svg and so on.
-- A wrong mark is worse than none, so an answer that is in doubt gets NULL and is left to the teacher.
.bail on
.load frogjump
.mode list --reset
.headers on

-- 1. Check the tables. Only a trigger can raise an error, and this one runs once, at the UPDATE below it.
DROP TABLE IF EXISTS temp.grading_found;
CREATE TEMP TABLE grading_found AS SELECT
  (SELECT sum(lower(name) IN ('name', 'stones')) FROM pragma_table_info('puzzles')) AS puzzle_columns,
  (SELECT sum(lower(name) IN ('puzzle', 'route')) FROM pragma_table_info('answers')) AS answer_columns,
  (SELECT type <> 'view' OR sql NOT LIKE '%could_finish%' FROM sqlite_master WHERE lower(name) = 'marks') AS has_own_marks;
CREATE TEMP TRIGGER grading_check BEFORE UPDATE ON grading_found BEGIN
  SELECT CASE
    WHEN old.has_own_marks THEN RAISE(ABORT, 'the database has a "marks" of its own, which is in the way; rename it')
    WHEN coalesce(old.puzzle_columns, old.answer_columns) IS NULL THEN NULL
    WHEN old.puzzle_columns IS NOT 2
    THEN RAISE(ABORT, 'the table puzzles is missing, or needs the columns name and stones; sql/import_csv.sql makes it')
    WHEN old.answer_columns IS NULL THEN RAISE(ABORT, 'the table answers is missing; make it with: .import --csv answers.csv answers')
    WHEN old.answer_columns < 2
    THEN RAISE(ABORT, 'the table answers needs the columns pupil, puzzle and route; check the header and the separator of its CSV file')
  END;
END;
UPDATE grading_found SET has_own_marks = 0;

-- A database with neither table gets some rows to try.
CREATE TABLE IF NOT EXISTS puzzles AS SELECT column1 AS name, column2 AS stones FROM (VALUES
  ('meadow', '[0,1,2,3,5,8]'), ('ravine', '[0,1,2,3,4,8,9,11]'));
CREATE TABLE IF NOT EXISTS answers AS SELECT column1 AS pupil, column2 AS puzzle, column3 AS route FROM (VALUES
  ('A', 'meadow', '0 -> 1 -> 3 -> 5 -> 8'), ('B', 'meadow', '0, 1, 2, 3, 5, 8,'), ('C', 'meadow', '[0,1,2,5,8]'),
  ('D', 'meadow', '0 1 3 5'), ('E', 'meadow', 'no route'), ('F', 'meadow', 'zero, one, three'),
  ('A', 'ravine', 'Impossible!'), ('B', 'ravine', ''), ('C', 'ravine', '0→1→2→4→8→11'));
DROP TABLE temp.grading_found;

-- 2. The views, which the page runs too. The savepoint keeps the old ones until the new ones stand.
SAVEPOINT grading;

-- Names match whatever their outer spaces and letter case. lower() knows only A to Z, so the capitals
-- of the other Latin letters, Greek and Cyrillic are turned one by one.
DROP VIEW IF EXISTS main.marks_names;
CREATE VIEW main.marks_names AS
WITH RECURSIVE folding(name, key, rest) AS (
  SELECT name, '', lower(trim(name, char(9, 10, 13, 32, 160)))
  FROM (SELECT name FROM puzzles UNION SELECT puzzle FROM marks_answers UNION SELECT pupil FROM marks_answers)
  UNION ALL
  SELECT name, key || char(unicode(rest) + CASE
    WHEN rest GLOB '[À-ÖØ-ÞΑ-ΩА-Я]*' THEN 32 WHEN rest GLOB '[Ѐ-Џ]*' THEN 80
    WHEN rest GLOB '[Ā-ķŊ-ŷ]*' THEN 1 - unicode(rest) % 2 WHEN rest GLOB '[Ĺ-ňŹ-ž]*' THEN unicode(rest) % 2 ELSE 0 END),
    substr(rest, 2)
  FROM folding WHERE rest GLOB '*[^ -~]*'
)
SELECT CAST(name AS TEXT) AS name, max(key || rest) AS key FROM folding WHERE rest NOT GLOB '*[^ -~]*' GROUP BY 1;

-- The join supplies a NULL for each spelling of the heading that the table lacks. A spreadsheet's empty rows are left out.
DROP VIEW IF EXISTS main.marks_answers;
CREATE VIEW main.marks_answers AS
SELECT answers.rowid AS id, coalesce(pupil, "pupil ", " pupil", " pupil ") AS pupil, puzzle, route
FROM answers NATURAL LEFT JOIN (SELECT NULL AS pupil, NULL AS "pupil ", NULL AS " pupil", NULL AS " pupil ")
WHERE trim(printf('%s%s%s', pupil, puzzle, route)) <> '';

-- OFFSET 0 makes SQLite work a step out once, and not again wherever it is used.
DROP VIEW IF EXISTS main.marks;
CREATE VIEW main.marks AS WITH
-- The ways to say no, in lower case and without apostrophes. Each may follow a "no". Add your class's own.
noes(phrase) AS (SELECT column1 || value FROM (VALUES (''), ('no ')), json_each('["no", "nope", "none", "false", "blocked",
  "impossible", "its impossible", "it is impossible", "not possible", "its not possible", "it is not possible", "it isnt possible",
  "no route", "no way", "no path", "no solution", "no possible route", "no valid route", "no route exists", "unsolvable", "not crossable",
  "there is no route", "theres no route", "there is no way", "there is no solution", "there is none", "cant", "cannot", "can not",
  "it cant", "it cannot", "you cant", "cant be done", "it cant be done", "it cannot be done", "cant cross", "cannot cross",
  "it cant cross", "it cannot cross", "the frog cant cross", "the frog cannot cross"]') LIMIT -1 OFFSET 0),
-- A reason must name a part of the river, and have only these words and numbers. So "I give up" is none.
river_parts(word) AS (VALUES ('gap'), ('gaps'), ('jump'), ('jumps'), ('stone'), ('stones'), ('stuck'), ('water')),
-- If it speaks of the frog, it must also name a trouble. So "it gets to the last stone" is none either.
troubles(word) AS (SELECT value FROM json_each('["big", "bigger", "cannot", "cant", "falls", "far", "large", "long", "longer", "needs", "no",
  "only", "short", "small", "stuck", "too", "wide", "wider", "would"]')),
reason_words(word) AS (SELECT word FROM river_parts UNION SELECT word FROM troubles UNION SELECT value FROM json_each('["a", "across",
  "after", "always", "an", "and", "any", "apart", "are", "as", "at", "away", "be", "because", "before", "between", "by", "cross", "end",
  "final", "first", "frog", "from", "get", "gets", "in", "into", "is", "it", "its", "land", "last", "make", "next", "of", "on", "over",
  "past", "reach", "second", "since", "so", "than", "the", "then", "there", "theres", "to", "you"]')),

rivers AS (
  SELECT key, CASE WHEN count(*) = 1 AND frog_error(stones) IS NULL THEN frog_json(stones) END AS stones, CASE
    WHEN count(*) > 1 THEN count(*) || ' puzzles share this name'
    WHEN stones IS NULL THEN 'the puzzle has no stones'
    ELSE 'the puzzle''s river is bad: ' || frog_error(stones) END AS problem
  FROM puzzles JOIN marks_names AS names ON names.name = CAST(puzzles.name AS TEXT) GROUP BY key
),
matched AS (
  SELECT id, pupil, puzzle, route AS given, stones, iif(rivers.key IS NULL, 'no puzzle has this name', problem) AS problem,
    json_extract(stones, '$[0]') AS start, json_extract(stones, '$[#-1]') AS goal,
    lower(trim(replace(replace(replace(replace(coalesce(route, ''), '−', '-'), '–', '-'), '—', '-'), char(160), ' '), char(9, 10, 13, 32))) AS text
  FROM marks_answers LEFT JOIN marks_names AS names ON names.name = CAST(puzzle AS TEXT) LEFT JOIN rivers USING (key) LIMIT -1 OFFSET 0
),
-- Each answer as words with no punctuation, and as a list with no "yes" before it and no separator after it.
tidied AS (
  SELECT *, trim(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(text, '''', ''), '’', ''),
      ',', ' '), '.', ' '), '!', ' '), ':', ' '), ';', ' '), '-', ' '), char(10), ' '), '  ', ' '), '  ', ' '), 'can only', 'only')) AS words,
    rtrim(iif(text GLOB 'yes*', ltrim(substr(replace(text, 'yes - ', 'yes '), 4), ' ,.:;!' || char(10, 13)), text), ' ,.;!/->→') AS list
  FROM matched LIMIT -1 OFFSET 0
),
-- `dashed` has a comma for each arrow, slash, "to" and dash. Two commas in a row were a separator and a minus.
read AS (
  SELECT *, iif(list GLOB '[-0-9]*', '[' || list || ']', list) AS written,
    replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
      iif(list GLOB '[-0-9]*', '[' || list || ']', list), '-->', ','), '->', ','), '=>', ','), '>', ','), '→', ','), '/', ','),
      'to', ','), '-', ','), ', ', ','), ' ,', ','), ',,', ',-'), '[,', '[-') AS dashed,
    CASE WHEN words GLOB '[a-z]*' THEN (SELECT max(phrase) FROM noes WHERE words || ' ' GLOB phrase || ' *') END AS no_phrase
  FROM tidied LIMIT -1 OFFSET 0
),
-- What the pupil meant: a no, with or without a reason, or else a route. If neither, both are NULL or 0.
meant AS (
  SELECT *, words = no_phrase OR (
      -- "No gap is too wide" and "can't get stuck" are not a "no" and a reason.
      (no_phrase NOT IN ('no', 'none') OR text NOT GLOB no_phrase || ' [a-z]*' OR substr(words, 4, 3) IN ('bec', 'as ', 'sin', 'the', 'it ', 'its'))
      AND words NOT IN (no_phrase || ' get stuck', no_phrase || ' be stuck', no_phrase || ' to get stuck')
      AND (SELECT max(value IN river_parts) AND min(value IN reason_words OR value NOT GLOB '*[^0-9]*')
        AND (max(value IN troubles) OR NOT max(value IN ('frog', 'it', 'you')))
        AND frog_route_error(stones, '[' || group_concat(iif(value GLOB '[0-9]*', value, NULL)) || ']') IS NOT NULL
        FROM json_each('[' || replace(json_quote(substr(words, length(no_phrase) + 2)), ' ', '","') || ']'))) AS says_no,
    -- A word of denial anywhere rules out a route, and so does a lone number, which may be a spreadsheet's date.
    -- Numbers that do not rise may be jumps or pairs, so they count only as a plain list that starts right.
    CASE
      WHEN words GLOB '*[a-z]*' AND EXISTS (SELECT 1 FROM (SELECT phrase FROM noes UNION ALL VALUES ('not'), ('wrong'), ('stuck'), ('maybe'))
        WHERE ' ' || words || ' ' GLOB '* ' || phrase || ' *') THEN NULL
      WHEN frog_error(given) IS NULL THEN frog_json(given)
      WHEN list NOT GLOB '*[^0-9]*' AND start <> goal THEN NULL
      WHEN frog_error(written) IS NULL THEN frog_json(written)
      WHEN frog_error(dashed) IS NULL THEN frog_json(dashed)
      WHEN frog_route_prefix(stones, written) <> '[]' AND (start < 0 OR written NOT GLOB '* -*') THEN written
    END AS route
  FROM read LIMIT -1 OFFSET 0
),
-- How far the route is legal, and why an answer is left to the teacher, if it is.
walked AS (SELECT *, frog_route_prefix(stones, route) AS legal, frog_route_error(stones, route) IS NULL AS crosses FROM meant LIMIT -1 OFFSET 0),
judged AS (
  SELECT *, json_extract(legal, '$[#-1]') AS position, coalesce(json_extract(legal, '$[#-1]') - json_extract(legal, '$[#-2]'), 0) AS jump,
    CASE WHEN frog_error(route) IS NULL THEN json_extract(route, printf('$[%d]', json_array_length(legal))) END AS wrong,
    CASE
      WHEN problem IS NOT NULL THEN problem
      WHEN says_no OR trim(text, '[](){} ') IN ('', '-') THEN NULL
      WHEN words = 'yes' THEN iif(can_cross(stones), 'says yes, but gives no route', NULL)
      WHEN route IS NULL THEN iif(no_phrase IS NULL, 'cannot be read as a route', 'is neither a route nor a clear no')
      WHEN frog_route_prefix('[' || (start + 1) || ']', route) <> '[]' THEN 'leaves out the first stone, ' || start
    END AS doubt
  FROM walked LIMIT -1 OFFSET 0
)

-- A route that goes wrong earns up to 6 points, by the share of the way that it got.
SELECT id, puzzle,
  CASE
    WHEN doubt IS NOT NULL THEN NULL
    WHEN says_no THEN 10 * NOT can_cross(stones)
    WHEN crosses THEN 10
    ELSE coalesce(can_cross(stones) * CAST(6.0 * (position - start) / (goal - start) AS INTEGER), 0)
  END AS points,
  CASE WHEN doubt IS NULL AND NOT crosses AND position IS NOT NULL
    THEN iif(position = goal OR frog_hint(stones, position, jump) IS NOT NULL, 'yes', 'no') END AS could_finish,
  CASE
    WHEN doubt IS NOT NULL THEN doubt
    WHEN says_no THEN iif(can_cross(stones), 'there is a route', 'there is indeed no route')
    WHEN route IS NULL THEN iif(words = 'yes', 'there is no route', 'no answer')
    WHEN crosses AND json_array_length(legal) - 1 = frog_min_jumps(stones) THEN 'in the fewest jumps'
    WHEN crosses THEN 'legal, but ' || frog_min_jumps(stones) || ' jumps are enough'
    WHEN position IS NULL THEN 'position ' || wrong || ' is not the first stone, ' || start
    WHEN route = legal THEN 'position ' || position || ' stops short of the last stone, ' || goal
    ELSE coalesce('position ' || wrong, 'the next number') || ' cannot follow position ' || position
      || ': from there the frog jumps ' || iif(jump = 0, '1', max(jump - 1, 1) || ' to ' || (jump + 1)) || ', onto a stone'
  END AS comment,
  iif(says_no AND doubt IS NULL, frog_svg(stones), frog_svg(stones, route)) AS picture,
  pupil
FROM judged;
RELEASE grading;

-- 3. The report. The shell's writefile() raises an error on failure only if it has a third argument.
DROP TABLE IF EXISTS temp.grading_marks;
CREATE TEMP TABLE grading_marks AS
SELECT id, pupil, puzzle, points, could_finish, comment, nullif(who.key, '') AS who, what.key AS what,
  iif(picture IS NULL, NULL, writefile(printf('answer-%d.svg', id), picture, 0)) AS picture_size
FROM main.marks LEFT JOIN marks_names AS who ON who.name = CAST(pupil AS TEXT) LEFT JOIN marks_names AS what ON what.name = CAST(puzzle AS TEXT);

SELECT id, pupil, puzzle, points, could_finish, comment FROM grading_marks WHERE points IS NOT NULL ORDER BY id;

.print "\nTo mark by hand:"
SELECT id, mark.pupil, mark.puzzle, route, comment FROM grading_marks AS mark JOIN marks_answers USING (id) WHERE points IS NULL ORDER BY id;

-- Of a pupil's answers to one puzzle, the last counts. `repeats` says how many others there are.
.print "\nTotals:"
SELECT iif(who IS NULL, '(no name)', min(trim(pupil))) AS pupil,
  coalesce(sum(points) FILTER (WHERE who IS NULL OR id IN (SELECT max(id) FROM grading_marks GROUP BY who, what)), 0) AS total,
  count(*) AS answers, count(*) - count(points) AS by_hand, iif(who IS NULL, NULL, count(what) - count(DISTINCT what)) AS repeats
FROM grading_marks GROUP BY who;

.print
SELECT count(picture_size) AS pictures FROM grading_marks;
DROP TABLE temp.grading_marks;
