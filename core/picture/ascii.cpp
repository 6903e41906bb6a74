#include "core/picture/ascii.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "core/picture/scene.h"
#include "core/picture/wrap.h"

namespace frogjump {
namespace {

constexpr std::size_t max_columns = 80;
constexpr std::size_t max_lines = 60;
constexpr std::size_t margin = 10;  // holds the name of each line

using Lines = std::vector<std::string>;

void put(std::string& line, std::size_t column, std::string_view text) {
  line.resize(std::max(line.size(), column + text.size()), ' ');
  line.replace(column, text.size(), text);
}

void add_paragraph(Lines& lines, std::string_view text) {
  for (const std::string_view line : wrap_words(text, max_columns)) lines.emplace_back(line);
}

// Every stone gets the same width, and wider water never gets fewer columns, so a gap that looks
// wider is wider.
std::vector<Box> lay_out(const Scene& scene) {
  std::size_t pitch = 3;
  for (const Item& item : scene.items) {
    if (is_stone(item.mark)) pitch = std::max(pitch, item.label.size() + 1);
  }
  for (const Leap& leap : scene.leaps) {
    if (!leap.miss) pitch = std::max(pitch, leap.label.size() + 1);
  }
  return wrap(scene.items, max_columns - margin, [pitch](const Item& item) -> std::size_t {
    if (item.mark == Mark::water) return static_cast<std::size_t>(item.cells);
    if (item.mark == Mark::wide_water) return max_cells_drawn + item.label.size();
    return item.mark == Mark::left_out ? 5 : pitch;
  });
}

void add_strip(Lines& lines, const Scene& scene) {
  const std::vector<Box> boxes = lay_out(scene);
  enum Line { position, stone, jump, wrong };
  std::vector<std::array<std::string, 4>> rows(boxes.back().row + 1,
                                               {"position", "stone", "jump", "wrong"});
  const auto put_centred = [&rows](const Box& box, Line line, std::string_view text) {
    put(rows[box.row][line], margin + box.left + (box.width - text.size()) / 2, text);
  };
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const Item& item = scene.items[index];
    put_centred(boxes[index], position, item.label);
    put_centred(boxes[index], stone,
                item.cells > 0 ? std::string(boxes[index].width, '~') : look_of(item.mark).glyph);
  }
  for (const Leap& leap : scene.leaps) {
    Box box = boxes[leap.to];
    const Item& item = scene.items[leap.to];
    if (item.cells > 0) box = {box.row, box.left + slot_of(leap.cell, item, box.width), 1};
    if (leap.miss) {
      put_centred(box, leap.miss == Mark::wrong ? wrong : stone, look_of(*leap.miss).glyph);
    } else {
      put_centred(box, jump, leap.label);
    }
  }

  for (std::array<std::string, 4>& row : rows) {
    lines.emplace_back();
    for (std::string& line : row) {
      line.erase(line.find_last_not_of(' ') + 1);
      if (line.size() > margin) lines.push_back(line);
    }
  }
}

void add_legend(Lines& lines, const std::vector<Mark>& marks) {
  constexpr std::size_t gap = 3;
  const auto entry = [](Mark mark) {
    return std::string(look_of(mark).glyph) + " " + std::string(look_of(mark).meaning);
  };
  const std::vector<Box> boxes =
      wrap(marks, max_columns + gap, [&](Mark mark) { return entry(mark).size() + gap; });
  const std::size_t top = lines.size() + 1;
  lines.resize(top + boxes.back().row + 1);
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    put(lines[top + boxes[index].row], boxes[index].left, entry(marks[index]));
  }
}

Lines render(const Scene& scene) {
  Lines lines;
  add_paragraph(lines, scene.headline);
  add_strip(lines, scene);
  add_legend(lines, scene.legend);
  for (const std::string& note : scene.notes) add_paragraph(lines, note);
  return lines;
}

}  // namespace

std::string to_ascii(const River& river, const Story& story) {
  // How many stones fit depends on the length of their labels.
  std::size_t max_shown = usual_max_shown;
  Lines lines = render(compose_scene(river, story, max_shown));
  while (lines.size() > max_lines && max_shown > 1) {
    max_shown = max_shown * 3 / 4;
    lines = render(compose_scene(river, story, max_shown));
  }

  std::string text;
  for (const std::string& line : lines) text.append(line).push_back('\n');
  text.pop_back();
  return text;
}

}  // namespace frogjump
