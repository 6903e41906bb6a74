#include "core/read/read.h"

#include <algorithm>

#include "core/read/grammar.h"
#include "core/read/jsonb.h"
#include "core/text.h"

namespace frogjump {
namespace {

using namespace std::string_view_literals;

Encoding encoding_of(std::string_view blob, ListKind kind) {
  const auto refuse = [kind](Literal cause) {
    return fault_in_whole(kind, "blob", 0, {cause, "is not text"});
  };
  if (blob.starts_with("\xFF\xFE\0\0"sv) || blob.starts_with("\0\0\xFE\xFF"sv)) {
    throw refuse("has the mark of UTF-32; save it as UTF-8");
  }
  if (blob.starts_with("\xFF\xFE")) return Encoding::utf16le;
  if (blob.starts_with("\xFE\xFF")) return Encoding::utf16be;

  // Two or more control bytes near the start mean that this is no UTF-8 text. If just every other
  // byte is 0, it is UTF-16 without its mark. Otherwise it is binary data, such as packed integers.
  const std::string_view start = blob.substr(0, 8);
  const auto zeros = std::ranges::count(start, '\0');
  const auto controls =
      std::ranges::count_if(start, [](unsigned char byte) { return is_control(byte); });
  if (controls < 2) return Encoding::utf8;
  if (zeros == controls && 2 * zeros == std::ssize(start)) {
    throw refuse(
        "looks like UTF-16 but has no byte-order mark; pass it as text, or save it as UTF-8");
  }
  throw refuse("is binary data, not text or JSONB; store the stones as text, as in [0,1,3]");
}

// Text can start with a valid JSONB header, as `[` and `k=` do. So if the likelier reading fails,
// the other gets a try. No blob is a list both ways, because a separator in text is never the JSONB
// header of a number.
std::vector<Position> read_blob(std::string_view blob, ListKind kind, RunReader run_reader) {
  const auto read_as = [&](bool jsonb) {
    return jsonb ? read_jsonb_list(blob, kind, run_reader)
                 : read_text_list(blob, encoding_of(blob, kind), kind, run_reader);
  };
  const bool likely_jsonb = looks_like_jsonb(blob);
  try {
    return read_as(likely_jsonb);
  } catch (const InputError& likelier) {
    try {
      return read_as(!likely_jsonb);
    } catch (const InputError&) {
      throw likelier;
    }
  }
}

}  // namespace

std::vector<Position> read_list(const Input& input, ListKind kind, RunReader run_reader) {
  if (input.kind == Input::Kind::number)
    throw fault_at(kind, Cursor(input.bytes), cause::lone_number);
  if (input.kind == Input::Kind::blob) return read_blob(input.bytes, kind, run_reader);
  return read_text_list(input.bytes, Encoding::utf8, kind, run_reader);
}

River read_river(const Input& input) {
  return River(read_list(input, ListKind::stones));
}

}  // namespace frogjump
