-- Imports a CSV of puzzles, lists its bad rows with their causes, cleans the rest and solves them.
.load frogjump
.mode csv
.import sql/puzzles.csv imported
.mode list
.headers on

-- CSV has no NULL, so an empty cell arrives as blank text.
UPDATE imported SET stones = nullif(stones, '');

.print Bad rows:
SELECT rowid AS row, name, frog_error(stones) AS cause FROM imported WHERE cause IS NOT NULL;

CREATE TABLE puzzles AS
SELECT name, frog_json(stones) AS stones FROM imported WHERE frog_error(stones) IS NULL;

.print
.print Cleaned and solved:
SELECT name, stones, can_cross(stones) AS crossable, frog_route(stones) AS route FROM puzzles;

-- To solve before cleaning, guard with CASE. `frog_error(stones) IS NULL AND can_cross(stones)` can
-- still raise, because SQLite may test the two sides of AND in either order.
.print
.print Crossable, straight from the import:
SELECT name FROM imported WHERE CASE WHEN frog_error(stones) IS NULL THEN can_cross(stones) END;
