// The error for bad input, and the pieces from which every message is built.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"

namespace frogjump {

// A fault in what the user passed. The message is one short line of valid UTF-8.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  // Set for blank text or an empty list. A picture takes such a route for no attempt at all.
  bool lists_nothing = false;
};

// "stones[3]" and "stones[3] = 5": how every message points into a list.
std::string element(std::string_view list, std::size_t index);
std::string element(std::string_view list, std::size_t index, std::int64_t value);

// "1 jump", "2 jumps".
std::string counted(std::uint64_t count, std::string_view noun);

// "a", "a or b", "a, b or c". There must be at least one.
std::string one_of(const std::vector<std::string>& choices);

// A short piece of the text from the cursor on, safe to put in a message: valid UTF-8 on one line,
// with escapes for whatever would not show.
std::string excerpt(Cursor cursor);

}  // namespace frogjump
