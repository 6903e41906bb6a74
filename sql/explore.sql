-- Three things to show a class. Put your own rivers in the first statement.
.bail on
.load frogjump
.mode list --reset
.headers on

CREATE TEMP TABLE rivers AS
SELECT frog_json('[0,1,2,3,5,6,8,12,17]') AS open, frog_json('[0,1,2,3,4,8,9,11]') AS blocked;

CREATE TEMP TABLE changes AS SELECT value AS change FROM json_each('[-1,0,1]');
CREATE TEMP TABLE states(position INTEGER, jump INTEGER, on_route, PRIMARY KEY(position, jump)) WITHOUT ROWID;
INSERT INTO states SELECT position, jump, on_route FROM rivers, frog_states(open);

.print "The textbook's table: the jumps that can land on each stone, and those after which the frog can finish"
SELECT position, group_concat(jump, ' ') AS jumps, group_concat(CASE WHEN states.on_route THEN jump END, ' ') AS on_route
FROM rivers, frog_reach(open) LEFT JOIN states USING (position)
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
  LIMIT (SELECT 100 * json_array_length(open) FROM rivers)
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

-- A new stone can only help where some jump now ends in the water. Follow the frogs onward from all
-- such splashes at once, and then work back from the last stone to the splashes that lead there.
CREATE TEMP TABLE stones(position INTEGER PRIMARY KEY);
INSERT INTO stones SELECT value FROM rivers, json_each(blocked);

CREATE TEMP TABLE onward(position INTEGER, jump INTEGER, PRIMARY KEY(position, jump)) WITHOUT ROWID;
INSERT INTO onward
WITH RECURSIVE frogs(position, jump) AS (
  SELECT position + jump + change, jump + change FROM rivers, frog_states(blocked) CROSS JOIN changes
  WHERE jump + change > 0 AND position + jump + change NOT IN stones
  UNION
  SELECT position + jump + change, jump + change FROM frogs, changes
  WHERE jump + change > 0 AND position + jump + change IN stones
)
SELECT * FROM frogs;

.print
.print Each single stone that makes the blocked river crossable, up to 100
WITH RECURSIVE finishing(position, jump) AS (
  SELECT position, jump FROM onward WHERE position = (SELECT max(position) FROM stones)
  UNION
  SELECT earlier.position, earlier.jump FROM finishing AS later, changes CROSS JOIN onward AS earlier
  WHERE later.position IN stones AND earlier.position = later.position - later.jump AND earlier.jump = later.jump + change
), cells(new_stone) AS (
  SELECT DISTINCT position FROM finishing WHERE position NOT IN stones ORDER BY 1 LIMIT 100
)
SELECT new_stone, frog_route((
  SELECT json_group_array(position) FROM (SELECT position FROM stones UNION SELECT new_stone ORDER BY 1)
)) AS route
FROM cells ORDER BY new_stone;

DROP TABLE temp.rivers;
DROP TABLE temp.changes;
DROP TABLE temp.states;
DROP TABLE temp.walk;
DROP TABLE temp.stones;
DROP TABLE temp.onward;
