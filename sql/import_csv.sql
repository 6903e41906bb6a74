-- Adds the puzzles of a CSV file to the table `puzzles`, lists the bad rows, and solves the rest.
-- The file needs a column `stones`. Each heading that names a column of `puzzles` fills that column.
.bail on
.load frogjump
.mode list --reset

DROP TABLE IF EXISTS temp.import_file;
DROP TABLE IF EXISTS temp.import_raw;
DROP TABLE IF EXISTS temp.import_cells;
DROP TABLE IF EXISTS temp.import_header;
DROP TABLE IF EXISTS temp.import_columns;
DROP TABLE IF EXISTS temp.import_rows;
DROP TABLE IF EXISTS temp.import_puzzles;
DROP TABLE IF EXISTS temp.import_outcomes;
DROP TABLE IF EXISTS temp.import_steps;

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
SELECT bytes, text, (SELECT separator FROM places ORDER BY place = 0, place, separator <> char(31) LIMIT 1) AS separator,
  NULL AS is_copied
FROM lines;

-- 2. The shell's .import reads a copy that has one cell on each line, so it needs to know neither the
-- separator nor the columns. A line with character 30 starts each row, and one with 29 each quoted cell.
-- writefile() may not notice a full disk, so the copy is read back.
WITH copy(bytes) AS (
  SELECT CAST(replace(replace(replace(replace(text, char(10), char(10, 30, 10)), separator, char(10)),
    char(10) || '"', char(10, 29, 10) || '"'), char(10) || ' "', char(10, 29, 32, 10) || '"') AS BLOB) FROM import_file
)
UPDATE import_file SET is_copied = (
  SELECT CASE WHEN writefile('frogjump-import.tmp', bytes) THEN readfile('frogjump-import.tmp') = bytes END FROM copy);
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
CREATE INDEX temp.import_places ON import_cells(line, field);

-- The header is the first line with a cell "stones".
CREATE TEMP TABLE import_header AS
SELECT line, field, text AS heading, lower(text) AS title FROM import_cells
WHERE line = (SELECT min(line) FROM import_cells WHERE lower(text) = 'stones');

-- The columns of `puzzles`, which may not exist yet, each with its field of the file if it has one. A row
-- needs a value for a NOT NULL column with no default. A key with no index is the rowid, which SQLite fills.
CREATE TEMP TABLE import_columns AS
WITH columns(cid, name, dflt_value, is_needed) AS (
  SELECT cid, name, dflt_value, "notnull" AND dflt_value IS NULL
    AND (pk = 0 OR EXISTS (SELECT 1 FROM pragma_index_list('puzzles') WHERE origin = 'pk'))
  FROM pragma_table_info('puzzles')
  UNION ALL
  SELECT 0, column1, NULL, 0 FROM (VALUES ('name'), ('stones')) WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('puzzles'))
)
SELECT columns.*, field FROM columns LEFT JOIN import_header ON title = lower(name) ORDER BY cid;

-- One row for each line that has anything in it.
CREATE TEMP TABLE import_rows AS
SELECT cell.line, cell.line - (SELECT line FROM import_header) AS row, count(*) AS cells, max(header.field IS NULL) AS is_long,
  max(CASE title WHEN 'name' THEN text END) AS name, max(CASE title WHEN 'stones' THEN text END) AS stones,
  max(field IN (SELECT field FROM import_columns) AND field > (SELECT field FROM import_header WHERE title = 'stones')) IS 1
    AS fills_past_stones, NULL AS cause
FROM import_cells AS cell LEFT JOIN import_header AS header USING (field) WHERE text IS NOT NULL GROUP BY cell.line;

-- 3. Only a trigger can raise an error, so each step that may fail is a trigger. Setting its column runs it.
CREATE TEMP TABLE import_steps AS SELECT 0 AS check_file, 0 AS check_names, 0 AS add_rows, 0 AS check_growth;

