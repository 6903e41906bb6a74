-- Adds the puzzles of a CSV file to the table `puzzles`, lists the bad rows, and solves the rest.
-- The file needs a column `stones`, and may have a column `name` and any others.
.bail on
.load frogjump
.mode list --reset

DROP TABLE IF EXISTS temp.import_file;
DROP TABLE IF EXISTS temp.import_raw;
DROP TABLE IF EXISTS temp.import_cells;
DROP TABLE IF EXISTS temp.import_header;
DROP TABLE IF EXISTS temp.import_rows;
DROP TABLE IF EXISTS temp.import_puzzles;
DROP TABLE IF EXISTS temp.import_outcomes;

-- 1. The separator is the one that stands beside the heading "stones". A file of one column gets
-- character 31, which it does not hold.
CREATE TEMP TABLE import_file AS
WITH file(bytes) AS (SELECT readfile('sql/puzzles.csv')),
lines(bytes, text) AS (
  SELECT bytes, char(10) || replace(replace(ltrim(CAST(bytes AS TEXT), char(0xFEFF)), char(13, 10), char(10)), char(13), char(10)) || char(10)
  FROM file
), squeezed(text) AS (
  SELECT replace(replace(replace(lower(text), '"', ''), ' ', ''), char(160), '') FROM lines
), places(separator, place) AS (
  SELECT column1, instr(replace(text, char(10), column1), column1 || 'stones' || column1)
  FROM squeezed, (VALUES (char(31)), (','), (';'), (char(9)))
)
SELECT bytes, text, (SELECT separator FROM places ORDER BY place = 0, place, separator <> char(31) LIMIT 1) AS separator
FROM lines;

-- 2. The shell's .import reads a copy that has one cell on each line, so it needs to know neither the
-- separator nor the columns. A line with character 30 starts each row, and one with 29 each quoted cell.
SELECT 1 FROM import_file WHERE 0 > writefile('frogjump-import.tmp', replace(replace(replace(replace(text,
  char(10), char(10, 30, 10)), separator, char(10)),
  char(10) || '"', char(10, 29, 10) || '"'), char(10) || ' "', char(10, 29, 32, 10) || '"'), 0);
CREATE TEMP TABLE import_raw(text TEXT);
.separator "\037" "\n"
.import frogjump-import.tmp import_raw
.mode list
-- Windows has del, and every other system has rm. The complaint of the missing one goes into the copy.
.shell rm -f frogjump-import.tmp 2>frogjump-import.tmp || del frogjump-import.tmp

-- Inside quotes, the copy's changes are taken back. An empty cell becomes NULL.
CREATE TEMP TABLE import_cells AS
WITH marked AS (
  SELECT rowid AS number, text, sum(text = char(30)) OVER (ORDER BY rowid) AS line,
    lag(text, 1, '') OVER (ORDER BY rowid) IN (char(29), char(29, 32)) AS is_quoted
  FROM import_raw
)
SELECT line, row_number() OVER (PARTITION BY line ORDER BY number) AS field, is_quoted,
  length(text) - length(replace(text, '"', '')) AS quotes,
  nullif(trim(replace(replace(replace(replace(replace(text,
    char(10, 29, 32, 10), char(10, 32)), char(10, 29, 10), char(10)), char(10, 30, 10), char(30)),
    char(10), (SELECT separator FROM import_file)), char(30), char(10)), char(9, 10, 32, 160)), '') AS text
FROM marked WHERE text NOT IN (char(30), char(29), char(29, 32));

-- The header is the first line with a cell "stones".
CREATE TEMP TABLE import_header AS
SELECT line, field, text AS heading, lower(text) AS title FROM import_cells
WHERE line = (SELECT min(line) FROM import_cells WHERE lower(text) = 'stones');

