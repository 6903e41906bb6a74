// The real sqlite3 shell, in a scratch folder that has `sql` in it, as the project's root does.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "tests/support/files.h"

namespace frogjump::test {

class Shell {
 public:
  Shell() { std::filesystem::copy(source_path("sql"), folder() / "sql"); }

  [[nodiscard]] const std::filesystem::path& folder() const { return scratch_.path(); }

  void write(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder() / name, std::ios::binary) << bytes;
  }

  // Errors show in the output, so the exit status adds nothing. `set_up` is a command to run first.
  [[nodiscard]] std::string run(const std::string& input, const std::string& set_up = ":") const {
    write("input", input);
    const std::string command = "cd '" + folder().string() + "' && " + set_up +
                                " && LD_LIBRARY_PATH='" +
                                std::filesystem::path(FROGJUMP_EXTENSION).parent_path().string() +
                                "' " FROGJUMP_SHELL " -batch -init /dev/null <input >output 2>&1";
    if (std::system(command.c_str()) == -1) {  // NOLINT(*-mt-unsafe)
      throw std::runtime_error("cannot run " + command);
    }
    return tidy(read_file(folder() / "output"));
  }

 private:
  // Drops spaces at the ends of lines, and the line number that an error has only in a script.
  static std::string tidy(const std::string& output) {
    std::istringstream lines(output);
    std::string tidied;
    for (std::string line; std::getline(lines, line);) {
      line.erase(line.find_last_not_of(" \r") + 1);
      if (const std::size_t place = line.find("near line "); place != std::string::npos) {
        line = "Runtime error" + line.substr(line.find(':', place));
      }
      tidied += line + "\n";
    }
    return tidied;
  }

  ScratchFolder scratch_;
};

}  // namespace frogjump::test
