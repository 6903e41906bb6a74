// One number as text: an element of a list, or a number argument. The fast path reads its own.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/message.h"
#include "core/river.h"
#include "core/text.h"

namespace frogjump {

// A JSON integer that fits 64 bits, and nothing else.
std::optional<std::int64_t> parse_integer(std::string_view text);

// Appends a number of the form 3 or 3.0 to the list called `name`. Throws InputError for any other,
// and for the one that passes the limit. `written` is the number with any quotes, for the message.
void append_number(std::vector<Position>& list, std::string_view name, std::string_view number,
                   std::string_view written);

// The error for an element that stands at the end of `list`, as in `stones[2] = 2.5 has a
// fraction`.
InputError bad_element(const std::vector<Position>& list, std::string_view name, Cursor written,
                       std::string_view cause);

}  // namespace frogjump
