// Yes or no, fast: two cheap tries, then the sweep, which decides every river.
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
