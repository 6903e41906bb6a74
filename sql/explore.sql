-- Two things to show a class. Put your own river in the first statement.
.bail on
.load frogjump
.mode list --reset
.headers on

CREATE TEMP TABLE river AS SELECT frog_json('[0,1,2,3,5,6,8,12,17]') AS stones;

CREATE TEMP TABLE changes AS SELECT value AS change FROM json_each('[-1,0,1]');
CREATE TEMP TABLE states(position INTEGER, jump INTEGER, on_route, PRIMARY KEY(position, jump)) WITHOUT ROWID;
INSERT INTO states SELECT position, jump, on_route FROM river, frog_states(stones);

.print "The textbook's table: the jumps that can land on each stone, and those after which the frog can finish"
SELECT position, group_concat(jump, ' ') AS jumps, group_concat(CASE WHEN states.on_route THEN jump END, ' ') AS on_route
FROM river, frog_reach(stones) LEFT JOIN states USING (position)
GROUP BY position ORDER BY position;

-- The walk goes depth first, and only through states that are on a route, so it meets no dead end. A
-- dense river has too many routes to list, so the walk stops once it must have finished 100.
CREATE TEMP TABLE walk AS
WITH RECURSIVE steps(jumps, position, jump) AS (
  SELECT 0, position, 0 FROM states WHERE jump = 0 AND on_route
  UNION ALL
  SELECT jumps + 1, next.position, next.jump FROM steps, changes CROSS JOIN states AS next
  WHERE next.jump = steps.jump + change AND next.position = steps.position + steps.jump + change
    AND next.jump > 0 AND on_route
  ORDER BY 1 DESC, 2 DESC
  LIMIT (SELECT 100 * json_array_length(stones) FROM river)
)
SELECT jumps, position FROM steps;
CREATE INDEX temp.by_depth ON walk(jumps);

-- A route ends at each step onto the last stone. Its nth stone is that of the latest step at depth n.
.print
.print Every route, up to 100
SELECT jumps, (
  WITH RECURSIVE depths(depth) AS (SELECT 0 UNION ALL SELECT depth + 1 FROM depths WHERE depth < finish.jumps)
  SELECT group_concat((
    SELECT position FROM walk WHERE jumps = depth AND rowid <= finish.rowid ORDER BY rowid DESC LIMIT 1
  ), ' ') FROM depths
) AS route
FROM walk AS finish WHERE position = (SELECT max(position) FROM states) LIMIT 100;

DROP TABLE temp.river;
DROP TABLE temp.changes;
DROP TABLE temp.states;
DROP TABLE temp.walk;
