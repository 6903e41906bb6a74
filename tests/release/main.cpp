// The script runner as a program with its own SQLite and no GoogleTest, for the platforms of a
// release.
//
//   run_scripts LIBRARY SCRIPT...
//
// A LIBRARY of - stands for a SQLite that has frogjump built in.
#include <cstdio>
#include <exception>
#include <fstream>
#include <string>
#include <string_view>

#include "tests/support/script.h"

int main(int argc, char** argv) try {
  using namespace frogjump::test;
  int passed = 0;
  int failed = 0;
  for (int script = 2; script < argc; ++script) {
    for (const char* const encoding : {"UTF-8", "UTF-16le", "UTF-16be"}) {
      const Database db = argv[1] == std::string_view("-")
                              ? Database::bare(encoding)
                              : Database::with_library(argv[1], encoding);
      std::ifstream file(argv[script], std::ios::binary);
      const std::vector<Failure> failures = run_script(file, db);
      for (const Failure& failure : failures) {
        std::printf("%s:%d: in %s: %s\n", argv[script], failure.line, encoding,
                    failure.message.c_str());
      }
      ++(failures.empty() ? passed : failed);
    }
  }
  std::printf("%d passed, %d failed\n", passed, failed);
  return passed > 0 && failed == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
