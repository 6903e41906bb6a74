// Linked into the sanitized build on Linux. Many solutions clear a table of 16 MB for each river.
// In a fresh process that costs 4,000 page faults, nine tenths of the check's time, and with huge
// pages 8. So the globals get huge pages, and so do the first large blocks that `new` hands out.
#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming, *-no-int-to-ptr)
extern "C" {
extern char __bss_start, _end;
void __asan_poison_memory_region(const volatile void* start, std::size_t size);
void __asan_get_shadow_mapping(std::size_t* scale, std::size_t* offset);
}

namespace {

constexpr std::size_t page = 4096;
constexpr std::size_t guard = 512;  // poisoned bytes around each block, to catch a bad index

// It is never reused, as the process lives for one river. What does not fit goes to malloc.
struct Arena {
  std::size_t used;
  alignas(page) char bytes[std::size_t{64} << 20];  // NOLINT(*-c-arrays)
} arena;

void advise(std::uintptr_t begin, std::uintptr_t end) {
  madvise(reinterpret_cast<void*>(begin / page * page), end - begin, MADV_HUGEPAGE);
}

// The sanitizer keeps a shadow of each address, which a table touches too.
[[gnu::constructor]] void ask_for_huge_pages() {
  const auto begin = reinterpret_cast<std::uintptr_t>(&__bss_start);
  const auto end = reinterpret_cast<std::uintptr_t>(&_end);
  std::size_t scale = 0;
  std::size_t offset = 0;
  __asan_get_shadow_mapping(&scale, &offset);
  advise(begin, end);
  advise((begin >> scale) + offset, (end >> scale) + offset);
}

}  // namespace

// They are weak, so that a solution may bring its own.
[[gnu::weak]] void* operator new(std::size_t size) {
  if (size >= page && size < sizeof arena.bytes) {
    const std::size_t room = (size + 63) / 64 * 64 + 2 * guard;
    const std::size_t start = __atomic_fetch_add(&arena.used, room, __ATOMIC_RELAXED);
    if (start + room <= sizeof arena.bytes) {
      char* const block = arena.bytes + start + guard;
      __asan_poison_memory_region(block - guard, guard);
      __asan_poison_memory_region(block + size, room - guard - size);
      return block;
    }
  }
  void* const block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

[[gnu::weak]] void operator delete(void* block) noexcept {
  const auto offset =
      reinterpret_cast<std::uintptr_t>(block) - reinterpret_cast<std::uintptr_t>(arena.bytes);
  if (offset >= sizeof arena.bytes) std::free(block);
}

[[gnu::weak]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  operator delete(block);
}

// The sanitizer's own version would not pair with the delete above.
[[gnu::weak]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
// NOLINTEND(*-reserved-identifier, *-identifier-naming, *-no-int-to-ptr)
