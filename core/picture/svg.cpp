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

// Styles are attributes and shapes are written in place, with no style sheet and no ids, so that
// many pictures can sit inline on one page.
namespace frogjump {
namespace {

using Pixels = std::size_t;

constexpr Pixels full_width = 372;
constexpr Pixels margin = 14;
constexpr Pixels inner_width = full_width - 2 * margin;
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

// Each is drawn from its centre, which fills the two slots.
std::string_view shape_of(Mark mark) {
  switch (mark) {
    case Mark::frog:
      return R"svg(<g class="frog" transform="translate({} {})" fill="#4ade80" stroke="#14532d" stroke-width="1.5">)svg"
             R"(<ellipse cy="2" rx="11" ry="8"/><circle cx="-5" cy="-6" r="4" fill="#fff"/>)"
             R"(<circle cx="5" cy="-6" r="4" fill="#fff"/>)"
             R"(<path d="M-6 3q6 5 12 0M-5-6v.1M5-6v.1" fill="none" stroke-width="2" stroke-linecap="round"/></g>)";
    case Mark::stood_on:
    case Mark::best_route:
    case Mark::best_try:
      return R"(<circle cx="{}" cy="{}" r="8" fill="#166534"/>)";
    case Mark::stone:
    case Mark::other_route:
    case Mark::reachable:
      return R"(<circle cx="{}" cy="{}" r="7" fill="#fff" stroke="#374151" stroke-width="2"/>)";
    case Mark::trap:
      return R"(<path d="M{} {}m0-8l8 15h-16z" fill="#fcd34d" stroke="#78350f" stroke-width="1.5"/>)";
    case Mark::stuck:
      return R"(<path d="M{} {}m-8-8h16v16h-16z" fill="#b91c1c"/>)";
    case Mark::unreachable:
      return R"(<circle cx="{}" cy="{}" r="3.5" fill="#4b5563"/>)";
    case Mark::miss:
      return R"(<path d="M{} {}m-3-4l6 8m0-8l-6 8" stroke="#b91c1c" stroke-width="2"/>)";
    case Mark::wrong:
      return R"svg(<g transform="translate({} {})"><path d="M-6-6L6 6M6-6L-6 6" stroke="#fff" stroke-width="6"/>)svg"
             R"(<path d="M-6-6L6 6M6-6L-6 6" stroke="#b91c1c" stroke-width="3"/></g>)";
    case Mark::water:
    case Mark::wide_water:
      return R"(<path d="M{} {}m-3 0q1.5-3 3 0t3 0" fill="none" stroke="#2b6ca3"/>)";
    case Mark::left_out:
      return R"(<path d="M{} {}m-3-13h14l-8 26h-14z" fill="#fff" stroke="#4b5563" stroke-dasharray="2 2"/>)";
  }
  return "";
}

// It never falls as the cells grow, so a wider gap is never drawn narrower.
Pixels water_width(Jump cells) {
  constexpr Jump gentle = 40;  // up to here, each further cell adds a pixel
  if (cells <= max_cells_drawn) return static_cast<Pixels>(cells) * cell_width;
  return max_cells_drawn * cell_width + static_cast<Pixels>(std::min(cells, gentle)) +
         2 * static_cast<Pixels>(std::bit_width(cells / gentle));
}

std::vector<Box> lay_out(const std::vector<Item>& items) {
  Pixels pitch = 24;
  for (const Item& item : items) {
    if (is_stone(item.mark)) pitch = std::max(pitch, digit_width * item.label.size() + 5);
  }
  return wrap(items, inner_width, [pitch](const Item& item) -> Pixels {
    if (item.mark == Mark::left_out) return 32;
    return is_stone(item.mark) ? pitch : water_width(item.cells);
  });
}

// Paints from top to bottom.
class Painter {
 public:
  explicit Painter(const Scene& scene) : scene_(scene), boxes_(lay_out(scene.items)) {}

