// Breaks what is too wide for a picture into rows.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace frogjump {

// Fills each row up to `capacity`, as measured by `width_of`. A row has at least one thing.
template <typename Thing, typename Measure>
std::vector<std::span<const Thing>> wrap(const std::vector<Thing>& things, std::size_t capacity,
                                         Measure width_of) {
  std::vector<std::span<const Thing>> rows;
  std::size_t start = 0;
  std::size_t used = 0;
  for (std::size_t i = 0; i < things.size(); ++i) {
    const std::size_t width = width_of(things[i]);
    if (i > start && used + width > capacity) {
      rows.emplace_back(things.data() + start, i - start);
      start = i;
      used = 0;
    }
    used += width;
  }
  rows.emplace_back(things.data() + start, things.size() - start);
  return rows;
}

// Breaks at spaces.
inline std::vector<std::string_view> wrap_words(std::string_view text, std::size_t columns) {
  std::vector<std::string_view> lines;
  while (text.size() > columns) {
    const std::size_t space = text.rfind(' ', columns);
    if (space == std::string_view::npos) break;
    lines.push_back(text.substr(0, space));
    text.remove_prefix(space + 1);
  }
  if (!text.empty()) lines.push_back(text);
  return lines;
}

}  // namespace frogjump
