#include "core/picture/svg.h"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/picture/scene.h"
#include "core/picture/wrap.h"

// Styles are attributes and shapes are written in place, with no style sheet and no ids, so that
// many pictures can sit inline on one page. No text comes from the user, so none needs escaping.
namespace frogjump {
namespace {

using Pixels = std::size_t;

constexpr Pixels margin = 20;
constexpr Pixels min_inner_width = 560;
constexpr Pixels max_inner_width = 840;
constexpr Pixels digit_width = 8;     // at the base font size, in a wide font
constexpr Pixels letter_width = 7;    // the same, on average
constexpr Pixels heading_letter = 9;  // the same, in the headline
constexpr Pixels line_height = 20;
constexpr Pixels arc_height = 32;  // above the middle of a stone
constexpr Pixels above_water = 54;
constexpr Pixels below_water = 42;

constexpr std::string_view green = "#166534";
constexpr std::string_view red = "#b91c1c";
constexpr std::string_view blue = "#1d4f7c";
constexpr std::string_view ink = "#1f2937";

// One value for a {} in a template.
class Field {
 public:
  Field(Pixels number) : text_(std::to_string(number)) {}  // NOLINT(*-explicit-*)
  Field(std::string_view text) : text_(text) {}            // NOLINT(*-explicit-*)
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// std::format is missing from the compilers of Debian 12 and Ubuntu 22.04.
std::string fill_in(std::string_view form, std::initializer_list<Field> fields) {
  std::string text;
  for (const Field& field : fields) {
    const std::size_t slot = form.find("{}");
    text.append(form.substr(0, slot)).append(field.text());
    form.remove_prefix(slot + 2);
  }
  return text.append(form).append("\n");
}

// Each is drawn from its centre, which fills the two slots.
std::string_view shape_of(Mark mark) {
  switch (mark) {
    case Mark::route:
      return R"(<circle cx="{}" cy="{}" r="9" fill="#166534"/>)";
    case Mark::stuck:
      return R"(<path d="M{} {}m-9-9h18v18h-18z" fill="#b91c1c"/>)";
    case Mark::other_route:
      return R"(<circle cx="{}" cy="{}" r="7" fill="#fff" stroke="#166534" stroke-width="2.5"/>)";
    case Mark::trap:
      return R"(<path d="M{} {}m0-9l9 16h-18z" fill="#f59e0b" stroke="#78350f"/>)";
    case Mark::unreachable:
      return R"(<circle cx="{}" cy="{}" r="4" fill="#5b6472"/>)";
    case Mark::splash:
      return R"(<path d="M{} {}m-5-5l10 10m0-10l-10 10" stroke="#b91c1c" stroke-width="2.5"/>)";
    case Mark::water:
    case Mark::wide_water:
      return R"(<path d="M{} {}m-5 0q2.5-4 5 0t5 0" fill="none" stroke="#5b9bd0"/>)";
  }
  return "";
}

std::string caption_of(const Item& item) {
  if (item.mark == Mark::wide_water) return "~" + item.label + "~";
  return item.mark == Mark::splash ? "+" + item.jump : item.label;
}

Pixels width_of(const Item& item) {
  if (item.mark == Mark::water) return 20;
  return std::max<Pixels>(28, digit_width * caption_of(item).size() + 8);
}

Pixels width_of_all(std::span<const Item> items) {
  Pixels width = 0;
  for (const Item& item : items) width += width_of(item);
  return width;
}

Pixels inner_width_of(const Scene& scene) {
  Pixels widest = min_inner_width;
  for (const Stretch& stretch : scene.stretches) {
    widest = std::max(widest, width_of_all(stretch.items));
  }
  return std::min(widest, max_inner_width);
}

// Paints from top to bottom.
class Painter {
 public:
  explicit Painter(const Scene& scene) : scene_(scene), inner_width_(inner_width_of(scene)) {}

  std::string paint(std::size_t stone_count) && {
    paragraph(scene_.headline, heading_letter, R"(font-size="15")");
    for (const Stretch& stretch : scene_.stretches) {
      if (!stretch.left_out.empty()) {
        paragraph("... " + stretch.left_out, letter_width, R"(font-style="italic")");
      }
      for (const std::span<const Item> items : wrap(stretch.items, inner_width_, width_of)) {
        strip(items);
      }
    }
    legend();

    const Pixels width = inner_width_ + 2 * margin;
    const Pixels height = top_ + margin / 2;
    return fill_in(R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{}" height="{}" )"
                   R"(viewBox="0 0 {} {}" font-family="sans-serif" font-size="12" fill="{}">)",
                   {width, height, width, height, ink}) +
           fill_in("<title>A river of {}. {}</title>",
                   {std::string_view(counted(stone_count, "stone")),
                    std::string_view(scene_.headline)}) +
           fill_in(R"(<rect x="1" y="1" width="{}" height="{}" rx="8" fill="#fcfcfa" )"
                   R"(stroke="#9ca3af"/>)",
                   {width - 2, height - 2}) +
           body_ + "</svg>";
  }

