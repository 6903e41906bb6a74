// The one way in: a stored value to a list of integers, or to a River.
#pragma once

#include <string_view>
#include <vector>

#include "core/message.h"
#include "core/read/diagnose.h"
#include "core/read/fast_path.h"
#include "core/river.h"

namespace frogjump {

struct Input {
  enum class Kind {
    text,    // UTF-8
    blob,    // JSONB, or a text file's bytes
    number,  // never a list; the bytes are the number as text, for the message
  };
  Kind kind;
  std::string_view bytes;
};

// At least one integer and at most max_stones, in any order. Both functions throw InputError.
std::vector<Position> read_list(const Input& input, ListKind kind, RunReader run_reader = read_run);

River read_river(const Input& input);

}  // namespace frogjump
