-- Builds five levels with exactly one solution, from easy to hard. For each, it writes
-- level-1-handout.svg and level-1-solution.svg to the current folder. writefile() and
-- generate_series() come with the sqlite3 shell.
.load frogjump
.mode list
.headers on

CREATE TABLE candidates AS
SELECT value AS seed, frog_generate(10 + value / 12, value, 'unique') AS stones FROM generate_series(1, 300);

CREATE TABLE states AS SELECT seed, position, jump, on_route FROM candidates, frog_states(stones);

CREATE TABLE moves AS
SELECT here.seed, here.position, here.jump, here.on_route,
  there.position AS next_position, there.jump AS next_jump, there.on_route AS next_on_route
FROM states AS here JOIN states AS there ON there.seed = here.seed
  AND there.position - there.jump = here.position AND there.jump BETWEEN max(here.jump - 1, 1) AND here.jump + 1;

-- A wrong turn is a legal jump off the route. Its depth is how many jumps the frog can make, with that
-- one, before it is stuck. The later a mistake shows, the harder it is to see.
CREATE TABLE wrong_turns AS
WITH RECURSIVE strays(seed, fork, turn, position, jump, depth) AS (
  SELECT seed, position, next_jump, next_position, next_jump, 1 FROM moves WHERE on_route AND NOT next_on_route
  UNION
  SELECT seed, fork, turn, next_position, next_jump, depth + 1 FROM strays JOIN moves USING (seed, position, jump)
)
SELECT seed, fork, turn, max(depth) AS depth FROM strays GROUP BY seed, fork, turn;

-- If every wrong turn is shorter than the right jump, always taking the longest solves the level, and
-- likewise the other way round. Of the rest, take one from each fifth by difficulty.
CREATE TABLE levels AS
WITH rated AS (
  SELECT w.seed, count(*) AS wrong_turns, max(depth) AS deepest, sum(depth) AS difficulty
  FROM wrong_turns AS w JOIN moves AS m ON m.seed = w.seed AND m.position = fork AND m.next_on_route
  GROUP BY w.seed HAVING max(turn > next_jump) AND max(turn < next_jump)
), fifths AS (
  SELECT *, ntile(5) OVER (ORDER BY difficulty, seed) AS level FROM rated
), ranked AS (
  SELECT *, row_number() OVER (PARTITION BY level ORDER BY difficulty, seed) AS place FROM fifths
)
SELECT level, seed, wrong_turns, deepest, difficulty, stones FROM ranked JOIN candidates USING (seed) WHERE place = 1;

SELECT * FROM levels ORDER BY level;

SELECT count(writefile(printf('level-%d-handout.svg', level), frog_svg(stones, NULL)))
  + count(writefile(printf('level-%d-solution.svg', level), frog_svg(stones))) AS pictures
FROM levels;
