// Rivers to try a solver on: the rows of frog_tests.
//
// Every river is within the published constraints: 2 to 2,000 stones, from 0 up to 2^31 - 1. A seed
// gives the same rivers on every machine. Unlike generated rivers, they may change between
// releases.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/river.h"

namespace frogjump {

struct TestRiver {
  std::string name;  // unique among all three suites, and fit for a file's name
  std::string aim;   // the slip that the river was built for, or empty. It may catch others too
  Stones stones;
};

using Suite = std::vector<TestRiver>;

// Up to 8 stones, fewest first.
Suite small_suite();

// 9 to 200 stones, fewest first. About half can be crossed.
Suite random_suite(std::int64_t seed);

// 50 rivers that are enough for an online judge.
Suite judge_suite(std::int64_t seed);

}  // namespace frogjump
