// The grammar of a list as text:
//
//   [byte-order mark] ["stones ="] [opening bracket] element (separator element)... [closing
//   bracket]
//
// It is read in one pass with no recursion and no look back.
#pragma once

#include <string_view>
#include <vector>

#include "core/read/text.h"
#include "core/river.h"

namespace frogjump {

// The plain pace exists so that tests and the benchmark can hold the fast path against it.
enum class Pace { fast, plain };

// `name` is what messages call the list. Throws InputError.
std::vector<Position> read_text_list(Cursor text, std::string_view name, Pace pace = Pace::fast);

}  // namespace frogjump
