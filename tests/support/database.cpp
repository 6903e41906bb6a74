#include "tests/support/database.h"

#include <cstddef>
#include <stdexcept>

namespace frogjump::test {
namespace {

void bind(sqlite3_stmt* statement, Parameter parameter) {
  if (sqlite3_bind_parameter_count(statement) == 0) return;
  const char* const bytes = parameter.bytes.empty() ? "" : parameter.bytes.data();
  const auto size = static_cast<int>(parameter.bytes.size());
  if (parameter.is_blob) {
    sqlite3_bind_blob(statement, 1, bytes, size, SQLITE_STATIC);
  } else {
    sqlite3_bind_text(statement, 1, bytes, size, SQLITE_STATIC);
  }
}

void append_row(std::string& text, sqlite3_stmt* statement) {
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    if (column > 0) text += '|';
    const void* const value = sqlite3_column_text(statement, column);
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement, column));
    text += value != nullptr ? std::string_view(static_cast<const char*>(value), size) : "NULL";
  }
  text += '\n';
}

}  // namespace

Database Database::bare(std::string_view encoding) {
  sqlite3* db = nullptr;
  const int status = sqlite3_open(":memory:", &db);
  Database database;
  database.db_.reset(db);
  if (status != SQLITE_OK) throw std::runtime_error(sqlite3_errstr(status));
  sqlite3_enable_load_extension(db, 1);
  database.rows("PRAGMA encoding = '" + std::string(encoding) + "'");
  return database;
}

Database Database::with_library(const char* library, std::string_view encoding) {
  Database database = bare(encoding);
  char* error = nullptr;
  if (sqlite3_load_extension(database.handle(), library, nullptr, &error) != SQLITE_OK) {
    const std::unique_ptr<char, decltype(&sqlite3_free)> owner(error, sqlite3_free);
    throw std::runtime_error(error != nullptr ? error : "the extension did not load");
  }
  return database;
}

Answer Database::run(std::string_view sql, Parameter parameter) const {
  std::string text;
  const char* const end = sql.data() + sql.size();
  for (const char* rest = sql.data(); rest != end;) {
    sqlite3_stmt* statement = nullptr;
    int status =
        sqlite3_prepare_v2(handle(), rest, static_cast<int>(end - rest), &statement, &rest);
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner(statement,
                                                                           sqlite3_finalize);
    if (statement != nullptr) {
      bind(statement, parameter);
      while ((status = sqlite3_step(statement)) == SQLITE_ROW) append_row(text, statement);
    }
    if (status != SQLITE_OK && status != SQLITE_DONE) return {false, sqlite3_errmsg(handle())};
  }
  if (!text.empty()) text.pop_back();
  return {true, text};
}

std::string Database::rows(std::string_view sql, Parameter parameter) const {
  const Answer answer = run(sql, parameter);
  if (!answer.ok) throw std::runtime_error(std::string(sql) + ": " + answer.text);
  return answer.text;
}

}  // namespace frogjump::test
