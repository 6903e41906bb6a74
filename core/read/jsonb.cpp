#include "core/read/jsonb.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/read/collector.h"
#include "core/read/number.h"
#include "core/text.h"

namespace frogjump {
namespace {

enum class Type { null, boolean, number, string, array, object, reserved };

constexpr Type type_of(unsigned char header) {
  const unsigned code = header & 0xFU;
  if (code == 0) return Type::null;
  if (code <= 2) return Type::boolean;
  if (code <= 6) return Type::number;
  if (code <= 10) return Type::string;
  if (code == 11) return Type::array;
  return code == 12 ? Type::object : Type::reserved;
}

struct Element {
  Type type;
  std::string_view payload;
  std::size_t size;  // with the header
};

// The element at the start of `bytes`, unless it is malformed or runs past their end.
std::optional<Element> first_element(std::string_view bytes) {
  if (bytes.empty()) return std::nullopt;
  const Type type = type_of(byte_at(bytes, 0));
  std::uint64_t size = byte_at(bytes, 0) >> 4U;
  std::size_t header = 1;
  if (size >= 12) {
    header += std::size_t{1} << (size - 12);
    if (header > bytes.size()) return std::nullopt;
    size = 0;
    for (std::size_t i = 1; i < header; ++i) size = size << 8U | byte_at(bytes, i);
  }
  const bool keyword = type == Type::null || type == Type::boolean;
  if (type == Type::reserved || size > bytes.size() - header || (keyword && size != 0)) {
    return std::nullopt;
  }
  const std::string_view payload = bytes.substr(header, static_cast<std::size_t>(size));
  return Element{type, payload, header + payload.size()};
}

bool is_run_of_elements(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::optional<Element> element = first_element(bytes);
    if (!element) return false;
    bytes.remove_prefix(element->size);
  }
  return true;
}

bool has_control(std::string_view bytes) {
  return std::ranges::any_of(bytes, [](unsigned char byte) { return is_control(byte); });
}

Cause why_not_an_array(Type type) {
  if (type == Type::null) return cause::null;
  if (type == Type::number) return cause::lone_number;
  if (type == Type::object) return cause::object;
  if (type == Type::string) return cause::encoded_twice;
  return {"is not a list; write one as in [0,1,3]"};
}

InputError fault_in_item(ListKind kind, std::size_t index, Element item, unsigned char header) {
  if (item.type == Type::array || item.type == Type::object) {
    return fault_in_element(kind, index, Cursor(item.type == Type::array ? "[...]" : "{...}"),
                            cause::nested);
  }
  std::string_view written = item.payload;
  if (item.type == Type::null) written = "null";
  if (item.type == Type::boolean) written = (header & 1U) != 0 ? "true" : "false";
  return fault_in_element(kind, index, Cursor(written.empty() ? "\"\"" : written),
                          why_not_a_number(written));
}

}  // namespace

bool looks_like_jsonb(std::string_view blob) {
  if (blob.empty()) return false;
  const unsigned char first = byte_at(blob, 0);
  const std::optional<Element> whole = first_element(blob);
  const bool fits = whole && whole->size == blob.size();

  // A list as text has no control character, while most small JSONB values have one near their
  // start.
  const bool binary = has_control(blob.substr(0, 9));
  if (type_of(first) != Type::array) {
    return fits && (binary || first >= 0x80 ||
                    (whole->type == Type::string && whole->payload.starts_with('[')));
  }
  if (first >= 0x80) return true;

  // `[` and `{` are also the headers of arrays of 5 and 7 bytes. A list as JSONB mostly ends with a
  // digit, and as text with a bracket or padding.
  if (fits && is_run_of_elements(whole->payload)) {
    return binary || whole->payload.empty() || is_digit(byte_at(blob, blob.size() - 1));
  }
  // It may still be damaged JSONB, if the second byte is the header of a short element. A second
  // byte of 0 points to UTF-16 instead.
  return blob.size() > 1 && blob[1] != 0 && is_control(byte_at(blob, 1));
}

std::vector<Position> read_jsonb_list(std::string_view blob, ListKind kind, RunReader run_reader) {
  const auto element_at = [blob, kind](std::size_t offset) {
    const std::optional<Element> element = first_element(blob.substr(offset));
    if (!element) throw fault_in_whole(kind, "JSONB", offset, {"is cut short or damaged"});
    return *element;
  };
  const Element array = element_at(0);
  if (array.type != Type::array)
    throw fault_in_whole(kind, "JSONB", 0, why_not_an_array(array.type));
  if (array.size != blob.size()) {
    throw fault_in_whole(kind, "JSONB", array.size, {"goes on after the end of the list"});
  }
  if (array.payload.empty()) throw fault_in_whole(kind, "JSONB", 0, cause::empty);

  Collector stones(blob, kind, run_reader);
  for (std::size_t offset = array.size - array.payload.size(); offset < blob.size();) {
    const Element item = element_at(offset);
    const std::size_t end = offset + item.size;
    Cursor payload(blob.substr(0, end));
    payload.move_to(end - item.payload.size());
    const std::optional<Number> number = read_whole_number(payload);
    if (!number || payload.offset() != end ||
        (item.type != Type::number && item.type != Type::string)) {
      throw fault_in_item(kind, stones.size(), item, byte_at(blob, offset));
    }
    offset = stones.add(*number, end);
  }
  return std::move(stones).take();
}

}  // namespace frogjump
