-- Writes a judge's tests for the published puzzle into the current folder. NN-name.in has the count on
-- one line and the stones on the next, and NN-name.ans has true or false. Any seed gives a full suite.
.load frogjump
.mode list
.headers on

CREATE TEMP TABLE settings AS SELECT 1 AS seed;

CREATE TEMP VIEW dice AS SELECT seed, abs(seed % 1000003) * 48271 % 1000003 % 400 AS roll FROM settings;
CREATE TEMP TABLE tests(name TEXT, catches TEXT, stones TEXT);

-- Small rivers, each with a slip of its own.
INSERT INTO tests VALUES
  ('example-yes',      'the statement''s first example',             '[0,1,3,5,6,8,12,17]'),
  ('example-no',       'the second; a jump of 0 that never ends',    '[0,1,2,3,4,8,9,11]'),
  ('two-stones',       'a loop that needs three stones',             '[0,1]'),
  ('three-stones',     'a second jump held to 1; early gap checks',  '[0,1,3]'),
  ('first-jump-2',     'a first jump that is not checked',           '[0,2]'),
  ('first-jump-far',   'a table as long as the last position',       '[0,2147483647]'),
  ('second-stone-off', 'a start on the second stone',                '[0,2,4,7,11,16]'),
  ('overshoot',        'passing the last stone taken for landing',   '[0,1,3,6,10,11]'),
  ('slows-by-2',       'a jump of k - 2',                            '[0,1,3,6,10,12]'),
  ('gap-of-n-1',       'an n by n table read one column too far',    '[0,1,2,5]'),
  ('back-up',          'jumps of 0 or backwards', '[0,1,3,6,10,15,17,18,20,23,24,27,30,32,33,38]'),
  ('slow-arrival',     'only the fastest arrival kept; longest jump first, with no way back', '[0,1,3,6,10,13,14,15,19,21,22]'),
  ('fast-arrival',     'only the slowest arrival kept; shortest jump first, with no way back', '[0,1,2,3,6]'),
  ('any-arrival',      'a stone tried only once; giving up at a stone out of reach', '[0,1,2,3,4,7,8,10,11,12,13,16,17,19]'),
  ('near-the-limit',   'a position plus a jump in 32 bits', '[0,1,3,2147483645,2147483646,2147483647]');

-- Long rivers, as trails from 0. A leg has `jumps` jumps, which start at `first` and go up by `change`.
CREATE TEMP TABLE legs(name, trail, first, change, jumps);
CREATE TEMP TABLE aims(name, catches);

INSERT INTO aims VALUES
  ('full-speed',       'a cap on the jump or the gap; recursion 2,000 deep'),
  ('full-speed-not',   'a jump of k + 2, at the highest speed'),
  ('last-gap-1999',    'an n by n table read one column too far'),
  ('up-and-down',      'no slowing down'),
  ('up-and-down-not',  'braking too hard'),
  ('steady',           'no jump of k; a memo by speed alone'),
  ('steady-1024',      'a memo key that wraps in 32 bits'),
  ('long-leap',        'a look at only the next few stones'),
  ('dense',            'recursion 2,000 deep; a search with no memo'),
  ('dense-cliff',      'no memo; a table as long as the last position');
INSERT INTO legs
          SELECT 'full-speed', 1, 1, 1, 1999
UNION ALL VALUES ('full-speed-not', 1, 1, 1, 1998), ('full-speed-not', 1, 2000, 0, 1),
                 ('last-gap-1999', 1, 1, 1, 1997), ('last-gap-1999', 1, 1997, 2, 2),
                 ('up-and-down', 1, 1, 1, 1000), ('up-and-down', 1, 999, -1, 999),
                 ('steady-1024', 1, 1, 1, 1024), ('steady-1024', 1, 1024, 0, 975),
                 ('long-leap', 1, 1, 1, 900), ('long-leap', 1, 1, 0, 901), ('long-leap', 1, 902, 0, 1),
                 ('dense', 1, 1, 0, 1999),
                 ('dense-cliff', 1, 1, 0, 1998), ('dense-cliff', 1, 2147483647 - 1998, 0, 1)
