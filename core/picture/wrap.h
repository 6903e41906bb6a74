// Breaks what is too wide for a picture into rows.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace frogjump {

struct Box {
  std::size_t row;
  std::size_t left;
  std::size_t width;
};

// Fills each row up to `capacity`, as measured by `width_of`. A row has at least one thing.
template <typename Thing, typename Measure>
std::vector<Box> wrap(const std::vector<Thing>& things, std::size_t capacity, Measure width_of) {
  std::vector<Box> boxes;
  Box box{0, 0, 0};
  for (const Thing& thing : things) {
    box.left += box.width;
    box.width = width_of(thing);
    if (box.left > 0 && box.left + box.width > capacity) box = {box.row + 1, 0, box.width};
    boxes.push_back(box);
  }
  return boxes;
}

// Breaks UTF-8 at spaces, and a word that is too long between two characters. It counts bytes,
// which are never fewer than the columns.
inline std::vector<std::string_view> wrap_words(std::string_view text, std::size_t columns) {
  std::vector<std::string_view> lines;
  while (text.size() > columns) {
    std::size_t end = text.rfind(' ', columns);
    if (end == std::string_view::npos) end = columns;
    while ((text[end] & 0xC0) == 0x80) --end;
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + (text[end] == ' ' ? 1 : 0));
  }
  if (!text.empty()) lines.push_back(text);
  return lines;
}

}  // namespace frogjump
