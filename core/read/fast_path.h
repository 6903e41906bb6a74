// The reader's fast path: a run of elements that are laid out like the one just read.
//
// Stones ascend, so most have as many digits as the one before, and the same bytes in between:
//
//   "118", "120", "125", "131"       [118.0 120.0 125.0]       JSONB: 3118 3120 3125
//       ^^^^...                          ^^^...                            ^...
//       lead digits
//
// The lead is the bytes between the digits of two elements. The plain reader has just accepted that
// lead, so the same bytes are legal again, whatever the form of the list. The fast path bets that
// they repeat. It then knows where each element starts, and checks and converts eight bytes at a
// time.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/river.h"

namespace frogjump {

// Offsets of the element just read. Its lead starts where the digits of the one before it end.
struct Layout {
  std::size_t lead_begin;
  std::size_t digits_begin;
  std::size_t digits_end;
  bool negative;
};

// Writes the run into `room`, and returns its number of elements. It never fails: it stops before
// an element that differs, or that another lead does not follow.
std::size_t read_run(std::string_view bytes, const Layout& layout, std::span<Position> room);

// The tests and the benchmark pass null to get the plain reader alone, or a function that watches
// the fast path.
using RunReader = decltype(&read_run);

}  // namespace frogjump
