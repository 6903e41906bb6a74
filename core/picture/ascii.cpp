#include "core/picture/ascii.h"

#include <algorithm>
#include <cstddef>
#include <span>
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

std::string glyph_of(Mark mark, const std::string& label) {
  switch (mark) {
    case Mark::route:
      return "@";
    case Mark::stuck:
      return "#";
    case Mark::other_route:
      return "+";
    case Mark::trap:
      return "o";
    case Mark::unreachable:
      return ".";
    case Mark::splash:
      return "x";
    case Mark::water:
      return "~";
    case Mark::wide_water:
      return "~" + label + "~";
  }
  return "";
}

// An item's three lines.
struct Column {
  std::string position;
  std::string glyph;
  std::string jump;
};

std::size_t width_of(const Column& column) {
  return std::max({column.position.size(), column.glyph.size(), column.jump.size()}) + 1;
}

void add_line(Lines& lines, std::string name, std::span<const Column> strip,
              std::string Column::*part) {
  std::string line = std::move(name);
  std::size_t width = margin;
  for (const Column& column : strip) {
    line.resize(width, ' ');
    line += column.*part;
    width += width_of(column);
  }
  line.erase(line.find_last_not_of(' ') + 1);
  if (line.size() > margin) lines.push_back(line);
}

void add_paragraph(Lines& lines, std::string_view text) {
  for (const std::string_view line : wrap_words(text, max_columns)) lines.emplace_back(line);
  lines.emplace_back();
}

void add_stretch(Lines& lines, const Stretch& stretch) {
  if (!stretch.left_out.empty()) add_paragraph(lines, "... " + stretch.left_out);
  std::vector<Column> columns;
  for (const Item& item : stretch.items) {
    columns.push_back({item.mark == Mark::wide_water ? "" : item.label,
                       glyph_of(item.mark, item.label),
                       item.jump + (item.mark == Mark::splash ? "?" : "")});
  }
  for (const std::span<const Column> strip : wrap(columns, max_columns + 1 - margin, width_of)) {
    add_line(lines, "position", strip, &Column::position);
    add_line(lines, "stone", strip, &Column::glyph);
    add_line(lines, "jump", strip, &Column::jump);
    lines.emplace_back();
  }
}

void add_legend(Lines& lines, const std::vector<Mark>& marks) {
  constexpr std::string_view gap = "   ";
  std::vector<std::string> entries;
  entries.reserve(marks.size());
  for (const Mark mark : marks) {
    entries.push_back(glyph_of(mark, "n") + " " + std::string(meaning_of(mark)));
  }
  const auto width = [gap](const std::string& entry) { return entry.size() + gap.size(); };
  for (const std::span<const std::string> row : wrap(entries, max_columns + gap.size(), width)) {
    std::string& line = lines.emplace_back();
    for (const std::string& entry : row) line.append(line.empty() ? "" : gap).append(entry);
  }
}

Lines render(const Scene& scene) {
  Lines lines;
  add_paragraph(lines, scene.headline);
  for (const Stretch& stretch : scene.stretches) add_stretch(lines, stretch);
  add_legend(lines, scene.legend);
  return lines;
}

}  // namespace

std::string draw(const River& river) {
  // How many stones fit depends on the length of their labels.
  const Survey survey(river);
  std::size_t max_shown = usual_max_shown;
  Lines lines = render(survey.scene(max_shown));
  while (lines.size() > max_lines && max_shown > 1) {
    max_shown = max_shown * 3 / 4;
    lines = render(survey.scene(max_shown));
  }

  std::string text;
  for (const std::string& line : lines) text.append(line).push_back('\n');
  text.pop_back();
  return text;
}

}  // namespace frogjump
