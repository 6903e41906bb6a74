// A table function keeps its rows and looks up keys. No query may be able to tell that from an
// ordinary table with the same rows.
#include <gtest/gtest.h>

#include <array>
#include <string>

#include "tests/support/database.h"

namespace frogjump::test {
namespace {

struct Lookup {
  std::string table;
  std::string column;
};

// The same river comes twice in a row, then as a blob, then again after others.
constexpr std::string_view schema = R"(
  CREATE TABLE puzzles(id INTEGER PRIMARY KEY, stones);
  INSERT INTO puzzles(stones) VALUES ('[0,1,2,3,5,6,8]'), ('[0,1,2,3,5,6,8]'),
    (x'5B302C312C322C332C352C362C385D'), ('[0,1,2,3,5,6,9]'), (NULL), ('[0,2]'), ('[0,2]'),
    ('[-9223372036854775808,-9223372036854775807]'), ('[9007199254740992,9007199254740993]'),
    ('[9223372036854775806,9223372036854775807]'), ('[0,1,2,3,5,6,8]'), ('[0,1,5]'),
    ('[0,1,2,7]'), ('[0,1,5]');
  CREATE TABLE keys(bare, text TEXT, real REAL, blob BLOB);
  INSERT INTO keys SELECT column1, column1, column1, column1 FROM (VALUES
    (0), (3), (3.0), (3.5), ('3'), ('3.0'), (' 3 '), ('3e0'), ('03'), ('3x'), (''), (x'33'), (NULL),
    (-1), (-0.0), (4), (99), (9007199254740993), (9007199254740992.0), ('9007199254740993'), (9e999),
    (9223372036854775807), (9223372036854775808.0), (-9223372036854775808),
    (-9223372036854775808.0), (-9e999));)";

// ROWS is the table, which OF_PUZZLE ties to a puzzle. COLUMN is looked up by KEY.
constexpr auto queries = std::to_array<std::string_view>({
    "SELECT id, keys.rowid, r.position FROM puzzles CROSS JOIN keys CROSS JOIN ROWS r "
    "ON OF_PUZZLE AND r.COLUMN = KEY",
    "SELECT id, keys.rowid, r.position FROM keys CROSS JOIN puzzles LEFT JOIN ROWS r "
    "ON OF_PUZZLE AND KEY IS r.COLUMN",
    "SELECT id, keys.rowid, r.position FROM ROWS r, keys, puzzles "
    "WHERE OF_PUZZLE AND (r.COLUMN = KEY OR r.position = 5)",
    "SELECT id, 0, r.position FROM puzzles, ROWS r "
    "WHERE OF_PUZZLE AND r.COLUMN IN (SELECT KEY FROM keys)",
    "SELECT id, keys.rowid, r.position FROM puzzles CROSS JOIN keys CROSS JOIN ROWS r "
    "ON OF_PUZZLE AND r.COLUMN IN (KEY, 3, '3', 3.5) AND r.position = r.position",
    "SELECT id, keys.rowid, (SELECT total(r.position % 1000 + 1) FROM ROWS r "
    "WHERE OF_PUZZLE AND r.COLUMN = KEY COLLATE NOCASE) FROM puzzles CROSS JOIN keys",
});

std::string fill_in(std::string_view query, const std::string& rows, const std::string& of_puzzle,
                    const std::string& column, const std::string& key) {
  std::string sql(query);
  for (const auto& [word, text] : {std::pair{"ROWS", rows}, std::pair{"OF_PUZZLE", of_puzzle},
                                   std::pair{"COLUMN", column}, std::pair{"KEY", key}}) {
    for (std::size_t at = 0; (at = sql.find(word)) != std::string::npos;) {
      sql.replace(at, std::string_view(word).size(), text);
    }
  }
  return sql + " ORDER BY 1, 2, 3";
}

TEST(Joins, GiveWhatAnOrdinaryTableGives) {
  for (const auto& [table, column] : {
           Lookup{"frog_path", "step"},
           Lookup{"frog_path", "stone_index"},
           Lookup{"frog_path", "position"},
           Lookup{"frog_path", "jump"},
           Lookup{"frog_reach", "stone_index"},
           Lookup{"frog_reach", "position"},
           Lookup{"frog_reach", "min_jumps"},
           Lookup{"frog_states", "stone_index"},
           Lookup{"frog_states", "position"},
           Lookup{"frog_states", "jump"},
           Lookup{"frog_required", "stone_index"},
           Lookup{"frog_required", "position"},
           Lookup{"frog_mend", "position"},
       }) {
    const Database db = Database::loaded();
    db.rows(schema);
    db.rows("CREATE TABLE ordinary AS SELECT 0 AS puzzle, * FROM " + table + "(NULL)");
    for (int id = 1; id <= 14; ++id) {  // one at a time, so that no rows are kept
      db.rows("INSERT INTO ordinary SELECT id, r.* FROM puzzles, " + table +
              "(stones) r WHERE id = " + std::to_string(id));
    }
    for (const std::string_view query : queries) {
      for (const std::string key : {"bare", "text", "real", "blob", "+text"}) {
        const std::string sql = fill_in(query, table, "frog_input = stones", column, key);
        const std::string expected =
            db.rows(fill_in(query, "ordinary", "puzzle = id", column, key));
        ASSERT_NE(expected, "") << sql;
        ASSERT_EQ(db.rows(sql), expected) << sql;
      }
    }
  }
}

}  // namespace
}  // namespace frogjump::test