  std::string paint(std::size_t stone_count) && {
    for (const std::string_view line :
         wrap_words(scene_.headline, inner_width / heading_letter + 2)) {
      add(R"(<text x="{}" y="{}" font-size="15" fill="{}">{}</text>)",
          {margin, top_ += line_height, ink, line});
    }
    top_ += 6;
    strip();
    legend();
    note("Positions are below the stones, and the lengths of jumps above the arcs.");
    for (const std::string& text : scene_.notes) note(text);

    // A page's rules for `svg` win over the root's attributes, so the group sets what is inherited.
    const Pixels height = top_ + margin;
    std::string svg;
    add_line(
        svg,
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{}" height="{}" viewBox="0 0 {} {}">)",
        {full_width, height, full_width, height});
    add_line(svg, "<title>A river of {}. {}</title>",
             {counted(stone_count, "stone"), scene_.headline});
    add_line(svg,
             R"(<g font-family="Arial, Helvetica, sans-serif" font-size="14" font-weight="normal" )"
             R"(letter-spacing="0" direction="ltr" text-anchor="start" stroke="none">)");
    add_line(svg,
             R"(<rect x="1" y="1" width="{}" height="{}" rx="8" fill="#fff" stroke="#9ca3af"/>)",
             {full_width - 2, height - 2});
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
        {std::clamp(x, half + 2, full_width - 2 - half), y, colour, text});
  }

  void note(std::string_view text) {
    top_ += 3;
    for (const std::string_view line : wrap_words(text, inner_width / letter_width)) {
      add(R"(<text x="{}" y="{}" font-size="13" fill="{}">{}</text>)",
          {margin, top_ += line_height - 2, grey, line});
    }
  }

  [[nodiscard]] Pixels y_of(std::size_t row) const { return top_ + row * row_height + above_water; }

  [[nodiscard]] Point point_of(std::size_t index, Jump cell = 0) const {
    const Box& box = boxes_[index];
    const Item& item = scene_.items[index];
    if (item.cells == 0) return {box.row, margin + box.left + box.width / 2};
    const Pixels slot = slot_of(cell, item, box.width / cell_width);
    return {box.row, margin + box.left + slot * cell_width + cell_width / 2};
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
      if (leap.miss) add(shape_of(*leap.miss), {end.x, y_of(end.row)});
    }
    top_ += row_ends_.size() * row_height;
  }

  void item(std::size_t index) {
    const Item& item = scene_.items[index];
    const Box& box = boxes_[index];
    const Pixels y = y_of(box.row);
    const Pixels middle = margin + box.left + box.width / 2;
    centred_text(middle, y + 29, is_stone(item.mark) ? ink : grey, item.label);
    if (item.mark == Mark::wide_water) return;
    if (item.mark != Mark::water) add(shape_of(item.mark), {middle, y});
    for (Jump cell = 0; cell < item.cells; ++cell) {
      const auto ends_here = [&](const Leap& leap) {
        return leap.to == index && leap.cell == cell;
      };
      if (std::ranges::any_of(scene_.leaps, ends_here)) continue;
      add(shape_of(Mark::water), {point_of(index, cell).x, y});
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
      if (falls) label(leap, (begin + end) / 2, peak - 4);
    }
    std::erase(path, '\n');
    add(leap.miss
            ? R"(<path class="jump" d="{}" fill="none" stroke="#b91c1c" stroke-width="1.5" stroke-dasharray="4 3"/>)"
            : R"(<path class="jump" d="{}" fill="none" stroke="#166534" stroke-width="2"/>)",
        {path});
  }

  // Several misses from one stone can be too close for a label each. The headline has them all.
  void label(const Leap& leap, Pixels x, Pixels y) {
    if (leap.label.empty() || (leap.miss && std::exchange(has_miss_label_, true))) return;
    centred_text(x, y, leap.miss ? red : green, leap.label);
  }

  void legend() {
    constexpr Pixels key_width = 26;
    constexpr Pixels entry_height = 28;
    const std::vector<Box> boxes = wrap(scene_.legend, inner_width, [](Mark mark) {
      return key_width + letter_width * meaning_of(mark).size() + 8;
    });
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      const Mark mark = scene_.legend[index];
      const Pixels left = margin + boxes[index].left;
      const Pixels y = top_ + 20 + boxes[index].row * entry_height;
      if (mark == Mark::wide_water) {
        centred_text(left + 11, y + 4, grey, "(n)");
      } else {
        add(shape_of(mark), {left + 11, y});
      }
      add(R"(<text x="{}" y="{}" font-size="13" fill="{}">{}</text>)",
          {left + key_width, y + 5, ink, meaning_of(mark)});
    }
    top_ += 4 + (boxes.back().row + 1) * entry_height;
  }

  const Scene& scene_;
  std::vector<Box> boxes_;  // by item
  std::vector<Pixels> row_ends_;
  std::string body_;
  Pixels top_ = margin / 2;
  bool has_miss_label_ = false;
};

}  // namespace

std::string to_svg(const River& river, const Story& story) {
  const Scene scene = stage(river, story, usual_max_shown);
  return Painter(scene).paint(river.size());
}

}  // namespace frogjump
