-- The rules of marking, as three views on puzzles(name, stones) and answers(pupil, puzzle, route).
-- sql/grade_answers.sql reads this file, and the page runs it too.
-- A wrong mark is worse than none, so an answer that is in doubt gets NULL and is left to the teacher.
-- LIMIT -1 OFFSET 0 makes SQLite work a step out once, and not again wherever it is used.

-- The savepoint keeps the old views until the new ones stand.
SAVEPOINT grading;

-- The join supplies a NULL for each spelling of the heading that the table lacks. Empty rows are left out.
DROP VIEW IF EXISTS main.marks_answers;
CREATE VIEW main.marks_answers AS
SELECT answers.rowid AS id, coalesce(pupil, "pupil ", " pupil", " pupil ") AS pupil, puzzle, route
FROM answers NATURAL LEFT JOIN (SELECT NULL AS pupil, NULL AS "pupil ", NULL AS " pupil", NULL AS " pupil ")
WHERE trim(printf('%s%s%s', pupil, puzzle, route)) <> '';

-- Two names are one if they have the same key: whatever their spacing and their letter case.
DROP VIEW IF EXISTS main.marks_names;
CREATE VIEW main.marks_names AS WITH RECURSIVE
-- lower() knows only A to Z. Here are Unicode's other Latin, Greek and Cyrillic letters that have another form,
-- each followed by the small letter that stands for it.
letters(pairs) AS (SELECT
  'ÀàÁáÂâÃãÄäÅåÆæÇçÈèÉéÊêËëÌìÍíÎîÏïÐðÑñÒòÓóÔôÕõÖöØøÙùÚúÛûÜüÝýÞþĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĦħĨĩĪīĬĭĮįİi'
  || 'ıiĲĳĴĵĶķĹĺĻļĽľĿŀŁłŃńŅņŇňŊŋŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŦŧŨũŪūŬŭŮůŰűŲųŴŵŶŷŸÿŹźŻżŽžſsƁɓƂƃƄƅƆɔƇƈƉɖƊɗƋƌƎǝƏəƐɛƑƒƓɠƔɣƖɩ'
  || 'ƗɨƘƙƜɯƝɲƟɵƠơƢƣƤƥƦʀƧƨƩʃƬƭƮʈƯưƱʊƲʋƳƴƵƶƷʒƸƹƼƽǄǆǅǆǇǉǈǉǊǌǋǌǍǎǏǐǑǒǓǔǕǖǗǘǙǚǛǜǞǟǠǡǢǣǤǥǦǧǨǩǪǫǬǭǮǯǱǳǲǳǴǵǶƕǷƿǸǹǺǻǼǽǾǿȀȁȂȃ'
  || 'ȄȅȆȇȈȉȊȋȌȍȎȏȐȑȒȓȔȕȖȗȘșȚțȜȝȞȟȠƞȢȣȤȥȦȧȨȩȪȫȬȭȮȯȰȱȲȳȺⱥȻȼȽƚȾⱦɁɂɃƀɄʉɅʌɆɇɈɉɊɋɌɍɎɏͰͱͲͳͶͷͿϳΆάΈέΉήΊίΌόΎύΏώΑαΒβΓγΔδΕεΖζΗη'
  || 'ΘθΙιΚκΛλΜμΝνΞξΟοΠπΡρΣσΤτΥυΦφΧχΨψΩωΪϊΫϋςσϏϗϐβϑθϕφϖπϘϙϚϛϜϝϞϟϠϡϰκϱρϴθϵεϷϸϹϲϺϻϽͻϾͼϿͽЀѐЁёЂђЃѓЄєЅѕІіЇїЈјЉљЊњЋћЌќЍѝЎў'
  || 'ЏџАаБбВвГгДдЕеЖжЗзИиЙйКкЛлМмНнОоПпРрСсТтУуФфХхЦцЧчШшЩщЪъЫыЬьЭэЮюЯяѠѡѢѣѤѥѦѧѨѩѪѫѬѭѮѯѰѱѲѳѴѵѶѷѸѹѺѻѼѽѾѿҀҁҊҋҌҍҎҏҐґҒғ'
  || 'ҔҕҖҗҘҙҚқҜҝҞҟҠҡҢңҤҥҦҧҨҩҪҫҬҭҮүҰұҲҳҴҵҶҷҸҹҺһҼҽҾҿӀӏӁӂӃӄӅӆӇӈӉӊӋӌӍӎӐӑӒӓӔӕӖӗӘәӚӛӜӝӞӟӠӡӢӣӤӥӦӧӨөӪӫӬӭӮӯӰӱӲӳӴӵӶӷӸӹӺӻӼӽӾӿԀԁ'
  || 'ԂԃԄԅԆԇԈԉԊԋԌԍԎԏԐԑԒԓԔԕԖԗԘԙԚԛԜԝԞԟԠԡԢԣԤԥԦԧԨԩԪԫԬԭԮԯᲀвᲁдᲂоᲃсᲄтᲅтᲆъᲇѣᲈꙋḀḁḂḃḄḅḆḇḈḉḊḋḌḍḎḏḐḑḒḓḔḕḖḗḘḙḚḛḜḝḞḟḠḡḢḣḤḥḦḧḨḩḪḫḬḭ'
  || 'ḮḯḰḱḲḳḴḵḶḷḸḹḺḻḼḽḾḿṀṁṂṃṄṅṆṇṈṉṊṋṌṍṎṏṐṑṒṓṔṕṖṗṘṙṚṛṜṝṞṟṠṡṢṣṤṥṦṧṨṩṪṫṬṭṮṯṰṱṲṳṴṵṶṷṸṹṺṻṼṽṾṿẀẁẂẃẄẅẆẇẈẉẊẋẌẍẎẏẐẑẒẓẔẕẛṡẞßẠạ'
  || 'ẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặẸẹẺẻẼẽẾếỀềỂểỄễỆệỈỉỊịỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợỤụỦủỨứỪừỬửỮữỰựỲỳỴỵỶỷỸỹỺỻỼỽỾỿἈἀἉἁἊἂἋἃἌἄἍἅἎἆἏἇ'
  || 'ἘἐἙἑἚἒἛἓἜἔἝἕἨἠἩἡἪἢἫἣἬἤἭἥἮἦἯἧἸἰἹἱἺἲἻἳἼἴἽἵἾἶἿἷὈὀὉὁὊὂὋὃὌὄὍὅὙὑὛὓὝὕὟὗὨὠὩὡὪὢὫὣὬὤὭὥὮὦὯὧᾈᾀᾉᾁᾊᾂᾋᾃᾌᾄᾍᾅᾎᾆᾏᾇᾘᾐᾙᾑᾚᾒᾛᾓᾜᾔᾝᾕᾞᾖ'
  || 'ᾟᾗᾨᾠᾩᾡᾪᾢᾫᾣᾬᾤᾭᾥᾮᾦᾯᾧᾸᾰᾹᾱᾺὰΆάᾼᾳιιῈὲΈέῊὴΉήῌῃῘῐῙῑῚὶΊίῨῠῩῡῪὺΎύῬῥῸὸΌόῺὼΏώῼῳⱠⱡⱢɫⱣᵽⱤɽⱧⱨⱩⱪⱫⱬⱭɑⱮɱⱯɐⱰɒⱲⱳⱵⱶⱾȿⱿɀꙀꙁꙂꙃꙄꙅꙆꙇꙈꙉꙊꙋ'
  || 'ꙌꙍꙎꙏꙐꙑꙒꙓꙔꙕꙖꙗꙘꙙꙚꙛꙜꙝꙞꙟꙠꙡꙢꙣꙤꙥꙦꙧꙨꙩꙪꙫꙬꙭꚀꚁꚂꚃꚄꚅꚆꚇꚈꚉꚊꚋꚌꚍꚎꚏꚐꚑꚒꚓꚔꚕꚖꚗꚘꚙꚚꚛꜢꜣꜤꜥꜦꜧꜨꜩꜪꜫꜬꜭꜮꜯꜲꜳꜴꜵꜶꜷꜸꜹꜺꜻꜼꜽꜾꜿꝀꝁꝂꝃꝄꝅꝆꝇꝈꝉꝊꝋꝌꝍꝎꝏꝐꝑꝒꝓ'
  || 'ꝔꝕꝖꝗꝘꝙꝚꝛꝜꝝꝞꝟꝠꝡꝢꝣꝤꝥꝦꝧꝨꝩꝪꝫꝬꝭꝮꝯꝹꝺꝻꝼꝽᵹꝾꝿꞀꞁꞂꞃꞄꞅꞆꞇꞋꞌꞍɥꞐꞑꞒꞓꞖꞗꞘꞙꞚꞛꞜꞝꞞꞟꞠꞡꞢꞣꞤꞥꞦꞧꞨꞩꞪɦꞫɜꞬɡꞭɬꞮɪꞰʞꞱʇꞲʝꞳꭓꞴꞵꞶꞷꞸꞹꞺꞻꞼꞽꞾꞿꟀꟁꟂꟃꟄꞔꟅʂ'
  || 'ꟆᶎꟇꟈꟉꟊꟐꟑꟖꟗꟘꟙꟵꟶ'),