-- .import only warns, so check what it gave.
CREATE TEMP TRIGGER import_check_file BEFORE UPDATE OF check_file ON import_steps BEGIN
  SELECT CASE
    WHEN bytes IS NULL THEN RAISE(ABORT, 'the file is missing; check its name at the top of this recipe')
    WHEN instr(bytes, x'00') OR text GLOB '*[' || char(29, 30, 31) || ']*'
    THEN RAISE(ABORT, 'the file has control characters, as UTF-16 and workbooks have; save it as CSV UTF-8')
    WHEN is_copied IS NOT 1 THEN RAISE(ABORT, 'the working copy of the file could not be written whole; is the disk full?')
    -- A cell is halved down to its letters, as taking them off one by one would be quadratic.
    WHEN EXISTS (
      WITH RECURSIVE pieces(piece) AS (
        SELECT DISTINCT text FROM import_cells WHERE text GLOB '*[^ -~]*' AND (
          line > (SELECT line FROM import_header) AND field IN (SELECT field FROM import_columns WHERE lower(name) <> 'stones')
          OR line = (SELECT min(line) FROM import_cells WHERE lower(text) GLOB '*stones*'))
        UNION ALL SELECT iif(column1, substr(piece, 1 + length(piece) / 2), substr(piece, 1, length(piece) / 2))
        FROM pieces, (VALUES (0), (1)) WHERE length(piece) > 1 AND piece GLOB '*[^ -~]*'
      ) SELECT 1 FROM pieces WHERE length(piece) = 1 AND char(unicode(piece)) <> piece)
    THEN RAISE(ABORT, 'the file is not in UTF-8; save it as CSV UTF-8')
    WHEN NOT EXISTS (SELECT 1 FROM import_rows) THEN RAISE(ABORT, 'the file is empty')
    -- A quoted cell has two quotes around it, and each of its own is doubled.
    WHEN length(text) - length(replace(text, '"', '')) <> (SELECT sum(quotes + is_quoted * (2 + quotes)) FROM import_cells)
    THEN RAISE(ABORT, 'a quote is unclosed or inside a cell; quote the whole cell, and double its own quotes')
    WHEN NOT EXISTS (SELECT 1 FROM import_rows WHERE row = 0)
    THEN RAISE(ABORT, 'the header has no column "stones"; give the column of rivers that name')
    WHEN EXISTS (SELECT 1 FROM import_rows WHERE row < 0 AND cells > 1)
    THEN RAISE(ABORT, 'there are rows above the header; remove all but a title')
    WHEN EXISTS (SELECT 1 FROM import_columns GROUP BY name HAVING count(*) > 1)
    THEN RAISE(ABORT, 'two headings name the same column of puzzles; rename one')
    WHEN (SELECT count(*) FROM import_columns WHERE lower(name) IN ('name', 'stones')) < 2
    THEN RAISE(ABORT, 'the table puzzles needs the columns "name" and "stones"')
    -- Cells past the header may be the rest of a list or of another cell, unless a bracket shows where that ended.
    WHEN EXISTS (SELECT 1 FROM import_rows WHERE row > 0 AND is_long AND (fills_past_stones OR coalesce(stones, '') NOT GLOB '*]'))
    THEN RAISE(ABORT, 'a row has more cells than the header; put each list in double quotes, and give each column a heading')
  END FROM import_file;
END;
UPDATE import_steps SET check_file = 1;

-- 4. A bad row gets its cause.
UPDATE import_rows SET cause = coalesce(
  frog_error(stones),
  iif(coalesce(name, stones) IS NULL, 'it has neither a name nor stones', NULL),
  (SELECT 'the table needs a value in ' || group_concat('"' || needed.name || '"', ' and ') FROM import_columns AS needed
   WHERE is_needed AND (SELECT text FROM import_cells WHERE line = import_rows.line AND field = needed.field) IS NULL))
WHERE row > 0;

-- 5. The other steps, made ready here so that a rollback does not take them away. import_puzzles will hold the
-- table's puzzles, whose row is 0, and the file's good ones. Names match in either letter case.
CREATE TEMP TABLE import_puzzles(row INTEGER, name TEXT COLLATE NOCASE, stones TEXT);
CREATE TEMP TABLE import_outcomes(row INTEGER PRIMARY KEY, is_new, name TEXT, stones TEXT);

CREATE TEMP TRIGGER import_check_names BEFORE UPDATE OF check_names ON import_steps BEGIN
  SELECT RAISE(ROLLBACK, 'a name is there already with other stones, so nothing was imported; rename the puzzle in the file')
  FROM import_puzzles WHERE name IS NOT NULL GROUP BY name HAVING max(row) > 0 AND count(DISTINCT quote(stones)) > 1;
END;

