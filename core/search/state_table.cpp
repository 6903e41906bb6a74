#include "core/search/state_table.h"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

namespace frogjump {

StateTable::StateTable(std::size_t expected) {
  pages_.emplace_back().reserve(std::min<std::size_t>(expected, page_size));
  rehash(std::bit_ceil(2 * expected));
}

StateWord& StateTable::add(std::uint64_t key) {
  if (size_ == none) throw std::bad_alloc();  // the words would fill 6 GiB by then
  if (size_ == buckets_.size()) rehash(2 * buckets_.size());
  if (pages_.back().size() == page_size) pages_.emplace_back().reserve(page_size);
  StateWord& word = pages_.back().emplace_back();
  word.header = key << 28 | std::exchange(buckets_[bucket(key)], size_++);
  return word;
}

void StateTable::rehash(std::size_t bucket_count) {
  buckets_ = std::vector<std::uint32_t>();  // so that the old and the new are never held together
  buckets_.assign(bucket_count, none);
  shift_ = 64 - std::countr_zero(bucket_count);
  std::uint32_t index = 0;
  for (std::vector<StateWord>& page : pages_) {
    for (StateWord& word : page) {
      const std::uint64_t key = word.header >> 28;
      word.header = key << 28 | std::exchange(buckets_[bucket(key)], index++);
    }
  }
}

}  // namespace frogjump
