-- Solves rivers whose stones are stored one to a row.
.bail on
.load frogjump
.mode list --reset
.headers on

CREATE TABLE stones(river TEXT, position INTEGER, PRIMARY KEY(river, position));
INSERT INTO stones VALUES
  ('brook', 3), ('brook', 0), ('brook', 6), ('brook', 1), ('brook', 4),
  ('gorge', 9), ('gorge', 1), ('gorge', 0);

-- The inner query hands the positions to json_group_array in order. From SQLite 3.44 on,
-- json_group_array(position ORDER BY position) says the same more briefly. The GROUP BY makes SQLite
-- build each array once, even when the view is joined back to `stones`.
CREATE VIEW rivers AS
SELECT river, (
  SELECT json_group_array(position) FROM (SELECT position FROM stones WHERE river = named.river ORDER BY position)
) AS stones
FROM stones AS named GROUP BY river;

SELECT river, stones, can_cross(stones) AS crossable FROM rivers ORDER BY river;

.print
SELECT river, step, position, jump FROM rivers, frog_path(stones) ORDER BY river, step;
