#include "core/picture/svg.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "core/message.h"
#include "core/picture/markup.h"
#include "core/picture/scene.h"
#include "core/picture/wrap.h"
#include "core/read/number.h"

// Styles are attributes and shapes are written in place, with no style sheet and no ids, so that
// many pictures can sit inline on one page.
namespace frogjump {
namespace {

using Pixels = std::size_t;

constexpr Pixels margin = 14;
constexpr Pixels cell_width = 9;
constexpr Pixels digit_width = 9;     // at the base font size, in a wide font
constexpr Pixels letter_width = 7;    // the same, on average
constexpr Pixels heading_letter = 9;  // the same, in the headline
constexpr Pixels line_height = 19;
constexpr Pixels above_water = 46;  // from a row's top to the middle of its stones
constexpr Pixels row_height = 80;

constexpr std::string_view green = "#14532d";
constexpr std::string_view red = "#b91c1c";
constexpr std::string_view ink = "#111827";
constexpr std::string_view grey = "#4b5563";

// The width to draw water at. It never shrinks as the cells grow, so a wider gap is never drawn
// narrower.
Pixels water_width(Jump cells) {
  constexpr Jump gentle = 40;  // up to here, each further cell adds a pixel
  if (cells <= max_cells_drawn) return static_cast<Pixels>(cells) * cell_width;
  return max_cells_drawn * cell_width + static_cast<Pixels>(std::min(cells, gentle)) +
         2 * static_cast<Pixels>(std::bit_width(cells / gentle));
}

// A river that fits one row is stretched to fill it, but to no more than four times its own length.
std::vector<Box> lay_out(const std::vector<Item>& items, Pixels width) {
  Pixels pitch = 24;
  for (const Item& item : items) {
    if (is_stone(item.mark)) pitch = std::max(pitch, digit_width * item.label.size() + 5);
  }
  std::vector<Box> boxes = wrap(items, width, [pitch](const Item& item) -> Pixels {
    if (item.mark == Mark::left_out) return 32;
    return is_stone(item.mark) ? pitch : water_width(item.cells);
  });
  const Pixels length = boxes.back().row == 0 ? boxes.back().left + boxes.back().width : width;
  const Pixels stretched = std::min(width, 4 * length);
  for (Box& box : boxes)
    box = {box.row, box.left * stretched / length, box.width * stretched / length};
  return boxes;
}

// Paints from top to bottom. `top_` is the lower edge of what has been painted so far.
class Painter {
 public:
  Painter(const Scene& scene, Pixels width)
      : scene_(scene),
        width_(width),
        inner_width_(width - 2 * margin),
        boxes_(lay_out(scene.items, inner_width_)) {}

  std::string paint(std::size_t stone_count, bool is_bare) && {
    if (!is_bare) headline();
    strip();
    if (!is_bare) legend_and_notes();

    // The fonts are set on a group and not on the root, where the style sheet of a page around the
    // picture would override them.
    const Pixels height = top_ + (is_bare ? 4 : margin);
    std::string svg;
    add_line(
        svg,
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{}" height="{}" viewBox="0 0 {} {}">)",
        {width_, height, width_, height});
    add_line(svg, "<title>{}</title><desc>A river of {}.</desc>",
             {scene_.headline, counted(stone_count, "stone")});
    add_line(svg,
             R"(<g font-family="Arial, Helvetica, sans-serif" font-size="14" font-weight="normal" )"
             R"(letter-spacing="0" direction="ltr" text-anchor="start" stroke="none">)");
    add_line(svg,
             R"(<rect x="1" y="1" width="{}" height="{}" rx="8" fill="#fff" stroke="#9ca3af"/>)",
             {width_ - 2, height - 2});
    return svg + body_ + "</g></svg>";
  }

 private:
  struct Point {
    std::size_t row;
    Pixels x;
  };

  void add(std::string_view form, std::initializer_list<Slot> slots) {
    add_line(body_, form, slots);
  }

  void centred_text(Pixels x, Pixels y, std::string_view colour, std::string_view text) {
    if (text.empty()) return;
    const Pixels half = digit_width * text.size() / 2;
    add(R"(<text x="{}" y="{}" text-anchor="middle" fill="{}">{}</text>)",
        {std::clamp(x, half + 2, width_ - 2 - half), y, colour, text});
  }

  void headline() {
    for (const std::string_view line :
         wrap_words(scene_.headline, inner_width_ / heading_letter + 2)) {
      add(R"(<text x="{}" y="{}" font-size="15" fill="{}">{}</text>)",
          {margin, top_ += line_height, ink, line});
    }
    top_ += 6;
  }

  void note(std::string_view text) {
    top_ += 3;
    for (const std::string_view line : wrap_words(text, inner_width_ / letter_width)) {
      add(R"(<text x="{}" y="{}" font-size="13" fill="{}">{}</text>)",
          {margin, top_ += line_height - 2, grey, line});
    }
  }

  [[nodiscard]] Pixels y_of(std::size_t row) const { return top_ + row * row_height + above_water; }

  [[nodiscard]] Point point_of(std::size_t index, Jump cell = 0) const {
    const Box& box = boxes_[index];
    const Item& item = scene_.items[index];
    if (item.cells == 0) return {box.row, margin + box.left + box.width / 2};
    const Pixels slots = water_width(item.cells) / cell_width;
    return {box.row,
            margin + box.left + (2 * slot_of(cell, item, slots) + 1) * box.width / (2 * slots)};
  }

