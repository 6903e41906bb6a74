#include "core/read/read.h"

#include <string>

#include "core/read/diagnose.h"
#include "core/read/grammar.h"
#include "core/read/jsonb.h"
#include "core/text.h"

namespace frogjump {
namespace {

using namespace std::string_view_literals;

Encoding encoding_of(std::string_view blob) {
  if (blob.starts_with("\xFF\xFE\0\0"sv) || blob.starts_with("\0\0\xFE\xFF"sv)) {
    throw InputError("the blob is UTF-32 by its mark at byte 0; save it as UTF-8");
  }
  if (blob.starts_with("\xFF\xFE")) return Encoding::utf16le;
  if (blob.starts_with("\xFE\xFF")) return Encoding::utf16be;
  // In UTF-16, every other byte of a list is 0.
  if (blob.size() >= 4 && (blob[0] == 0) != (blob[1] == 0) && (blob[0] == 0) == (blob[2] == 0) &&
      (blob[1] == 0) == (blob[3] == 0)) {
    throw InputError(
        "the blob looks like UTF-16 but has no byte-order mark at byte 0; pass it as text, or save "
        "it as UTF-8");
  }
  return Encoding::utf8;
}

}  // namespace

std::vector<Position> read_list(Input input, std::string_view name) {
  if (input.kind == Input::Kind::text) return read_text_list(Cursor(input.bytes), name);
  if (input.kind == Input::Kind::number) {
    throw InputError(std::string(name) + " = " + excerpt(input.bytes) + " " +
                     std::string(cause::lone_number));
  }
  if (is_jsonb(input.bytes)) return read_jsonb_list(input.bytes, name);
  return read_text_list(Cursor(input.bytes, encoding_of(input.bytes)), name);
}

River read_river(Input input) {
  return River(read_list(input, "stones"));
}

}  // namespace frogjump
