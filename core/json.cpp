#include "core/json.h"

namespace frogjump {

std::string to_json(std::span<const Position> positions) {
  std::string json = "[";
  for (const Position position : positions) {
    if (json.size() > 1) json += ',';
    json += std::to_string(position);
  }
  json += ']';
  return json;
}

}  // namespace frogjump
