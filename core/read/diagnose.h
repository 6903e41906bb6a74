// Says what is wrong with a list, in the terms of the person who wrote it. Nothing here decides
// what is read. A message gives a way out only if following it cannot lead to a different river
// than the one that was meant.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/message.h"
#include "core/text.h"

namespace frogjump {

// Stones come from someone who writes SQL, and a route from a pupil.
enum class ListKind { stones, route };

// Text that is written out in the source, and so lives for good. A std::string does not convert to
// it.
struct Literal : std::string_view {
  template <std::size_t size>  // NOLINTNEXTLINE(*-explicit-*, *-c-arrays)
  constexpr Literal(const char (&text)[size]) : std::string_view(text, size - 1) {}
};

// The rest of a sentence whose subject is the faulty text.
struct Cause {
  Literal text;
  Literal for_pupil = text;
  bool lists_nothing = false;  // see InputError
};

// `'5' at byte 8`, the subject of a message that has no fixed Cause.
std::string name_place(ListKind kind, Cursor place);

// `stones[2] = 2.5 has a fraction`
InputError fault_in_element(ListKind kind, std::size_t index, Cursor written, Cause cause);

// `'5' at byte 8 comes after the end of the list`
InputError fault_at(ListKind kind, Cursor place, Cause cause);

// `the JSONB at byte 0 is cut short`
InputError fault_in_whole(ListKind kind, std::string_view whole, std::size_t offset, Cause cause);

InputError past_the_limit(ListKind kind);

// For an element that did not read as a number. `bracket` is the list's opening one, if it has any.
InputError fault_in_text_element(ListKind kind, std::size_t index, Cursor start, char32_t bracket);

// For UTF-8 text that failed to read as a number.
Cause why_not_a_number(std::string_view text);

// For what follows an element with no white space in between.
Cause why_not_a_separator(char32_t code);

// For text after the closing bracket of a list of this many elements.
Cause why_not_the_end(Cursor rest, std::size_t size);

// The causes that several readers have in common.
namespace cause {
inline constexpr Literal not_positions = "is not a list of positions, such as 0, 1, 3";
// It asks for every stone, as just dropping the name from range(0, 9) would leave a wrong river.
inline constexpr Cause no_list = {
    "is not a list; pass the list alone, with every stone written out, as in [0,1,3]",
    not_positions};
inline constexpr Cause nested = {"is a nested list or object; pass one flat list of integers",
                                 "is a list inside the list; write just one list"};
inline constexpr Cause object = {
    "is an object, not a list; pick the list out of it with json_extract()", not_positions};
inline constexpr Cause null = {"is JSON null; use SQL NULL for a missing river", not_positions};
inline constexpr Cause encoded_twice = {
    "is a list inside a string: JSON encoded twice; unwrap it with json_extract(value, '$')",
    "is in quotes; remove them"};
inline constexpr Cause blank = {
    "is blank; to treat blank as missing, trim it and pass nullif(stones, '')", "is blank", true};
inline constexpr Cause empty = {"is an empty list; it needs at least one stone", "is an empty list",
                                true};
inline constexpr Cause lone_number = {
    "is a lone number, not a list; write a list in brackets, as in [0,1,3]"};
}  // namespace cause

}  // namespace frogjump
