// Watches and sabotages the C++ heap. A program that links this has its operator new replaced, and
// so has the extension that it loads. Not for use with threads.
#pragma once

#include <cstddef>
#include <optional>

namespace frogjump::test {

struct Heap {
  std::size_t allocations = 0;
  std::size_t bytes = 0;
  std::size_t peak_bytes = 0;

  std::optional<std::size_t> allocations_until_failure;
  bool keep_failing = false;  // after the first failure
  bool has_failed = false;
};

Heap& heap();

// Counts one allocation, of any allocator, and says whether it is to fail.
bool next_allocation_fails();

// The most memory that `work` holds at once.
template <typename Work>
std::size_t peak_bytes_of(Work work) {
  const std::size_t before = heap().bytes;
  heap().peak_bytes = before;
  work();
  return heap().peak_bytes - before;
}

}  // namespace frogjump::test
