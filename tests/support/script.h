// Runs SQL scripts in the sqllogictest style. docs/testing.md has the format.
#pragma once

#include <istream>
#include <string>
#include <vector>

#include "tests/support/database.h"

namespace frogjump::test {

struct Failure {
  int line;
  std::string message;
};

// A script that is malformed, or that checks nothing, fails too.
std::vector<Failure> run_script(std::istream& script, const Database& database);

}  // namespace frogjump::test