-- One row for each line that has anything in it.
CREATE TEMP TABLE import_rows AS
SELECT cell.line - (SELECT line FROM import_header) AS row, count(*) AS cells, max(header.field IS NULL) AS is_long,
  max(CASE title WHEN 'name' THEN text END) AS name, sum(title = 'name') AS names,
  max(CASE title WHEN 'stones' THEN text END) AS stones, sum(title = 'stones') AS rivers,
  max(title = 'name' AND field > (SELECT field FROM import_header WHERE title = 'stones')) IS 1 AS name_is_last
FROM import_cells AS cell LEFT JOIN import_header AS header USING (field) WHERE text IS NOT NULL GROUP BY cell.line;

-- 3. .import only warns, so check what it gave. This trigger runs once, at the DELETE below it.
CREATE TEMP TRIGGER import_check BEFORE DELETE ON import_file BEGIN
  SELECT CASE
    WHEN old.bytes IS NULL THEN RAISE(ABORT, 'the file is missing; check its name at the top of this recipe')
    WHEN instr(old.bytes, x'00') OR old.text GLOB '*[' || char(29, 30, 31) || ']*'
    THEN RAISE(ABORT, 'the file has control characters, as UTF-16 and workbooks have; save it as CSV UTF-8')
    WHEN EXISTS (
      WITH RECURSIVE letters(rest) AS (
        SELECT name FROM import_rows WHERE name GLOB '*[^ -~]*'
        UNION ALL SELECT text FROM import_cells WHERE line = (SELECT min(line) FROM import_cells WHERE lower(text) GLOB '*stones*')
        UNION ALL SELECT substr(rest, 2) FROM letters WHERE length(rest) > 1
      ) SELECT 1 FROM letters WHERE char(unicode(rest)) <> substr(rest, 1, 1))
    THEN RAISE(ABORT, 'the file is not in UTF-8; save it as CSV UTF-8')
    WHEN NOT EXISTS (SELECT 1 FROM import_rows) THEN RAISE(ABORT, 'the file is empty')
    -- A quoted cell has two quotes around it, and each of its own is doubled.
    WHEN length(old.text) - length(replace(old.text, '"', '')) <> (SELECT sum(quotes + is_quoted * (2 + quotes)) FROM import_cells)
    THEN RAISE(ABORT, 'a quote is unclosed or inside a cell; quote the whole cell, and double its own quotes')
    WHEN NOT EXISTS (SELECT 1 FROM import_rows WHERE row = 0)
    THEN RAISE(ABORT, 'the header has no column "stones"; give the column of rivers that name')
    WHEN EXISTS (SELECT 1 FROM import_rows WHERE row < 0 AND cells > 1)
    THEN RAISE(ABORT, 'there are rows above the header; remove all but a title')
    WHEN EXISTS (SELECT 1 FROM import_rows WHERE row = 0 AND (rivers > 1 OR names > 1))
    THEN RAISE(ABORT, 'the header has two columns "stones" or "name"; rename one')
    -- Cells past the header may be the rest of a list or a name, unless a bracket shows where that ended.
    WHEN EXISTS (SELECT 1 FROM import_rows WHERE row > 0 AND is_long AND (name_is_last OR coalesce(stones, '') NOT GLOB '*]'))
    THEN RAISE(ABORT, 'a row has more cells than the header; put each list in double quotes, and give each column a heading')
  END;
END;
DELETE FROM import_file;

-- 4. The table's puzzles, whose row is 0, and the file's good ones. Names match in either letter case.
CREATE TABLE IF NOT EXISTS main.puzzles(name TEXT, stones TEXT);
CREATE TEMP TABLE import_puzzles(row INTEGER, name TEXT COLLATE NOCASE, stones TEXT);
INSERT INTO import_puzzles
SELECT 0, trim(name), CASE WHEN frog_error(stones) IS NULL THEN frog_json(stones) ELSE stones END FROM puzzles
UNION ALL
SELECT row, name, frog_json(stones) FROM import_rows
WHERE row > 0 AND coalesce(name, stones) IS NOT NULL AND frog_error(stones) IS NULL;

