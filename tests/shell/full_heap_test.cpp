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
  int out_of_memory = 0;
  for (int kib = 6000; kib <= 20'000; kib += 250) {
    const std::string limit = "ulimit -v " + std::to_string(kib);
    if (shell.run(".load frogjump\nSELECT can_cross('[0]');\n", limit) != "1\n") continue;
    const std::string output =
        shell.run(".load frogjump\nSELECT length(frog_generate(50000, 1));\n.print alive\n", limit);
    EXPECT_TRUE(output.ends_with("alive\n")) << kib << " KiB: " << output;
    out_of_memory += output.find("out of memory") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(out_of_memory, 0);
}

}  // namespace
}  // namespace frogjump::test
