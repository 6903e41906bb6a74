// One river in the forms that the reader's fast path is for.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace frogjump::test {

// `size_bytes` is 0, 1, 2, 4 or 8.
inline std::string jsonb_element(unsigned type, const std::string& payload, unsigned size_bytes) {
  const std::size_t code =
      size_bytes == 0 ? payload.size() : 11U + static_cast<unsigned>(std::bit_width(size_bytes));
  std::string bytes(1, static_cast<char>(code << 4U | type));
  while (size_bytes-- > 0)
    bytes += static_cast<char>(std::uint64_t{payload.size()} >> 8 * size_bytes);
  return bytes + payload;
}

struct ListForm {
  std::string_view name;
  std::string_view separator;  // none for JSONB
  // NOLINTBEGIN(*-redundant-member-init): GCC asks for them
  std::string_view before{};
  std::string_view after{};
  // NOLINTEND(*-redundant-member-init)
};

inline constexpr auto list_forms = std::to_array<ListForm>({
    {"JSON", ","},
    {"JSONB", ""},
    {"spaces", " "},
    {"lines", "\r\n"},
    {"3.0", ", ", "", ".0"},
    {"\"3\"", ", ", "\"", "\""},
    {"indented", ",\r\n        "},
    {"full-width commas", "\xEF\xBC\x8C"},
    {"JSONB of 3.0", "", "", ".0"},
});

// As a blob.
inline std::string write_list(std::span<const std::int64_t> list, const ListForm& form) {
  std::string items;
  for (const std::int64_t number : list) {
    const std::string item =
        std::string(form.before) + std::to_string(number) + std::string(form.after);
    if (!items.empty()) items += form.separator;
    items += form.separator.empty()
                 ? jsonb_element(form.after.empty() ? 3 : 5, item, item.size() > 11 ? 1 : 0)
                 : item;
  }
  return form.separator.empty() ? jsonb_element(11, items, 4) : "[" + items + "]";
}

}  // namespace frogjump::test
