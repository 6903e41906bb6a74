// The real sqlite3 shell, in a scratch folder that has `sql` in it, as the project's root does.
// SQLITE3 names the shell.
#pragma once

#include <filesystem>
#include <string>

#include "tests/support/files.h"

namespace frogjump::test {

// What differs between versions of the shell is evened out: an error starts with "Error: ", and a
// line has no spaces at its end.
struct ShellResult {
  bool ok;  // whether the exit status was 0
  std::string output;
  std::string errors;
};

// How often `.progress` has reported. Unlike time, SQLite's steps are the same in every run.
int progress_reports_in(const std::string& output);

class Shell {
 public:
  Shell() {
    std::filesystem::copy(source_path("sql"), folder() / "sql",
                          std::filesystem::copy_options::recursive);
  }

  [[nodiscard]] const std::filesystem::path& folder() const { return scratch_.path(); }

  void write(const std::string& name, const std::string& bytes) const;

  // Runs the input on a database in memory. Errors stand in the output, where they occurred.
  // `set_up` is a command to run first.
  [[nodiscard]] std::string run(const std::string& input, const std::string& set_up = ":") const;

  // The same, with a terminal for the shell's input and output.
  [[nodiscard]] std::string run_at_terminal(const std::string& input) const;

  // Runs the input on the folder's database file, which stays for the next call.
  [[nodiscard]] ShellResult run_on_file(const std::string& input) const;

  // Runs commands of the system's shell, in which `sqlite3` is the shell under test.
  [[nodiscard]] ShellResult run_commands(const std::string& commands) const;

  [[nodiscard]] ShellResult run_recipe(const std::string& name) const {
    return run_on_file(read_file(source_path("sql/" + name + ".sql")));
  }

  // What SQL prints on that file, with frogjump loaded. Throws if it fails.
  std::string query(const std::string& sql) const;  // NOLINT(*-nodiscard)

  // The 40 of 3.40.1.
  [[nodiscard]] int minor_version() const;

 private:
  [[nodiscard]] bool succeeds(const std::string& commands) const;

  ScratchFolder scratch_;
};

}  // namespace frogjump::test
