// SQLite's binary JSON, read here so that it works on hosts older than 3.45 too.
//
// An element is a header and a payload. The low half of the header's first byte is the type. The
// high half is the payload's size up to 11; 12 to 15 say that the size follows in 1, 2, 4 or 8
// big-endian bytes. A number's payload is its text, and an array's is its elements.
#pragma once

#include <string_view>
#include <vector>

#include "core/read/diagnose.h"
#include "core/read/fast_path.h"
#include "core/river.h"

namespace frogjump {

// Whether a blob was more likely meant as JSONB than as text.
bool looks_like_jsonb(std::string_view blob);

// Throws InputError.
std::vector<Position> read_jsonb_list(std::string_view blob, ListKind kind, RunReader run_reader);

}  // namespace frogjump