  void strip() {
    for (const Box& box : boxes_) {
      row_ends_.resize(box.row + 1);
      row_ends_.back() = margin + box.left + box.width;
    }
    for (std::size_t row = 0; row < row_ends_.size(); ++row) {
      add(R"(<rect x="{}" y="{}" width="{}" height="26" rx="4" fill="#dbeafe" stroke="#93b8dc"/>)",
          {margin, y_of(row) - 13, row_ends_[row] - margin});
    }
    for (const Leap& leap : scene_.leaps) {
      if (leap.from) arc(point_of(*leap.from), point_of(leap.to, leap.cell), leap);
    }
    for (std::size_t index = 0; index < boxes_.size(); ++index) item(index);
    for (const Leap& leap : scene_.leaps) {
      const Point end = point_of(leap.to, leap.cell);
      if (leap.miss) add(look_of(*leap.miss).shape, {end.x, y_of(end.row)});
    }
    top_ += row_ends_.size() * row_height;
  }

  void item(std::size_t index) {
    const Item& item = scene_.items[index];
    const Box& box = boxes_[index];
    const Pixels y = y_of(box.row);
    const Pixels middle = margin + box.left + box.width / 2;
    if (is_stone(item.mark)) add(R"(<g data-position="{}">)", {item.label});
    centred_text(middle, y + 29, is_stone(item.mark) ? ink : grey, item.label);
    if (item.cells == 0) add(look_of(item.mark).shape, {middle, y});
    if (is_stone(item.mark)) add("</g>", {});
    for (Jump cell = 0; item.mark == Mark::water && cell < item.cells; ++cell) {
      const auto ends_here = [&](const Leap& leap) {
        return leap.to == index && leap.cell == cell;
      };
      if (std::ranges::any_of(scene_.leaps, ends_here)) continue;
      add(look_of(Mark::water).shape, {point_of(index, cell).x, y});
    }
  }

  // One path, with a piece for each row. Between rows the frog stays at full height.
  void arc(Point from, Point to, const Leap& leap) {
    const bool is_backward = std::tie(to.row, to.x) < std::tie(from.row, from.x);
    const Point left = is_backward ? to : from;
    const Point right = is_backward ? from : to;
    const Pixels height = leap.miss ? 31 : 24;
    std::string path;
    for (std::size_t row = left.row; row <= right.row; ++row) {
      const bool rises = row == left.row;
      const bool falls = row == right.row;
      const Pixels begin = rises ? left.x : margin - 6;
      const Pixels end = falls ? right.x : row_ends_[row] + 6;
      const Pixels bend = std::min<Pixels>((end - begin) / (rises && falls ? 2 : 1), 48);
      const Pixels peak = y_of(row) - height;
      const Pixels low = y_of(row) - 9;
      add_line(path, "M{} {}", {begin, rises ? low : peak});
      if (rises) add_line(path, "Q{} {} {} {}", {begin + bend / 4, peak, begin + bend, peak});
      add_line(path, "L{} {}", {falls ? end - bend : end, peak});
      if (falls) add_line(path, "Q{} {} {} {}", {end - bend / 4, peak, end, low});
      if (falls) centred_text((begin + end) / 2, peak - 4, leap.miss ? red : green, leap.label);
    }
    std::erase(path, '\n');
    add(leap.miss
            ? R"(<path class="jump" d="{}" fill="none" stroke="#b91c1c" stroke-width="1.5" stroke-dasharray="4 3"/>)"
            : R"(<path class="jump" d="{}" fill="none" stroke="#166534" stroke-width="2"/>)",
        {path});
  }

  void legend_and_notes() {
    constexpr Pixels key_width = 26;
    constexpr Pixels entry_height = 28;
    const std::vector<Box> boxes = wrap(scene_.legend, inner_width_, [](Mark mark) {
      return key_width + letter_width * look_of(mark).meaning.size() + 8;
    });
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      const Mark mark = scene_.legend[index];
      const Pixels left = margin + boxes[index].left;
      const Pixels y = top_ + 20 + boxes[index].row * entry_height;
      add(look_of(mark).shape, {left + 11, y});
      add(R"(<text x="{}" y="{}" font-size="13" fill="{}">{}</text>)",
          {left + key_width, y + 5, ink, look_of(mark).meaning});
    }
    top_ += 4 + (boxes.back().row + 1) * entry_height;
    note("Positions are below the stones, and the lengths of jumps above the arcs.");
    for (const std::string& text : scene_.notes) note(text);
  }

  const Scene& scene_;
  Pixels width_;
  Pixels inner_width_;      // without the margins
  std::vector<Box> boxes_;  // by item
  std::vector<Pixels> row_ends_;
  std::string body_;
  Pixels top_ = margin / 2;
};

}  // namespace

void SvgOptions::apply(std::string_view modifier) {
  std::string word(modifier);
  for (char& letter : word) letter = to_lower(letter);
  const std::int64_t pixels =
      word.starts_with("width ") ? parse_integer(word.substr(6)).value_or(0) : 0;
  if (word == "bare") {
    is_bare = true;
  } else if (word == "solution") {
    shows_solution = true;
  } else if (pixels >= 280 && pixels <= 4000) {
    width = static_cast<std::size_t>(pixels);
  } else {
    throw InputError("modifier = '" + excerpt(Cursor(modifier)) +
                     "' is unknown; use 'bare', 'solution' or 'width N', with N from 280 to 4000");
  }
}

std::string to_svg(const River& river, const Story& story, const SvgOptions& options) {
  const Scene scene = compose_scene(river, story, usual_max_shown);
  return Painter(scene, options.width).paint(river.size(), options.is_bare);
}

}  // namespace frogjump
