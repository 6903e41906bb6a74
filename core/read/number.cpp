#include "core/read/number.h"

#include <charconv>
#include <string>
#include <system_error>

#include "core/read/diagnose.h"

namespace frogjump {

std::optional<std::int64_t> parse_integer(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (digits.size() > 1 && digits.front() == '0') return std::nullopt;
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

void append_number(std::vector<Position>& list, std::string_view name, std::string_view number,
                   std::string_view written) {
  if (list.size() == max_stones) {
    throw InputError(element(name, max_stones) + " is past the limit of " +
                     std::to_string(max_stones) + " stones");
  }
  const std::optional<Position> value =
      parse_integer(number.substr(0, number.size() - (number.ends_with(".0") ? 2 : 0)));
  if (!value) {
    throw bad_element(list, name, Cursor(written.empty() ? "\"\"" : written),
                      why_not_a_number(number));
  }
  list.push_back(*value);
}

InputError bad_element(const std::vector<Position>& list, std::string_view name, Cursor written,
                       std::string_view cause) {
  return InputError{element(name, list.size()) + " = " + excerpt(written) + " " +
                    std::string(cause)};
}

}  // namespace frogjump
