// The grammar of a list as text:
//
//   [byte-order mark] ["stones ="] [opener] element (separator element)... [","] [closer]
#pragma once

#include <string_view>
#include <vector>

#include "core/message.h"
#include "core/river.h"
#include "core/text.h"

namespace frogjump {

// The plain pace exists so that tests and the benchmark can hold the fast path against it.
enum class Pace { fast, plain };

// `name` is what messages call the list. Throws InputError.
std::vector<Position> read_text_list(Cursor text, std::string_view name, Pace pace = Pace::fast);

}  // namespace frogjump
