#include "core/picture/marks.h"

#include <array>
#include <cstddef>

namespace frogjump {
namespace {

constexpr std::string_view disc = R"(<circle cx="{}" cy="{}" r="8" fill="#166534"/>)";
constexpr std::string_view ring =
    R"(<circle cx="{}" cy="{}" r="7" fill="#fff" stroke="#374151" stroke-width="2"/>)";
constexpr std::string_view wave =
    R"(<path d="M{} {}m-3 0q1.5-3 3 0t3 0" fill="none" stroke="#2b6ca3"/>)";

// In the order of Mark. Shapes differ as well as colours, so that a picture prints in grey.
constexpr auto looks = std::to_array<Look>({
    {"the frog", "F",
     R"svg(<g class="frog" transform="translate({} {})" fill="#fff" stroke="#14532d" stroke-width="1.5">)svg"
     R"(<ellipse cy="2" rx="11" ry="8" fill="#4ade80"/><circle cx="-5" cy="-6" r="4"/><circle cx="5" cy="-6" r="4"/>)"
     R"(<path d="M-6 3q6 5 12 0M-5-6v.1M5-6v.1" fill="none" stroke-width="2" stroke-linecap="round"/></g>)"},
    {"the frog, stuck", "#",
     R"svg(<g class="frog stuck" transform="translate({} {})" fill="#fff" stroke="#b91c1c" stroke-width="1.5">)svg"
     R"(<ellipse cy="2" rx="11" ry="8" fill="#bbf7d0"/><circle cx="-5" cy="-6" r="4"/><circle cx="5" cy="-6" r="4"/>)"
     R"(<path d="M-5 6q5-5 10 0M-5-6v.1M5-6v.1" fill="none" stroke-width="2" stroke-linecap="round"/></g>)"},
    {"stood on", "@", disc},
    {"stone", "o", ring},
    {"on the best route", "@", disc},
    {"on another route", "+", ring},
    {"trap", "o",
     R"(<path d="M{} {}m0-8l8 15h-16z" fill="#fcd34d" stroke="#78350f" stroke-width="1.5"/>)"},
    {"on the farthest try", "@", disc},
    {"stuck here", "#", R"(<path d="M{} {}m-8-8h16v16h-16z" fill="#b91c1c"/>)"},
    {"also within reach", "o", ring},
    {"out of reach", ".", R"(<circle cx="{}" cy="{}" r="3.5" fill="#4b5563"/>)"},
    {"where its next jumps end", "x",
     R"(<path d="M{} {}m-3-4l6 8m0-8l-6 8" stroke="#b91c1c" stroke-width="2"/>)"},
    {"wrong", "^",
     R"svg(<g class="splash" transform="translate({} {})"><path d="M-6-6L6 6M6-6L-6 6" stroke="#fff" stroke-width="6"/>)svg"
     R"(<path d="M-6-6L6 6M6-6L-6 6" stroke="#b91c1c" stroke-width="3"/></g>)"},
    {"water", "~", wave},
    {"a jump of n, shortened", "(n)",
     R"(<text x="{}" y="{}" dy="4" text-anchor="middle" fill="#4b5563">(n)</text>)"},
    {"stones left out", "/ /",
     R"(<path d="M{} {}m-3-13h14l-8 26h-14z" fill="#fff" stroke="#4b5563" stroke-dasharray="2 2"/>)"},
});
static_assert(looks.size() == static_cast<std::size_t>(Mark::left_out) + 1);

}  // namespace

const Look& look_of(Mark mark) {
  return looks[static_cast<std::size_t>(mark)];
}

}  // namespace frogjump