CREATE TEMP TRIGGER import_check_names BEFORE DELETE ON import_puzzles BEGIN
  SELECT RAISE(ABORT, 'a name is there already with other stones, so nothing was imported; rename the puzzle in the file');
END;
.headers off
.once stderr
SELECT 'Taken: ' || name FROM import_puzzles WHERE name IS NOT NULL
GROUP BY name HAVING max(row) > 0 AND count(DISTINCT quote(stones)) > 1 ORDER BY max(row) LIMIT 20;
DELETE FROM import_puzzles WHERE name IN (
  SELECT name FROM import_puzzles GROUP BY name HAVING max(row) > 0 AND count(DISTINCT quote(stones)) > 1);

-- 5. `first` is the first row that has the same name and stones, or 0 if the table has them already.
-- The trigger offers each first row to the table, which may have constraints that refuse it.
CREATE TEMP TABLE import_outcomes(row INTEGER PRIMARY KEY, first INTEGER, name TEXT, stones TEXT, is_refused);
CREATE TEMP TRIGGER import_add AFTER INSERT ON import_outcomes WHEN new.row = new.first BEGIN
  INSERT OR IGNORE INTO puzzles(name, stones) VALUES (new.name, new.stones);
  UPDATE import_outcomes SET is_refused = 1 WHERE row = new.row AND changes() = 0;
END;
INSERT INTO import_outcomes
SELECT *, 0 FROM (SELECT row, min(row) OVER (PARTITION BY name, stones), name, stones FROM import_puzzles)
WHERE row > 0 ORDER BY row;
UPDATE import_outcomes SET is_refused = 1 WHERE first IN (SELECT row FROM import_outcomes WHERE is_refused);

-- 6. The report. It ends on the counts, so that they stay in sight.
.headers on
.print The first rows, cleaned and solved:
SELECT name, stones, can_cross(stones) AS crossable, frog_route(stones) AS route FROM import_outcomes
WHERE NOT is_refused ORDER BY row LIMIT 5;

.print
.print Bad rows:
SELECT row, name, CASE
    WHEN frog_error(stones) IS NOT NULL THEN frog_error(stones)
    WHEN name IS NULL AND stones IS NULL THEN 'it has neither a name nor stones'
    WHEN name IS NULL THEN 'the table refuses this row, which has no name'
    WHEN stones IS NULL THEN 'the table refuses this row, which has no stones'
    ELSE 'the table refuses this row; .schema puzzles shows its constraints'
  END AS cause
FROM import_rows WHERE row > 0 AND row NOT IN (SELECT row FROM import_outcomes WHERE NOT is_refused) ORDER BY row;

.headers off
.print
SELECT 'The header has no column "name", so these puzzles have no names.' FROM import_rows WHERE row = 0 AND names = 0;

WITH filled AS (
  SELECT DISTINCT field FROM import_cells WHERE line > (SELECT line FROM import_header) AND text IS NOT NULL
)
SELECT 'Not imported: ' || coalesce('the column "' || heading || '".', 'column ' || field || ', which has no heading.')
FROM filled LEFT JOIN import_header USING (field) WHERE coalesce(title, '') NOT IN ('name', 'stones') ORDER BY field;

SELECT printf('Added: %d. There already: %d. Bad rows: %d. Of all these, with no stones: %d.',
  sum(row = first), sum(row <> first), sum(first IS NULL), sum(import_rows.stones IS NULL))
FROM import_rows LEFT JOIN (SELECT row, first FROM import_outcomes WHERE NOT is_refused) USING (row) WHERE row > 0;

DROP TABLE temp.import_file;
DROP TABLE temp.import_raw;
DROP TABLE temp.import_cells;
DROP TABLE temp.import_header;
DROP TABLE temp.import_rows;
DROP TABLE temp.import_puzzles;
DROP TABLE temp.import_outcomes;
