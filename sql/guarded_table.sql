-- A puzzle table that takes only rivers with a route, and indexes the answer.
-- A connection must load frogjump before it writes to this table.
.bail on
.load frogjump
.mode list --reset
.headers on

CREATE TABLE puzzles(
  name   TEXT PRIMARY KEY,
  -- A CHECK passes on NULL, so without IS 1 a missing river would get in.
  stones TEXT CONSTRAINT crossable CHECK (can_cross(stones) IS 1),
  jumps  INTEGER GENERATED ALWAYS AS (frog_min_jumps(stones)) STORED
);
CREATE INDEX puzzles_by_jumps ON puzzles(jumps);

-- OR IGNORE skips the rows that fail the CHECK; without it they raise. Text that is no river always raises.
INSERT OR IGNORE INTO puzzles(name, stones) VALUES
  ('published', '[0,1,3,5,6,8,12,17]'),
  ('stairs',    '[0,1,3,6,10]'),
  ('one hop',   '[0,1]'),
  ('blocked',   '[0,1,2,3,4,8,9,11]'),
  ('missing',   NULL);

-- This reads the index, and solves nothing.
SELECT name, jumps FROM puzzles ORDER BY jumps;
