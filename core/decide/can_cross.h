// Whether a river has a route. Four stages run until one answers: the probe, a check of the gaps,
// the probe again if the sweep meets a lone frog, and the rest of the sweep, which decides any
// river.
#pragma once

#include "core/river.h"

namespace frogjump {

enum class Stage { probe, gap_check, second_probe, sweep };

struct Decision {
  bool crosses;
  Stage stage;  // the one that answered, for the tests
};

Decision decide(const River& river);

inline bool can_cross(const River& river) {
  return decide(river).crosses;
}

// Whether some gap is wider than any run-up before it could clear.
bool has_hopeless_gap(const River& river);

}  // namespace frogjump
