-- Solves rivers whose stones are stored one to a row.
.load frogjump
.mode list
.headers on

CREATE TABLE stones(river TEXT, position INTEGER, PRIMARY KEY(river, position));
INSERT INTO stones VALUES
  ('brook', 3), ('brook', 0), ('brook', 6), ('brook', 1), ('brook', 4),
  ('gorge', 9), ('gorge', 1), ('gorge', 0);

-- An aggregate sees its rows in no promised order, but a window does. From SQLite 3.44 on,
-- json_group_array(position ORDER BY position) with GROUP BY says the same more briefly.
CREATE VIEW rivers AS
SELECT DISTINCT river, json_group_array(position) OVER (
  PARTITION BY river ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
) AS stones
FROM stones;

SELECT river, stones, can_cross(stones) AS crossable FROM rivers ORDER BY river;

.print
SELECT river, step, position, jump FROM rivers, frog_path(stones) ORDER BY river, step;
