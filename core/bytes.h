// How much memory a result holds, for a caller that keeps results within a budget.
#pragma once

#include <cstddef>

namespace frogjump {

// The room that these vectors or strings have taken, used or not.
template <typename... Containers>
std::size_t bytes_in(const Containers&... containers) {
  return ((containers.capacity() * sizeof(typename Containers::value_type)) + ...);
}

}  // namespace frogjump
