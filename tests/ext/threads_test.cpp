// Most telling under ThreadSanitizer.
#include <gtest/gtest.h>

#include <future>
#include <string>
#include <vector>

#include "tests/support/database.h"
#include "tests/support/samples.h"

namespace frogjump::test {
namespace {

// Each round opens a connection, so threads load the extension while others run it.
std::string run_every_sample(int seed) {
  std::string results;
  for (const std::string kind : {"crossable", "unique", "blocked", "stress"}) {
    const Database db = Database::loaded();
    const std::string river =
        db.rows("SELECT frog_generate(200, " + std::to_string(seed) + ", '" + kind + "')");
    for (const Sample& sample : samples) {
      if (sample.is_heavy && kind != "stress") continue;
      results += db.rows(select(sample), {river});
      results += db.run(select(sample), {river + "?"}).text;
    }
  }
  return results;
}

TEST(Threads, ConnectionsGetTheSameResultsTogetherAsAlone) {
  constexpr int threads = 6;
  std::vector<std::future<std::string>> together;
  together.reserve(threads);
  for (int seed = 0; seed < threads; ++seed) {
    together.push_back(std::async(std::launch::async, run_every_sample, seed));
  }
  int seed = 0;
  for (std::future<std::string>& results : together)
    EXPECT_EQ(results.get(), run_every_sample(seed++));
}

}  // namespace
}  // namespace frogjump::test
