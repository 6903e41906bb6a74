// A heap that is really full, which failing allocations one at a time cannot show.
#include <gtest/gtest.h>

#include <string>

#include "tests/support/shell.h"

namespace frogjump::test {
namespace {

TEST(FullHeap, EndsTheStatementAndNotTheProcess) {
#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
  GTEST_SKIP() << "it needs a plain process whose address space can be limited";
#endif
  const Shell shell;
  const auto limit_to = [](int kib) { return "ulimit -v " + std::to_string(kib); };
  const auto starts_within = [&](int kib) {
    return shell.run(".load frogjump\nSELECT can_cross('[0]');\n", limit_to(kib)) == "1\n";
  };
  // How much a shell needs before it does anything depends on its libraries.
  int enough = 4000;
  while (enough < 200'000 && !starts_within(enough)) enough += 2000;

  int out_of_memory = 0;
  for (int kib = enough - 2000; kib <= enough + 8000; kib += 250) {
    if (!starts_within(kib)) continue;
    const std::string limit = limit_to(kib);
    const std::string output =
        shell.run(".load frogjump\nSELECT length(frog_generate(50000, 1));\n.print alive\n", limit);
    EXPECT_TRUE(output.ends_with("alive\n")) << kib << " KiB: " << output;
    out_of_memory += output.find("out of memory") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(out_of_memory, 0);
}

}  // namespace
}  // namespace frogjump::test
