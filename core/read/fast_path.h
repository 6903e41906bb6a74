// The reader's fast path: a run of elements that are laid out like the one just read.
//
// Stones ascend, so most have as many digits as the one before, and the same bytes in between:
//
//   "118", "120", "125", "131"       [118.0 120.0 125.0]       JSONB: 3118 3120 3125
//       ^^^^...                          ^^^...                            ^...
//       lead digits
//
// The plain reader has just found that lead legal, so it is legal again, whatever the form. Betting
// on that, each element is checked and converted eight bytes at a time, and the processor need not
// wait to learn where the next one starts.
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

// Tests and the benchmark pass a null one for the plain reader alone, or one that watches.
using RunReader = decltype(&read_run);

}  // namespace frogjump
