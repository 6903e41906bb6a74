#include "core/answer/explain.h"

#include <cassert>

#include "core/answer/route.h"
#include "core/message.h"

namespace frogjump {
namespace {

std::string range_text(JumpRange range) {
  return std::to_string(range.shortest) + " to " + std::to_string(range.longest);
}

std::string how_they_miss(const River& river, const Impasse& impasse) {
  const Jump to_next = river.distance(impasse.stone, impasse.stone + 1);
  const Jump to_last = river.distance(impasse.stone, river.last());
  if (impasse.jumps.back().longest < to_next) {
    return "falls short of the next stone, " + std::to_string(to_next) + " away";
  }
  if (impasse.jumps.front().shortest > to_last) {
    return "overshoots the last stone, " + std::to_string(to_last) + " away";
  }
  return "overshoots or falls short of every stone ahead (the next is " + std::to_string(to_next) +
         " away)";
}

}  // namespace

std::string list_jumps(const std::vector<JumpRange>& ranges) {
  constexpr std::size_t max_terms = 6;
  std::vector<std::string> terms;
  Jump lengths = 0;
  for (const JumpRange range : ranges) {
    lengths += range.longest - range.shortest + 1;
    if (range.longest - range.shortest >= 3) {
      terms.push_back(range_text(range));
      continue;
    }
    for (Jump jump = range.shortest; jump <= range.longest; ++jump) {
      terms.push_back(std::to_string(jump));
    }
  }
  if (terms.size() > max_terms) {
    return std::to_string(lengths) + " different lengths from " +
           range_text({ranges.front().shortest, ranges.back().longest});
  }
  return one_of(terms);
}

Impasse find_impasse(const ArrivalsByBlock& states) {
  assert(!states.crossed());
  Impasse impasse{states.farthest(), {}};
  std::vector<std::size_t> arrivals;
  states.find_onto(impasse.stone, arrivals);
  for (const std::size_t index : arrivals) {
    const Jump arrival = states.arrivals()[index].jump;
    if (impasse.jumps.empty() || impasse.jumps.back().longest + 1 < shortest_after(arrival)) {
      impasse.jumps.push_back({shortest_after(arrival), 0});
    }
    impasse.jumps.back().longest = longest_after(arrival);
  }
  return impasse;
}

std::string explain(const Route& best) {
  return "The frog crosses in " + counted(best.size() - 1, "jump") + ".";
}

std::string explain(const River& river) {
  if (const std::optional<Route> best = best_route(river)) return explain(*best);
  const Impasse impasse = find_impasse(ArrivalsByBlock(river));
  return explain(river, impasse, element("stones", impasse.stone, river[impasse.stone]));
}

std::string explain(const River& river, const Impasse& impasse, const std::string& stone_name) {
  return "The frog gets no farther than " + stone_name + ": from there it can jump " +
         list_jumps(impasse.jumps) + ", and so " + how_they_miss(river, impasse) + ".";
}

}  // namespace frogjump
