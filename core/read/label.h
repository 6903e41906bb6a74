// The words in front of a list, as in `Input: stones = [0,1,3]`, or a column's header.
#pragma once

#include <string_view>

#include "core/text.h"

namespace frogjump {

enum class Label {
  none,
  name,    // ends in = or a colon
  header,  // ends only in a line end, so what is below it could be a table
};

// Whether the text is how a spreadsheet or a language writes an empty cell, such as NaN.
bool is_missing_value(std::string_view text);

// Moves past the longest label, if there is one. A missing value on a line of its own is the first
// cell of a column, so a label ends before it.
Label skip_label(Cursor& cursor);

}  // namespace frogjump
