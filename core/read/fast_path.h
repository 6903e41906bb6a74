// The reader's fast path: a run of plain integers, each followed by a comma.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/river.h"

namespace frogjump {

// Reads on from `offset`, which is just past a comma in UTF-8 text, and returns the offset just
// past the last comma that it took. It never fails: it stops before whatever it does not know, and
// before the limit, and leaves those to the plain reader.
std::size_t read_run(std::string_view text, std::size_t offset, std::vector<Position>& list);

}  // namespace frogjump
