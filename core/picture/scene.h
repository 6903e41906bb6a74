// The part of a story that fits a picture, as one strip of stones and water. ascii.cpp and svg.cpp
// each draw it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/picture/story.h"
#include "core/river.h"

namespace frogjump {

// A stone, the water between two, or stones that are left out.
struct Item {
  Mark mark;
  std::string label;  // a stone's position, or in brackets the distance across wide water
  Jump cells = 0;     // of water
};

// A jump, or the place where a wrong start lies.
struct Leap {
  std::optional<std::size_t> from;  // an item; nothing if that stone is not shown
  std::size_t to;
  Jump cell;                 // within `to`, if that is water
  std::string label;         // its length. Neighbouring misses share one
  std::optional<Mark> miss;  // how its end is marked, if the frog cannot make it
};

// `items` runs from the start of the river to its end, and is never empty. Leaps refer to it by
// index.
struct Scene {
  std::string headline;
  std::vector<Item> items;
  std::vector<Leap> leaps;
  std::vector<Mark> legend;  // the marks that occur
  std::vector<std::string> notes;
};

// Wider water is not drawn cell by cell.
inline constexpr Jump max_cells_drawn = 8;

// About as many stones as a person can take in.
inline constexpr std::size_t usual_max_shown = 100;

// With more stones than `max_shown`, it shows the start, the end, and what is around the frog.
Scene compose_scene(const River& river, const Story& story, std::size_t max_shown);

// When water is drawn as only this many slots, the slot in which one of its cells falls.
std::size_t slot_of(Jump cell, const Item& water, std::size_t slots);

}  // namespace frogjump
