-- A first look at frogjump. sql/demo.sh builds the extension and runs this.
.bail on
.load frogjump
-- At a terminal, the shell from 3.52 on cuts long values. --reset turns that off, and older shells skip it.
.mode list --reset
.mode column
.headers on

CREATE TABLE puzzles(name TEXT PRIMARY KEY, stones TEXT);
INSERT INTO puzzles VALUES
  ('example 1', '[0,1,3,5,6,8,12,17]'),
  ('example 2', '[0,1,2,3,4,8,9,11]'),
  ('stairs',    '[0,1,3,6,10]'),
  ('too fast',  '[0,1,3,6,10,11]');

.print "sqlite> SELECT name, stones, can_cross(stones) FROM puzzles;"
SELECT name, stones, can_cross(stones) FROM puzzles;

.print
.print "sqlite> SELECT name, step, position, jump FROM puzzles, frog_path(stones);"
SELECT name, step, position, jump FROM puzzles, frog_path(stones);

.print
.print "sqlite> SELECT frog_draw(stones) FROM puzzles WHERE name = 'example 2';"
.mode list
.headers off
SELECT frog_draw(stones) FROM puzzles WHERE name = 'example 2';
.mode column
.headers on
.bail off