 private:
  void add(std::string_view form, std::initializer_list<Field> fields) {
    body_ += fill_in(form, fields);
  }

  void centred_text(Pixels x, Pixels y, std::string_view colour, std::string_view text) {
    add(R"(<text x="{}" y="{}" text-anchor="middle" fill="{}">{}</text>)", {x, y, colour, text});
  }

  void paragraph(std::string_view text, Pixels letter, std::string_view style) {
    for (const std::string_view line : wrap_words(text, inner_width_ / letter)) {
      top_ += line_height;
      add(R"(<text x="{}" y="{}" {}>{}</text>)", {margin, top_, style, line});
    }
    top_ += line_height / 4;
  }

  // An end that lies in another strip is drawn at this one's edge, with the frog at full height.
  void arc(std::optional<Pixels> from, std::optional<Pixels> to, Pixels edge, Pixels y,
           bool misses) {
    const Pixels left = from.value_or(margin);
    const Pixels right = to.value_or(edge);
    const Pixels peak = y - arc_height;
    const Pixels low = y - 10;
    const Pixels middle = from && to ? (left + right) / 2 : from ? right : left;
    add(R"(<path d="M{} {}Q{} {} {} {}Q{} {} {} {}" fill="none" {}/>)",
        {left, from ? low : peak, (3 * left + middle) / 4, peak, middle, peak,
         (3 * right + middle) / 4, peak, right, to ? low : peak,
         std::string_view(misses ? R"(stroke="#b91c1c" stroke-dasharray="4 3")"
                                 : R"(stroke="#166534" stroke-width="2")")});
  }

  void strip(std::span<const Item> items) {
    const Pixels y = top_ + above_water;
    const Pixels edge = margin + width_of_all(items);
    add(R"(<rect x="{}" y="{}" width="{}" height="28" rx="4" fill="#dcecf9"/>)",
        {margin, y - 14, edge - margin});

    std::optional<Pixels> takeoff;
    Pixels left = margin;
    for (const Item& item : items) {
      const Pixels x = left + width_of(item) / 2;
      left += width_of(item);
      if (!item.jump.empty()) arc(takeoff, x, edge, y, item.mark == Mark::splash);
      if (is_stood_on(item.mark)) {
        if (!item.jump.empty()) {
          centred_text((takeoff.value_or(margin) + x) / 2, y - arc_height - 5, green, item.jump);
        }
        takeoff = x;
        on_its_way_ = item.mark == Mark::route && &item != &scene_.stretches.back().items.back();
      }
      symbol(item, x, y);
    }
    if (on_its_way_) arc(takeoff, std::nullopt, edge, y, false);
    top_ = y + below_water;
  }

  void symbol(const Item& item, Pixels x, Pixels y) {
    const std::string caption = caption_of(item);
    if (item.mark == Mark::wide_water) {
      centred_text(x, y + 4, blue, caption);
      return;
    }
    add(shape_of(item.mark), {x, y});
    if (!item.label.empty() || !item.jump.empty()) {
      centred_text(x, y + 29, item.mark == Mark::splash ? red : ink, caption);
    }
  }

  void legend() {
    constexpr Pixels key_width = 32;
    const auto width = [](Mark mark) {
      return key_width + letter_width * meaning_of(mark).size() + 8;
    };
    for (const std::span<const Mark> row : wrap(scene_.legend, inner_width_, width)) {
      Pixels left = margin;
      const Pixels y = top_ + 14;
      for (const Mark mark : row) {
        symbol({mark, mark == Mark::wide_water ? "n" : "", ""}, left + 14, y);
        add(R"(<text x="{}" y="{}">{}</text>)", {left + key_width, y + 4, meaning_of(mark)});
        left += width(mark);
      }
      top_ += 26;
    }
    paragraph("Jump lengths stand above the arcs, and positions below the stones.", letter_width,
              R"(fill="#4b5563")");
  }

  const Scene& scene_;
  Pixels inner_width_;
  std::string body_;
  Pixels top_ = margin / 2;
  bool on_its_way_ = false;  // whether the route goes on after the last stone painted
};

}  // namespace

std::string to_svg(const River& river) {
  const Scene scene = Survey(river).scene(usual_max_shown);
  return Painter(scene).paint(river.size());
}

}  // namespace frogjump
