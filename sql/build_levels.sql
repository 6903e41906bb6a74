-- Builds levels with exactly one solution, in order of difficulty, and writes level-1.svg and so on
-- to the current folder. writefile() comes with the sqlite3 shell.
.load frogjump
.mode list
.headers on

CREATE TABLE candidates AS
WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < 100)
SELECT seed, frog_generate(8 + seed / 4, seed, 'unique') AS stones FROM seeds;

-- A level is as hard as it has traps. For each number of traps, keep the first seed that has it.
CREATE TABLE levels AS
WITH rated AS (
  SELECT seed, stones, sum(reachable AND NOT on_route) AS traps
  FROM candidates, frog_reach(stones) GROUP BY seed
)
SELECT row_number() OVER (ORDER BY traps) AS level, min(seed) AS seed, traps, stones
FROM rated WHERE traps IN (2, 4, 6, 9, 12) GROUP BY traps;

SELECT level, seed, traps, frog_min_jumps(stones) AS jumps, stones FROM levels ORDER BY level;

SELECT count(writefile('level-' || level || '.svg', frog_svg(stones))) AS pictures FROM levels;
