// The grammar of a list as text. Padding may stand between any two parts.
//
//   text    = [byte-order mark] [label | count line-end] list
//   list    = opener numbers [comma] closer ["," | ";" | "."]
//           | numbers                          from 0, and more than one unless they were counted
//   numbers = element (separator element)...   with one kind of separator
//   element = number | '"' number '"'
#pragma once

#include <vector>

#include "core/read/diagnose.h"
#include "core/read/fast_path.h"
#include "core/river.h"
#include "core/text.h"

namespace frogjump {

// Throws InputError.
std::vector<Position> read_text_list(std::string_view bytes, Encoding encoding, ListKind kind,
                                     RunReader run_reader);

}  // namespace frogjump
