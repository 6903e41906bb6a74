// An in-memory SQLite connection for tests.
#pragma once

#include <sqlite3.h>

#include <memory>
#include <ostream>
#include <string>
#include <string_view>

namespace frogjump::test {

// Rows on lines, with | between columns and NULL spelled out; or the error message.
struct Answer {
  bool ok;
  std::string text;

  friend bool operator==(const Answer&, const Answer&) = default;
  friend std::ostream& operator<<(std::ostream& out, const Answer& answer) {
    return out << (answer.ok ? "" : "error: ") << answer.text;
  }
};

// The value of ?1.
struct Parameter {
  std::string_view bytes;
  bool is_blob = false;
};

class Database {
 public:
  // Without the extension.
  static Database bare(std::string_view encoding = "UTF-8");

  // With the real loadable library. Throws if it does not load.
  static Database with_library(const char* library, std::string_view encoding);

#ifdef FROGJUMP_EXTENSION
  // The same, with the library of this build.
  static Database loaded(std::string_view encoding = "UTF-8") {
    return with_library(FROGJUMP_EXTENSION, encoding);
  }
#endif

  [[nodiscard]] sqlite3* handle() const {
    return db_.get();
  }

  // Runs one statement or several.
  [[nodiscard]] Answer run(std::string_view sql, Parameter parameter = {}) const;

  // The same, for SQL that must work. Throws if it does not.
  std::string rows(std::string_view sql, Parameter parameter = {}) const;  // NOLINT(*-nodiscard)

 private:
  Database() = default;

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> db_{nullptr, sqlite3_close};
};

}  // namespace frogjump::test
