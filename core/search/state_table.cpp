#include "core/search/state_table.h"

#include <algorithm>
#include <bit>
#include <new>

namespace frogjump {

StateTable::StateTable(std::size_t expected) {
  pages_.emplace_back().reserve(std::min<std::size_t>(expected, page_size));
  rehash(std::bit_ceil(2 * expected));
}

StatePages StateTable::release() && {
  buckets_ = std::vector<std::uint32_t>();
  return std::move(pages_);
}

StateWord& StateTable::add(BlockIndex block, Jump jump) {
  if (size_ == none) throw std::bad_alloc();  // 6 GiB in
  if (size_ == buckets_.size()) rehash(2 * buckets_.size());
  if (pages_.back().size() == page_size) pages_.emplace_back().reserve(page_size);
  const std::uint32_t next = std::exchange(buckets_[bucket(block, jump)], size_++);
  return pages_.back().emplace_back() = {jump & jump_bits, block & 0xFFFFU, next & none, 0, 0};
}

void StateTable::rehash(std::size_t bucket_count) {
  buckets_ = std::vector<std::uint32_t>();  // so that the old and the new are never held together
  buckets_.assign(bucket_count, none);
  shift_ = 64 - std::countr_zero(bucket_count);
  std::uint32_t index = 0;
  for (std::vector<StateWord>& page : pages_) {
    for (StateWord& word : page) {
      word.next_in_bucket = std::exchange(buckets_[bucket(word.block, word.jump)], index++) & none;
    }
  }
}

}  // namespace frogjump
