-- Imports a CSV of puzzles, lists its bad rows with their causes, cleans the rest and solves them.
-- The file needs a column `stones`, and may have a column `name` and any others.
.load frogjump
.bail on
.mode list
.headers on

CREATE TEMP TABLE file AS SELECT readfile('sql/puzzles.csv') AS bytes;

-- 1. Split the file into cells. The shell's .import must be told the separator, and stops at
-- nothing, so this does the splitting itself. `mark` is a character that no file holds.
CREATE TEMP TABLE source AS
WITH plain(text) AS (
  SELECT replace(replace(CAST(bytes AS TEXT), char(13, 10), char(10)), char(13), char(10)) FROM file
), trimmed(text) AS (SELECT ltrim(text, char(0xFEFF, 10)) || char(10) FROM plain),
header(line) AS (SELECT substr(text, 1, instr(text, char(10))) FROM trimmed)
SELECT text, char(0xFDD0) AS mark, CASE
    WHEN instr(line, char(9)) THEN char(9) WHEN instr(line, ';') THEN ';' WHEN instr(line, ',') THEN ','
    ELSE char(0xFDD1)
  END AS separator
FROM trimmed, header;

-- Cut at each quote, the odd pieces are inside quotes. Two quotes in a row stand for one.
CREATE TEMP TABLE pieces AS
SELECT key AS number, key % 2 AS quoted, CASE
    WHEN key % 2 THEN value
    WHEN value = '' AND key > 0 THEN '"'
    ELSE replace(replace(value, separator, mark), char(10), char(0xFDD2))
  END AS text
FROM source, json_each('[' || replace(json_quote(replace(text, '"', mark)), mark, '","') || ']');

CREATE TEMP TABLE cells AS
WITH marked(json) AS (SELECT json_quote(group_concat(text, '')) FROM pieces)
SELECT line.key AS line, cell.key AS field, trim(cell.value, char(9, 32)) AS text
FROM source, marked,
  json_each('[[' || replace(replace(marked.json, mark, '","'), char(0xFDD2), '"],["') || ']]') AS line,
  json_each(line.value) AS cell
WHERE trim(cell.value, char(9, 32)) <> '';

CREATE TEMP TABLE header AS
SELECT line, field, lower(text) AS title FROM cells WHERE line = (SELECT min(line) FROM cells);

-- 2. Stop at a file that cannot be imported.
CREATE TEMP TRIGGER verify BEFORE DELETE ON file BEGIN
  SELECT CASE
    WHEN old.bytes IS NULL THEN RAISE(ABORT, 'the file is missing; check its name at the top of this recipe')
    WHEN instr(old.bytes, x'00') THEN RAISE(ABORT, 'the file has NUL bytes, as UTF-16 has; save it as CSV UTF-8')
    WHEN NOT EXISTS (SELECT 1 FROM header) THEN RAISE(ABORT, 'the file is empty')
    WHEN NOT EXISTS (SELECT 1 FROM header WHERE title = 'stones') THEN CASE
      WHEN EXISTS (SELECT 1 FROM cells WHERE text || ' ' GLOB '*[Ss][Tt][Oo][Nn][Ee][Ss][^a-z]*' AND line > (SELECT line FROM header))
      THEN RAISE(ABORT, 'the first line has no column "stones"; remove any title above the header')
      ELSE RAISE(ABORT, 'the header has no column "stones"; give the column of rivers that name')
    END
    WHEN (SELECT count(*) FROM header WHERE title = 'stones') > 1
    THEN RAISE(ABORT, 'the header has two columns "stones"; rename one')
    WHEN (SELECT max(number) % 2 FROM pieces) OR EXISTS (
      SELECT 1 FROM pieces WHERE NOT quoted AND number < (SELECT max(number) FROM pieces)
        AND substr(rtrim(text), -1) NOT IN ('', '"', char(0xFDD0), char(0xFDD2)))
    THEN RAISE(ABORT, 'a quote is unclosed or inside a cell; quote the whole cell, and double its own quotes')
    WHEN (SELECT max(field) FROM cells) > (SELECT max(field) FROM header)
    THEN RAISE(ABORT, 'a row has more cells than the header; put each list in double quotes')
  END;
END;
DELETE FROM file;

-- 3. One row for each line that has anything in it. An empty cell becomes NULL.
CREATE TEMP TABLE imported AS
SELECT max(CASE title WHEN 'name' THEN text END) AS name,
  max(CASE title WHEN 'stones' THEN text END) AS stones
FROM cells LEFT JOIN header USING (field)
WHERE cells.line > (SELECT line FROM header) GROUP BY cells.line ORDER BY cells.line;

.print Bad rows:
SELECT rowid AS row, name, frog_error(stones) AS cause FROM imported WHERE frog_error(stones) IS NOT NULL;

CREATE TABLE puzzles AS
SELECT name, frog_json(stones) AS stones FROM imported WHERE frog_error(stones) IS NULL;

.print
.print Cleaned and solved:
SELECT name, stones, can_cross(stones) AS crossable, frog_route(stones) AS route FROM puzzles;
.bail off