names(name, text) AS (
  SELECT name, replace(lower(trim(name, char(9, 10, 13, 32, 160))), char(160), ' ')
  FROM (SELECT name FROM puzzles UNION SELECT puzzle FROM marks_answers UNION SELECT pupil FROM marks_answers)
),
folding(name, key, rest) AS (
  SELECT name, '', text FROM names
  UNION ALL
  SELECT name, key || CASE
      WHEN rest GLOB '  *' THEN ''
      WHEN rest GLOB '[ßẞ]*' THEN 'ss'
      WHEN instr(pairs, substr(rest, 1, 1)) % 2 THEN substr(pairs, instr(pairs, substr(rest, 1, 1)) + 1, 1)
      ELSE substr(rest, 1, 1)
    END, substr(rest, 2)
  FROM folding, letters WHERE rest GLOB '*[^ -~]*' OR instr(rest, '  ')
)
SELECT CAST(name AS TEXT) AS name, max(key || rest) AS key
FROM folding WHERE rest NOT GLOB '*[^ -~]*' AND NOT instr(rest, '  ') GROUP BY 1;

DROP VIEW IF EXISTS main.marks;
CREATE VIEW main.marks AS WITH RECURSIVE
-- The ways to say no and yes, in lower case and without punctuation. A no may follow a "no". Add your class's own.
noes(phrase) AS (SELECT value FROM json_each('["no", "nope", "none", "false", "blocked", "unsolvable", "impossible",
  "its impossible", "it is impossible", "not possible", "its not possible", "it is not possible", "it isnt possible",
  "no route", "no way", "no path", "no solution", "no possible route", "no valid route", "no route exists",
  "not crossable", "there is no route", "theres no route", "there is no way", "there is no solution", "there is none",
  "cant", "cannot", "can not", "it cant", "it cannot", "you cant", "cant be done", "it cant be done",
  "it cannot be done", "cant cross", "cannot cross", "it cant cross", "it cannot cross", "the frog cant cross",
  "the frog cannot cross"]')),
yeses(phrase) AS (SELECT value FROM json_each('["yes", "yes it can", "yes it can cross", "true", "possible"]')),

-- An answer is tidied in three ways: as words, as a list in which a dash is a minus, and as a list in which a dash
-- parts two numbers. Each row says what becomes of a piece of text in each, and NULL leaves it as it is.
replacements(step, old, in_words, in_signed, in_dashed) AS (SELECT * FROM (VALUES
  (1,  char(160), ' ',  ' ',  ' '),
  (2,  '−',       ' ',  '-',  '-'),
  (3,  '–',       ' ',  '-',  '-'),
  (4,  '—',       ' ',  '-',  '-'),
  (5,  '-->',     NULL, NULL, ','),
  (6,  '->',      NULL, NULL, ','),
  (7,  '=>',      NULL, NULL, ','),
  (8,  '>',       NULL, NULL, ','),
  (9,  '→',       NULL, NULL, ','),
  (10, '/',       NULL, NULL, ','),
  (11, 'to',      NULL, NULL, ','),
  (12, '-',       ' ',  NULL, ','),
  (13, ', ',      NULL, NULL, ','),
  (14, ' ,',      NULL, NULL, ','),
  (15, ',,',      NULL, NULL, ',-'), -- a separator and a minus
  (16, '[,',      NULL, NULL, '[-'),
  (17, '''',      '',   NULL, NULL),
  (18, '’',       '',   NULL, NULL),
  (19, ',',       ' ',  NULL, NULL),
  (20, '.',       ' ',  NULL, NULL),
  (21, '!',       ' ',  NULL, NULL),
  (22, ':',       ' ',  NULL, NULL),
  (23, ';',       ' ',  NULL, NULL),
  (24, char(13),  ' ',  NULL, NULL),
  (25, char(10),  ' ',  NULL, NULL),
  (26, '   ',     ' ',  NULL, NULL),
  (27, '  ',      ' ',  NULL, NULL)
) LIMIT -1 OFFSET 0),

-- Each different answer once. In square brackets, frogjump reads numbers only, and no label or count before them.
texts AS (
  SELECT DISTINCT coalesce(route, '') || '' AS given, lower(trim(coalesce(route, ''), char(9, 10, 13, 32, 160))) AS text
  FROM marks_answers
),
after_yes AS (
  SELECT *, iif(text GLOB 'yes*', ltrim(substr(text, 4), ' ,.:;!' || char(10, 13, 160)), text) AS rest FROM texts
),
lists AS (
  SELECT *, '[' || rtrim(ltrim(substr(rest, iif(text GLOB 'yes*' AND rest GLOB '[-–—] *', 3, 1)), '[({ '),
    ' ,.;!/->→–—])}') || ']' AS list
  FROM after_yes LIMIT -1 OFFSET 0
),
tidying(given, done, words, signed, dashed) AS (
  SELECT given, 0, text, list, list FROM lists
  UNION ALL
  SELECT given, step, replace(words, old, coalesce(in_words, old)), replace(signed, old, coalesce(in_signed, old)),
    replace(dashed, old, coalesce(in_dashed, old))
  FROM tidying JOIN replacements ON step = done + 1
),
-- What the whole of it is: a blank, a yes or a no, or a rising list. For anything else, all three are empty.
readings AS (
  SELECT given, trim(words, '[](){} ') = '' AND given NOT GLOB '*[.,:;!''’]*' AS is_blank,
    CASE
      WHEN trim(words) IN (SELECT phrase FROM noes UNION SELECT 'no ' || phrase FROM noes) THEN 'no'
      WHEN trim(words) IN yeses THEN 'yes'
    END AS says,
    CASE
      WHEN signed = '[]' THEN NULL
      WHEN frog_error(signed) IS NULL THEN frog_json(signed)
      WHEN frog_error(dashed) IS NULL THEN frog_json(dashed)
    END AS list
  FROM tidying WHERE done = (SELECT max(step) FROM replacements) LIMIT -1 OFFSET 0
),

rivers AS (
  SELECT key, CASE WHEN count(*) = 1 AND frog_error(stones) IS NULL THEN frog_json(stones) END AS stones,
    CASE
      WHEN count(*) > 1 THEN count(*) || ' puzzles share this name'
      WHEN stones IS NULL THEN 'the puzzle has no stones'
      ELSE 'the puzzle''s river is bad: ' || frog_error(stones)
    END AS problem
  FROM puzzles JOIN marks_names AS names ON names.name = CAST(puzzles.name AS TEXT) GROUP BY key
),
-- A lone number is no route, as it may be what a spreadsheet has made of one.
matched AS (
  SELECT id, pupil, puzzle, stones, is_blank, says,
    iif(rivers.key IS NULL, 'no puzzle has this name', problem) AS problem,
    iif(json_array_length(list) > 1 OR json_array_length(stones) = 1, list, NULL) AS route,
    json_extract(stones, '$[0]') AS start, json_extract(stones, '$[#-1]') AS goal
  FROM marks_answers
  LEFT JOIN readings ON given = coalesce(route, '') || ''
  LEFT JOIN marks_names AS names ON names.name = CAST(puzzle AS TEXT)
  LEFT JOIN rivers USING (key) LIMIT -1 OFFSET 0
),
-- How far the route is legal, and why an answer is left to the teacher, if it is.
walked AS (
  SELECT *, can_cross(stones) AS has_route, frog_route_prefix(stones, route) AS legal,
    route IS NOT NULL AND frog_route_error(stones, route) IS NULL AS crosses
  FROM matched LIMIT -1 OFFSET 0
),
judged AS (
  SELECT *, json_extract(legal, '$[#-1]') AS position,
    coalesce(json_extract(legal, '$[#-1]') - json_extract(legal, '$[#-2]'), 0) AS jump,
    json_extract(route, printf('$[%d]', json_array_length(legal))) AS wrong,
    CASE
      WHEN problem IS NOT NULL THEN problem
      WHEN is_blank OR says = 'no' THEN NULL
      WHEN says = 'yes' THEN iif(has_route, 'says yes, but gives no route', NULL)
      WHEN route IS NULL THEN 'is neither a rising list of positions nor a plain no'
      WHEN json_extract(route, '$[0]') - 1 = start THEN 'leaves out the first stone, ' || start
    END AS doubt
  FROM walked LIMIT -1 OFFSET 0
)

-- A route that goes wrong earns up to 6 points, by the share of the way that it got.
SELECT id, puzzle,
  CASE
    WHEN doubt IS NOT NULL THEN NULL
    WHEN says = 'no' THEN 10 * NOT has_route
    WHEN crosses THEN 10
    ELSE coalesce(has_route * CAST(6.0 * (position - start) / (goal - start) AS INTEGER), 0)
  END AS points,
  CASE WHEN doubt IS NULL AND NOT crosses AND position IS NOT NULL
    THEN iif(position = goal OR frog_hint(stones, position, jump) IS NOT NULL, 'yes', 'no') END AS could_finish,
  CASE
    WHEN doubt IS NOT NULL THEN doubt
    WHEN is_blank THEN 'no answer'
    WHEN says = 'no' THEN iif(has_route, 'there is a route', 'there is indeed no route')
    WHEN says = 'yes' THEN 'there is no route'
    WHEN crosses AND json_array_length(legal) - 1 = frog_min_jumps(stones) THEN 'in the fewest jumps'
    WHEN crosses THEN 'legal, but ' || frog_min_jumps(stones) || ' jumps are enough'
    ELSE iif(has_route, '', 'there is no route; ') || CASE
      WHEN position IS NULL THEN 'position ' || wrong || ' is not the first stone, ' || start
      WHEN route = legal THEN 'position ' || position || ' stops short of the last stone, ' || goal
      ELSE 'position ' || wrong || ' cannot follow position ' || position || ': from there the frog jumps '
        || iif(jump = 0, '1', max(jump - 1, 1) || ' to ' || (jump + 1)) || ', onto a stone'
    END
  END AS comment,
  iif(says = 'no' AND doubt IS NULL, frog_svg(stones), frog_svg(stones, route)) AS picture,
  pupil
FROM judged;

RELEASE grading;
