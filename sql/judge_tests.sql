-- Writes a judge's tests for the published puzzle into the current folder. NN-name.in has the count on
-- one line and the stones on the next, and NN-name.ans has true or false. Any seed gives a full suite.
.bail on
.load frogjump
.mode list --reset
.headers on

WITH settings AS (SELECT 1 AS seed), tests AS (
  SELECT printf('%02d-%s', row_number() OVER (), name) AS file, json_array_length(stones) AS size,
    CASE WHEN can_cross(stones) THEN 'true' ELSE 'false' END AS answer, catches, stones
  FROM settings, frog_tests(seed) WHERE suite = 'judge'
)
SELECT file, size, answer, catches FROM tests
-- The shell's writefile() raises an error on failure only if it has a third argument.
WHERE writefile(file || '.in', size || char(10) || replace(trim(stones, '[]'), ',', ' ') || char(10), 0)
  AND writefile(file || '.ans', answer || char(10), 0);
