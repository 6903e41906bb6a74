#include "tests/support/shell.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <future>
#include <sstream>
#include <stdexcept>
#include <string_view>

// NOLINTBEGIN(concurrency-mt-unsafe): one test runs at a time
namespace frogjump::test {
namespace {

std::string tidy(const std::string& output) {
  std::istringstream lines(output);
  std::string tidied;
  for (std::string line; std::getline(lines, line);) {
    line.erase(line.find_last_not_of(" \r") + 1);
    if (const std::size_t place = line.find("near line "); place != std::string::npos) {
      line = "Error" + line.substr(line.find(':', place));
      if (line.starts_with("Error: stepping, ")) line.erase(7, 10);
      if (line.ends_with(" (19)") || line.ends_with(" (1)")) line.resize(line.rfind(" ("));
    }
    tidied += line + "\n";
  }
  return tidied;
}

}  // namespace

void Shell::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(folder() / name, std::ios::binary) << bytes;
}

bool Shell::succeeds(const std::string& commands) const {
  const std::string library = std::filesystem::path(FROGJUMP_EXTENSION).parent_path().string();
  const bool is_default = std::string_view(FROGJUMP_SHELL) == "sqlite3";
  const std::string sqlite3 = "LD_LIBRARY_PATH='" + library + "' DYLD_LIBRARY_PATH='" + library +
                              "' command " +
                              (is_default ? "\"${SQLITE3:-sqlite3}\"" : FROGJUMP_SHELL);
  const std::string command = "set -e; cd '" + folder().string() +
                              "'; ulimit -t 100; sqlite3() { " + sqlite3 +
                              " -init nothing \"$@\"; }; " + commands;
  write("nothing", "");
  const int status = std::system(command.c_str());  // NOLINT(*-command-processor)
  if (status == -1) throw std::runtime_error("cannot run " + command);
  return status == 0;
}

std::string Shell::run(const std::string& input, const std::string& set_up) const {
  write("input", input);
  static_cast<void>(succeeds(set_up + "; sqlite3 -batch <input >output 2>&1"));
  return tidy(read_file(folder() / "output"));
}

std::string Shell::run_at_terminal(const std::string& input) const {
  write("input", input);
  const int screen = posix_openpt(O_RDWR | O_NOCTTY);
  if (screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0) {
    throw std::runtime_error("cannot open a terminal");
  }
  const std::string terminal = ptsname(screen);
  const int held = open(terminal.c_str(), O_RDWR | O_NOCTTY);  // or its last output could be lost
  std::future<bool> shell = std::async(std::launch::async, [&] {
    return succeeds("sqlite3 :memory: '.read input' <" + terminal + " >" + terminal + " 2>&1");
  });

  std::string output;
  std::array<char, 4096> buffer{};
  for (bool has_ended = false;;) {
    pollfd wanted{screen, POLLIN, 0};
    const ssize_t size = poll(&wanted, 1, 20) > 0 ? read(screen, buffer.data(), buffer.size()) : 0;
    if (size <= 0 && has_ended) break;
    if (size > 0) output.append(buffer.data(), static_cast<std::size_t>(size));
    has_ended = shell.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  close(held);
  close(screen);
  if (output.starts_with("-- Loading")) output.erase(0, output.find('\n') + 1);
  return tidy(output);
}

ShellResult Shell::run_on_file(const std::string& input) const {
  write("input", input);
  return run_commands("sqlite3 -batch test.db <input");
}

ShellResult Shell::run_commands(const std::string& commands) const {
  const bool ok = succeeds("exec >output 2>errors; " + commands);
  return {ok, tidy(read_file(folder() / "output")), tidy(read_file(folder() / "errors"))};
}

std::string Shell::query(const std::string& sql) const {
  const ShellResult result = run_on_file(".bail on\n.load frogjump\n" + sql + "\n;\n");
  if (!result.ok) throw std::runtime_error(sql + ": " + result.errors);
  return result.output;
}

int Shell::minor_version() const {
  return std::stoi(run("SELECT substr(sqlite_version(), 3);\n"));
}

int progress_reports_in(const std::string& output) {
  std::istringstream lines(output);
  int count = 0;
  for (std::string line; std::getline(lines, line);) count += line.starts_with("Progress") ? 1 : 0;
  return count;
}

}  // namespace frogjump::test
// NOLINTEND(concurrency-mt-unsafe)
