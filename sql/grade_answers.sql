-- Grades the database's answers(pupil, puzzle, route) against its puzzles(name, stones), out of 10, by the rules in
-- sql/views/marks.sql. It makes the view `marks`, prints the totals, and draws each answer: for the database
-- class.db, as class-answer-1.svg and so on.
.bail on
.load frogjump
.mode list --reset
.headers on

-- 1. Check the tables. Only a trigger can raise an error, and this one runs once, at the UPDATE below it.
-- A view is known for the recipe's own by a piece of its text that every version has had.
DROP TABLE IF EXISTS temp.grading_found;
CREATE TEMP TABLE grading_found AS SELECT
  (SELECT sum(lower(name) IN ('name', 'stones')) FROM pragma_table_info('puzzles')) AS puzzle_columns,
  (SELECT sum(lower(name) IN ('puzzle', 'route')) FROM pragma_table_info('answers')) AS answer_columns,
  (SELECT min(column1) FROM sqlite_master JOIN (VALUES
    ('marks', 'could_finish'), ('marks_names', 'folding(name, key, rest)'), ('marks_answers', 'NULL AS " pupil "')
  ) ON column1 = lower(name) WHERE type <> 'trigger' AND (type <> 'view' OR NOT instr(sql, column2))) AS in_the_way;
CREATE TEMP TRIGGER grading_check BEFORE UPDATE ON grading_found BEGIN
  SELECT CASE
    WHEN old.in_the_way = 'marks'
    THEN RAISE(ABORT, 'the database has a "marks" of its own, which is in the way; rename it')
    WHEN old.in_the_way = 'marks_names'
    THEN RAISE(ABORT, 'the database has a "marks_names" of its own, which is in the way; rename it')
    WHEN old.in_the_way = 'marks_answers'
    THEN RAISE(ABORT, 'the database has a "marks_answers" of its own, which is in the way; rename it')
    WHEN coalesce(old.puzzle_columns, old.answer_columns) IS NULL THEN NULL
    WHEN old.puzzle_columns IS NOT 2
    THEN RAISE(ABORT, 'the table puzzles is missing, or needs the columns name and stones; sql/import_csv.sql makes it')
    WHEN old.answer_columns IS NULL
    THEN RAISE(ABORT, 'the table answers is missing; make it with: .import --csv answers.csv answers')
    WHEN old.answer_columns < 2
    THEN RAISE(ABORT, 'answers needs the columns pupil, puzzle and route; check the header and the separator')
  END;
END;
UPDATE grading_found SET in_the_way = NULL;

-- A database with neither table gets some rows to try.
CREATE TABLE IF NOT EXISTS puzzles AS SELECT column1 AS name, column2 AS stones FROM (VALUES
  ('meadow', '[0,1,2,3,5,8]'), ('ravine', '[0,1,2,3,4,8,9,11]'));
CREATE TABLE IF NOT EXISTS answers AS SELECT column1 AS pupil, column2 AS puzzle, column3 AS route FROM (VALUES
  ('A', 'meadow', '0 -> 1 -> 3 -> 5 -> 8'), ('B', 'meadow', '0, 1, 2, 3, 5, 8,'), ('C', 'meadow', '[0,1,2,5,8]'),
  ('D', 'meadow', '0 1 3 5'), ('E', 'meadow', 'no route'), ('F', 'meadow', 'zero, one, three'),
  ('A', 'ravine', 'Impossible!'), ('B', 'ravine', ''), ('C', 'ravine', '0→1→2→4→8→11'));
DROP TABLE temp.grading_found;

-- 2. The views.
.read sql/views/marks.sql

-- 3. The report. The shell's writefile() raises an error on failure only if it has a third argument.
DROP TABLE IF EXISTS temp.grading_marks;
CREATE TEMP TABLE grading_marks AS WITH
-- rtrim() with every letter but the slash leaves the folder.
paths(path) AS (SELECT replace(file, '\', '/') FROM pragma_database_list WHERE name = 'main'),
files(file) AS (SELECT substr(path, length(rtrim(path, replace(path, '/', ''))) + 1) FROM paths),
prefixes(prefix) AS (SELECT iif(file = '', '', replace(file || '/', '.db/', '/')) FROM files)
SELECT id, pupil, puzzle, points, could_finish, comment, nullif(who.key, '') AS who, what.key AS what,
  iif(picture IS NULL, NULL, writefile(
    printf('%sanswer-%d.svg', (SELECT replace(prefix, '/', '-') FROM prefixes), id), picture, 0)) AS picture_size
FROM main.marks
LEFT JOIN marks_names AS who ON who.name = CAST(pupil AS TEXT)
LEFT JOIN marks_names AS what ON what.name = CAST(puzzle AS TEXT);

SELECT id, pupil, puzzle, points, could_finish, comment FROM grading_marks WHERE points IS NOT NULL ORDER BY id;

.print "\nTo mark by hand:"
SELECT id, mark.pupil, mark.puzzle, route, comment
FROM grading_marks AS mark JOIN marks_answers USING (id) WHERE points IS NULL ORDER BY id;

-- Of a pupil's answers to one puzzle, the best counts. None does yet, if one that is left to the teacher may be better.
-- `repeats` says how many others there are. An answer with no name is marked, but added to nobody's total.
.print "\nTotals:"
WITH best AS (
  SELECT who, iif(who IS NULL, id, NULL) AS alone, min(trim(pupil)) AS pupil,
    iif(max(points) = 10 OR count(points) = count(*), max(points), 0) AS points,
    count(*) AS answers, count(*) - count(points) AS by_hand, max(count(what) - 1, 0) AS repeats
  FROM grading_marks GROUP BY who, alone, what
)
SELECT iif(who IS NULL, printf('(no name, answer %d)', alone), min(pupil)) AS pupil, sum(points) AS total,
  sum(answers) AS answers, sum(by_hand) AS by_hand, sum(repeats) AS repeats
FROM best WHERE EXISTS (SELECT 1 FROM grading_marks WHERE who IS NOT NULL) GROUP BY who, alone;
.headers off
SELECT 'None, as no answer has a name. The table answers needs a column called pupil.'
WHERE NOT EXISTS (SELECT 1 FROM grading_marks WHERE who IS NOT NULL);
.headers on

.print
SELECT count(picture_size) AS pictures FROM grading_marks;
DROP TABLE temp.grading_marks;
