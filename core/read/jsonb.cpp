#include "core/read/jsonb.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/read/diagnose.h"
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

[[noreturn]] void fail_at(std::size_t offset, std::string_view cause) {
  throw InputError("the JSONB at byte " + std::to_string(offset) + " " + std::string(cause));
}

Element read_element(std::string_view blob, std::size_t offset) {
  const std::optional<Element> element = first_element(blob.substr(offset));
  if (!element) fail_at(offset, "is cut short or damaged");
  return *element;
}

std::string_view why_not_an_array(Type type) {
  if (type == Type::null) return cause::null;
  if (type == Type::number) return cause::lone_number;
  if (type == Type::object) return cause::object;
  if (type == Type::string) {
    return "is a string, as in JSON encoded twice; unwrap it with json_extract(value, '$')";
  }
  return "is not a list; write one as in [0,1,3]";
}

}  // namespace

bool is_jsonb(std::string_view blob) {
  if (blob.empty()) return false;
  const unsigned char first = byte_at(blob, 0);
  const std::optional<Element> whole = first_element(blob);
  const bool fits = whole && whole->size == blob.size();

  // Text that holds a list has no control character, while most small JSONB has.
  const bool binary = has_control(blob.substr(0, 9));
  if (type_of(first) != Type::array) return fits && (binary || first >= 0x80);
  if (first >= 0x80) return true;

  // `[` and `{` are also the headers of arrays of 5 and 7 bytes. But a list as JSONB ends with a
  // digit, and as text with a bracket or padding, so at most one reading gives a list.
  if (fits && is_run_of_elements(whole->payload)) {
    return binary || whole->payload.empty() || is_digit(byte_at(blob, blob.size() - 1));
  }
  // Damaged JSONB, if the header of a short element follows. A 0 there would be UTF-16.
  return blob.size() > 1 && blob[1] != 0 && is_control(byte_at(blob, 1));
}

std::vector<Position> read_jsonb_list(std::string_view blob, std::string_view name) {
  const Element array = read_element(blob, 0);
  if (array.type != Type::array) fail_at(0, why_not_an_array(array.type));
  if (array.size != blob.size()) fail_at(array.size, cause::after_the_list);
  if (array.payload.empty()) fail_at(0, cause::empty);

  std::vector<Position> list;
  list.reserve(std::min(array.payload.size() / 2, max_stones));
  for (std::size_t offset = array.size - array.payload.size(); offset < blob.size();) {
    const Element item = read_element(blob, offset);
    if (item.type == Type::array || item.type == Type::object) {
      throw bad_element(list, name, Cursor(item.type == Type::array ? "[...]" : "{...}"),
                        cause::nested);
    }
    std::string_view written = item.payload;
    if (item.type == Type::null) written = "null";
    if (item.type == Type::boolean) written = (byte_at(blob, offset) & 1U) != 0 ? "true" : "false";
    append_number(list, name, written, written);
    offset += item.size;
  }
  return list;
}

}  // namespace frogjump
