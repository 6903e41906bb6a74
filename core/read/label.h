// The words in front of a list, as in `Input: stones = [0,1,3]`, or a column's header.
#pragma once

#include "core/text.h"

namespace frogjump {

enum class Label {
  none,
  name,    // ends in = or a colon
  header,  // ends only in a line end, so what is below it could be a table
};

// Moves past the longest label, if there is one.
Label skip_label(Cursor& cursor);

}  // namespace frogjump
