-- Builds the table `levels`: five rivers with exactly one route, from easy to hard. For each, it writes
-- level-1-handout.svg and level-1-solution.svg to the current folder.
.bail on
.load frogjump
.mode list --reset
.headers on

-- The candidates have 10 to 35 stones. With more seeds, there are more to choose from.
CREATE TEMP TABLE candidates(seed INTEGER PRIMARY KEY, stones TEXT);
INSERT INTO candidates
WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds LIMIT 300)
SELECT seed, frog_generate(10 + seed % 301 / 12, seed, 'unique') FROM seeds;

CREATE TEMP TABLE states(seed INTEGER, position INTEGER, jump INTEGER, on_route, PRIMARY KEY(seed, position, jump));
INSERT INTO states SELECT seed, position, jump, on_route FROM candidates, frog_states(stones);

CREATE TEMP TABLE moves AS
SELECT here.seed, here.position, here.jump, here.on_route,
  there.position AS next_position, there.jump AS next_jump, there.on_route AS next_on_route
FROM states AS here, json_each('[-1,0,1]') AS change CROSS JOIN states AS there
WHERE here.jump + change.value > 0 AND there.seed = here.seed
  AND there.jump = here.jump + change.value AND there.position = here.position + here.jump + change.value;
CREATE INDEX temp.by_takeoff ON moves(seed, position, jump);

-- A wrong turn is a legal jump off the route. Its depth is how many jumps the frog can make, with that
-- one, before it is stuck. The later a mistake shows, the harder it is to see.
CREATE TEMP TABLE wrong_turns AS
WITH RECURSIVE strays(seed, fork, turn, position, jump, depth) AS (
  SELECT seed, position, next_jump, next_position, next_jump, 1 FROM moves WHERE on_route AND NOT next_on_route
  UNION
  SELECT seed, fork, turn, next_position, next_jump, depth + 1 FROM strays JOIN moves USING (seed, position, jump)
)
SELECT seed, fork, turn, max(depth) AS depth FROM strays GROUP BY seed, fork, turn;

-- If every wrong turn is shorter than the right jump, always taking the longest solves the level, and
-- likewise the other way round. Of the rest, take one from each fifth by difficulty.
CREATE TABLE main.levels AS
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

SELECT * FROM main.levels ORDER BY level;

-- The shell's writefile() raises an error on failure only if it has a third argument.
SELECT count(writefile(printf('level-%d-handout.svg', level), frog_svg(stones, NULL), 0))
  + count(writefile(printf('level-%d-solution.svg', level), frog_svg(stones), 0)) AS pictures
FROM main.levels;

DROP TABLE temp.candidates;
DROP TABLE temp.states;
DROP TABLE temp.moves;
DROP TABLE temp.wrong_turns;