-- The INSERT is written from the table's own columns and defaults. Of the file, it holds only the numbers of the fields.
WITH filled(name, cell, fallback) AS (
  SELECT name,
    iif(lower(name) = 'stones', 'stones',
      printf('(SELECT text FROM import_cells WHERE line = row + %d AND field = %d)', (SELECT line FROM import_header), field)),
    CASE -- DEFAULT "easy" and DEFAULT easy mean text, but in a query they would mean a column
      WHEN dflt_value GLOB '["`[]*' THEN quote(replace(substr(dflt_value, 2, length(dflt_value) - 2), '""', '"'))
      WHEN dflt_value GLOB '[0-9]*' OR dflt_value GLOB '*[ -/:-@|~]*'
        OR lower(dflt_value) IN ('null', 'true', 'false', 'current_date', 'current_time', 'current_timestamp') THEN dflt_value
      ELSE quote(dflt_value)
    END
  FROM import_columns WHERE field IS NOT NULL
)
SELECT 1 FROM (
  SELECT printf('CREATE TEMP TRIGGER import_add_rows BEFORE UPDATE OF add_rows ON import_steps BEGIN '
    || 'INSERT INTO puzzles(%s) SELECT %s FROM import_outcomes WHERE is_new ORDER BY row; END;',
    group_concat(printf('"%w"', name)), group_concat(printf('coalesce(%s, %s)', cell, fallback))) AS statement
  FROM filled
) WHERE 0 > writefile('frogjump-import.tmp', statement, 0);
.read frogjump-import.tmp
.shell rm -f frogjump-import.tmp 2>frogjump-import.tmp || del frogjump-import.tmp

CREATE TEMP TRIGGER import_check_growth BEFORE UPDATE OF check_growth ON import_steps BEGIN
  SELECT CASE
    WHEN NOT old.add_rows THEN RAISE(ROLLBACK, 'nothing was imported')
    WHEN (SELECT count(*) FROM puzzles)
      <> (SELECT count(*) FROM import_puzzles WHERE row = 0) + (SELECT count(*) FROM import_outcomes WHERE is_new)
    THEN RAISE(ROLLBACK, 'a conflict rule or a trigger of the table skips, replaces or adds rows, so nothing was imported')
  END;
END;

-- 6. All or nothing.
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS main.puzzles(name TEXT, stones TEXT);
INSERT INTO import_puzzles
SELECT 0, trim(name), CASE WHEN frog_error(stones) IS NULL THEN frog_json(stones) ELSE stones END FROM puzzles
UNION ALL
SELECT row, name, frog_json(stones) FROM import_rows WHERE row > 0 AND cause IS NULL;

.headers off
.once stderr
SELECT 'Taken: ' || name FROM import_puzzles WHERE name IS NOT NULL
GROUP BY name HAVING max(row) > 0 AND count(DISTINCT quote(stones)) > 1 ORDER BY max(row) LIMIT 20;
UPDATE import_steps SET check_names = 1;

-- A row is new if neither the table nor an earlier row has its name and stones.
INSERT INTO import_outcomes
SELECT * FROM (SELECT row, row = min(row) OVER (PARTITION BY name, stones), name, stones FROM import_puzzles) WHERE row > 0;

-- After a refusal, go on as far as the rollback. A shell at a terminal would otherwise stay in the transaction.
.bail off
UPDATE import_steps SET add_rows = 1;
UPDATE import_steps SET check_growth = 1;
.bail on
COMMIT;

-- 7. The report. It ends on the counts, so that they stay in sight.
.headers on
.print The first rows, cleaned and solved:
SELECT name, stones, can_cross(stones) AS crossable, frog_route(stones) AS route FROM import_outcomes ORDER BY row LIMIT 5;

.print
.print Bad rows:
SELECT row, name, cause FROM import_rows WHERE cause IS NOT NULL ORDER BY row;

.headers off
.print
SELECT 'The header has no column "name", so these puzzles have no names.' FROM import_columns WHERE lower(name) = 'name' AND field IS NULL;

WITH filled AS (
  SELECT DISTINCT field FROM import_cells WHERE line > (SELECT line FROM import_header) AND text IS NOT NULL
  EXCEPT SELECT field FROM import_columns
)
SELECT 'Not imported: ' || coalesce('the column "' || heading || '".', 'column ' || field || ', which has no heading.')
FROM filled LEFT JOIN import_header USING (field) ORDER BY field;

SELECT printf('Added: %d. There already: %d. Bad rows: %d. Of all these, with no stones: %d.',
  sum(is_new), sum(NOT is_new), count(cause), sum(import_rows.stones IS NULL))
FROM import_rows LEFT JOIN import_outcomes USING (row) WHERE row > 0;

DROP TABLE temp.import_file;
DROP TABLE temp.import_raw;
DROP TABLE temp.import_cells;
DROP TABLE temp.import_header;
DROP TABLE temp.import_columns;
DROP TABLE temp.import_rows;
DROP TABLE temp.import_puzzles;
DROP TABLE temp.import_outcomes;
DROP TABLE temp.import_steps;
