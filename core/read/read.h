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

// Gives from one to max_stones integers, which need not ascend. Both functions throw InputError.
std::vector<Position> read_list(const Input& input, ListKind kind, RunReader run_reader = read_run);

River read_river(const Input& input);

}  // namespace frogjump
