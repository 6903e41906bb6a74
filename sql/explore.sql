-- Three things to show a class. Put your own rivers in the first statement.
.load frogjump
.mode list
.headers on

CREATE TABLE rivers AS
SELECT frog_json('[0,1,2,3,5,6,8,12,17]') AS open, frog_json('[0,1,2,3,4,8,9,11]') AS blocked;

.print "The textbook's table: the jumps that can land on each stone, and those after which the frog can finish"
SELECT position, group_concat(jump, ' ') AS jumps, group_concat(CASE WHEN states.on_route THEN jump END, ' ') AS on_route
FROM rivers, frog_reach(open) LEFT JOIN frog_states(open) AS states USING (stone_index, position)
GROUP BY position ORDER BY position;

-- It follows only states that are on a route, so it meets no dead end. A dense river has too many
-- routes to list, hence the LIMIT.
.print
.print Every route
CREATE TABLE states AS SELECT position, jump FROM rivers, frog_states(open) WHERE on_route;
CREATE INDEX by_takeoff ON states(position - jump);
WITH RECURSIVE routes(position, jump, jumps, route) AS (
  SELECT position, 0, 0, position FROM states WHERE jump = 0
  UNION ALL
  SELECT next.position, next.jump, jumps + 1, route || ' ' || next.position
  FROM routes JOIN states AS next ON next.position - next.jump = routes.position
    AND next.jump BETWEEN max(routes.jump - 1, 1) AND routes.jump + 1
  ORDER BY 3 DESC, 2 DESC
)
SELECT jumps, route FROM routes WHERE position = (SELECT max(position) FROM states) LIMIT 100;

-- A new stone can only help where some jump now ends in the water.
.print
.print Each single stone that makes the blocked river crossable
WITH splashes(cell) AS (
  SELECT position + jump + value FROM rivers, frog_states(blocked), json_each('[-1,0,1]')
  WHERE jump + value > 0 AND position + jump + value < json_extract(blocked, '$[#-1]')
  EXCEPT SELECT value FROM rivers, json_each(blocked)
), mended AS (
  SELECT cell, (
    SELECT json_group_array(value) FROM (SELECT value FROM json_each(blocked) UNION SELECT cell ORDER BY 1)
  ) AS stones
  FROM splashes, rivers
)
SELECT cell AS new_stone, frog_route(stones) AS route FROM mended WHERE can_cross(stones) ORDER BY cell;
