// Names what is wrong with a piece of text, in the terms of the person who wrote it.
// Each result continues a sentence whose subject is that text. Nothing here decides what is read.
#pragma once

#include <optional>
#include <string_view>

namespace frogjump {

// For UTF-8 text that failed to read as a number.
std::string_view why_not_a_number(std::string_view text);

// For a character that people mistake for part of a list, such as a full-width comma.
std::optional<std::string_view> why_not_allowed(char32_t code);

// The causes that text and JSONB have in common.
namespace cause {
inline constexpr std::string_view nested =
    "is a nested list or object; pass one flat list of integers";
inline constexpr std::string_view object =
    "is an object, not a list; pick the list out of it with json_extract()";
inline constexpr std::string_view null = "is JSON null; use SQL NULL for a missing river";
inline constexpr std::string_view empty = "is an empty list; it needs at least one stone";
inline constexpr std::string_view after_the_list = "comes after the end of the list; remove it";
inline constexpr std::string_view lone_number =
    "is a lone number, not a list; write a list in brackets, as in [0,1,3]";
}  // namespace cause

}  // namespace frogjump
