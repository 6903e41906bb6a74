#include "tests/support/heap.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace frogjump::test {

Heap& heap() {
  static Heap instance;
  return instance;
}

bool next_allocation_fails() {
  std::optional<std::size_t>& countdown = heap().allocations_until_failure;
  if (!countdown) return false;
  if (*countdown > 0) {
    --*countdown;
    return false;
  }
  if (!heap().keep_failing) countdown.reset();
  heap().has_failed = true;
  return true;
}

}  // namespace frogjump::test

namespace {

using frogjump::test::heap;

// Stands in front of each allocation.
struct alignas(std::max_align_t) Header {
  std::size_t size;
};

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  if (frogjump::test::next_allocation_fails()) return nullptr;
  auto* const header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
  if (header == nullptr) return nullptr;
  header->size = size;
  ++heap().allocations;
  heap().bytes += size;
  heap().peak_bytes = std::max(heap().peak_bytes, heap().bytes);
  return header + 1;
}

void* operator new(std::size_t size) {
  void* const memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  Header* const header = static_cast<Header*>(memory) - 1;
  heap().bytes -= header->size;
  std::free(header);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  operator delete(memory);
}