UNION ALL SELECT 'up-and-down-not', 1, 1, 1, 1100 + roll FROM dice
UNION ALL SELECT 'up-and-down-not', 1, 1099 + roll, -1, 400 FROM dice
UNION ALL SELECT 'up-and-down-not', 1, 698 + roll, -1, 9 FROM dice
UNION ALL SELECT 'steady', 1, 1, 1, 70 + roll FROM dice
UNION ALL SELECT 'steady', 1, 70 + roll, 0, 1929 - roll FROM dice;

-- With a memo key of index * width + jump, a jump of width + 1 onto one stone is the same state as a
-- jump of 1 onto the next. So a fast frog and a slow one meet there, and only one of them can go on.
-- The slow one brakes from `peak` to `low`, and makes the jump `pause` twice to land on the right cell.
-- If it first crosses a `field`, it lands with many jumps, which catches the widths close by too.
CREATE TEMP VIEW clashes AS
WITH keys(width, winner, low, peak, field) AS (VALUES
  (1000, 'fast', 1, 708, 0), (1000, 'slow', 8, 713, 0), (1005, 'fast', 6, 715, 60),
  (1024, 'fast', 1, 725, 0), (1024, 'slow', 8, 730, 0), (1100, 'fast', 3, 780, 60))
SELECT *, printf('key-%d-%s', width, winner) AS name,
  (width + low) * (width + low + 1) / 2 + 1 + low * (low - 1) / 2 - peak * peak - field AS pause
FROM keys;
INSERT INTO aims SELECT name, printf('a memo key of index * %d + jump', width) FROM clashes;
INSERT INTO legs
          SELECT name, 1, 1, 1, width + low + (winner = 'fast') FROM clashes
UNION ALL SELECT name, 2, 1, 1, peak FROM clashes
UNION ALL SELECT name, 2, peak - 1, -1, peak - pause FROM clashes
UNION ALL SELECT name, 2, pause, -1, pause - low + 1 + (winner = 'slow') FROM clashes
UNION ALL SELECT name, 2, 1, 0, field FROM clashes WHERE field > 0;

INSERT INTO tests
WITH landings AS (
  SELECT DISTINCT name, sum(first + change * value) OVER (PARTITION BY name, trail ORDER BY legs.rowid, value) AS position
  FROM legs, generate_series(0, jumps - 1)
), lists AS (
  SELECT DISTINCT name, group_concat(position) OVER (
    PARTITION BY name ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS list
  FROM landings
)
SELECT name, catches, '[0,' || list || ']' FROM aims JOIN lists USING (name) ORDER BY aims.rowid;

-- Generated rivers. The first was picked for its slip, so its seed is fixed.
INSERT INTO tests VALUES ('key-as-text', 'a memo key of two numbers joined with no separator', frog_generate(700, 84, 'unique'));
INSERT INTO tests
WITH wanted(kind, size, catches) AS (VALUES
  ('tight', 2000, 'no memo, behind a check of the gaps; speed lost in a crowd'),
  ('tight', 300, 'speed lost in a crowd, by a solver too slow for 2,000'),
  ('stress', 2000, 'no memo, or one that forgets failures'),
  ('fast', 2000, 'high speeds among decoys'), ('fast', 150, 'speeds kept in 64 bits'),
  ('crossable', 2000, 'a maze'), ('unique', 2000, 'a maze'), ('blocked', 2000, 'a maze'),
  ('unique', 700, 'a maze'), ('blocked', 700, 'a maze'), ('unique', 200, 'a maze'), ('blocked', 200, 'a maze'),
  ('unique', 60, 'a maze'), ('blocked', 60, 'a maze'), ('unique', 25, 'a maze'), ('blocked', 25, 'a maze'))
SELECT kind || '-' || size, catches, frog_generate(size, seed, kind) FROM wanted, settings;

INSERT INTO tests
SELECT name || '-not', 'a tight river, with the last stone one too far',
  json_set(stones, '$[#-1]', json_extract(stones, '$[#-1]') + 1)
FROM tests WHERE name GLOB 'tight-*';

-- writefile() and generate_series() come with the sqlite3 shell.
CREATE TEMP TABLE files AS
SELECT printf('%02d-%s', rowid, name) AS file, json_array_length(stones) AS size,
  CASE WHEN can_cross(stones) THEN 'true' ELSE 'false' END AS answer, catches, stones
FROM tests;

SELECT file, size, answer, catches FROM files
WHERE writefile(file || '.in', size || char(10) || replace(trim(stones, '[]'), ',', ' ') || char(10))
  AND writefile(file || '.ans', answer || char(10));
