// The sweep alone. Through can_cross, few rivers get past the probe.
#pragma once

#include "core/sweep/sweep.h"

namespace frogjump::test {

inline bool sweep(const River& river) {
  return Sweep(river).crosses();
}

}  // namespace frogjump::test
