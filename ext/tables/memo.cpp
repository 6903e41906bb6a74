#include "ext/tables/memo.h"

#include <iterator>
#include <tuple>
#include <utility>

namespace frogjump::ext {
namespace {

constexpr std::size_t sighting_slots = 1 << 14;

// For an entry's own members, its node in the map, and the allocator's share of each block.
constexpr std::size_t bytes_per_entry = 384;

std::size_t bytes_of(Input argument, const Rows& rows) {
  return bytes_per_entry + argument.bytes.size() + rows.bytes();
}

}  // namespace

bool Sightings::comes_again(Input argument) {
  tags_.resize(sighting_slots);
  const std::uint64_t checksum = checksum_of(argument.bytes);
  const auto tag = static_cast<std::uint16_t>(checksum >> 48 | 1);
  std::uint16_t& slot = tags_[checksum % sighting_slots];
  if (slot == tag) {
    slot = 0;
    return true;
  }
  // If a newcomer always took the slot, two rivers that share it and come in turns would push each
  // other out for ever.
  if (slot == 0 || ++clashes_ % 4 == 0) slot = tag;
  return false;
}

bool Memo::ShortestFirst::operator()(Input left, Input right) const {
  return std::tuple(left.bytes.size(), left.kind, left.bytes) <
         std::tuple(right.bytes.size(), right.kind, right.bytes);
}

Solved* Memo::find(Input argument) {
  if (latest_ != nullptr && latest_->kind == argument.kind && latest_->text == argument.bytes) {
    return latest_;
  }
  const auto found = kept_.find(argument);
  if (found == kept_.end()) return nullptr;
  latest_ = found->second.get();
  return latest_;
}

// This comes before a solve, so that a scan never holds the rows of two rivers at once.
void Memo::release_passing() {
  latest_ = nullptr;
  if (passing_) passing_->rows.reset();
}

Solved& Memo::add(Input argument, std::unique_ptr<Rows> rows, bool is_for_keeps) {
  const std::size_t bytes = bytes_of(argument, *rows);
  const bool is_kept = is_for_keeps && bytes <= max_kept_bytes;
  // A new entry, if it is to be kept, as an old one's text may have room to spare.
  if (!passing_ || is_kept) passing_ = std::make_unique<Solved>();
  Solved& solved = *passing_;
  solved.kind = argument.kind;
  solved.text = argument.bytes;
  solved.rows = std::move(rows);
  solved.digest.reset();
  if (is_kept) {
    make_room(argument, bytes);
    kept_.emplace(solved.argument(), std::move(passing_));
    kept_bytes_ += bytes;
  }
  latest_ = &solved;
  return solved;
}

// The newcomer's neighbours in the map go, which is as good as a random choice. Dropping the oldest
// would be worse: in a round of rivers that does not quite fit, it is always the next one needed.
void Memo::make_room(Input argument, std::size_t bytes) {
  while (kept_bytes_ + bytes > max_kept_bytes) {
    const auto after = kept_.lower_bound(argument);
    const auto dropped = std::prev(after != kept_.begin() ? after : kept_.end());
    kept_bytes_ -= bytes_of(dropped->first, *dropped->second->rows);
    kept_.erase(dropped);
  }
}

}  // namespace frogjump::ext
