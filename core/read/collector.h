// The numbers that a reader has found so far. It enforces the limit on stones, and hands over to
// the fast path whenever it can. Only the first `size_` entries of `list_` are filled.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/read/diagnose.h"
#include "core/read/fast_path.h"
#include "core/read/number.h"
#include "core/river.h"

namespace frogjump {

class Collector {
 public:
  Collector(std::string_view bytes, ListKind kind, RunReader run_reader)
      : bytes_(bytes),
        kind_(kind),
        run_reader_(run_reader),
        list_(std::min(bytes.size() / 2 + 1, max_stones)) {}  // a separator or header takes a byte

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Position front() const { return list_.front(); }

  std::vector<Position> take() && {
    list_.resize(size_);
    return std::move(list_);
  }

  // Adds the number of an element that ends at `end`, and any run of elements like it. Returns
  // where the last of them ends.
  std::size_t add(const Number& number, std::size_t end) {
    if (size_ == max_stones) throw past_the_limit(kind_);
    assert(size_ < list_.size());
    list_[size_++] = number.value;

    // A run repeats the bytes between the last two elements' digits, which include any tail such as
    // .0 or a closing quote. So a run can start only if those two have the same tail. A zero cannot
    // start one, as its value does not show whether it has a minus.
    const std::size_t tail = end - number.digits_end;
    // Starting a run has its cost, which the last two elements of a list would not repay.
    const bool has_room = bytes_.size() - end > 2 * (number.digits_end - digits_end_);
    std::size_t run = 0;
    if (run_reader_ != nullptr && size_ > 1 && tail == tail_ && number.value != 0 && has_room) {
      const Layout layout{digits_end_, number.digits_begin, number.digits_end, number.value < 0};
      run = run_reader_(bytes_, layout, std::span(list_).subspan(size_));
    }
    const std::size_t run_bytes = run * (number.digits_end - digits_end_);
    size_ += run;
    digits_end_ = number.digits_end + run_bytes;
    tail_ = tail;
    return end + run_bytes;
  }

 private:
  std::string_view bytes_;
  ListKind kind_;
  RunReader run_reader_;
  std::vector<Position> list_;
  std::size_t size_ = 0;
  // Where the last element's digits end, and how many bytes of that element follow them.
  std::size_t digits_end_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace frogjump
