#include "core/search/state_table.h"

#include <bit>
#include <utility>

namespace frogjump {

StateTable::StateTable(std::size_t expected) {
  prints_.reserve(expected);
  rehash(std::bit_ceil(2 * expected));
}

StateWord& StateTable::add(BlockIndex block, Jump jump) {
  if (2 * prints_.size() >= buckets_.size()) rehash(2 * buckets_.size());
  prints_.push_back({.jump = jump, .block = block});
  link(static_cast<std::uint32_t>(prints_.size() - 1));
  return prints_.back();
}

void StateTable::link(std::uint32_t index) {
  StateWord& print = prints_[index];
  print.next_in_bucket = std::exchange(buckets_[bucket(print.block, print.jump)], index);
}

void StateTable::rehash(std::size_t bucket_count) {
  buckets_.assign(bucket_count, none);
  shift_ = 64 - std::countr_zero(bucket_count);
  for (std::uint32_t index = 0; index < prints_.size(); ++index) link(index);
}

}  // namespace frogjump
