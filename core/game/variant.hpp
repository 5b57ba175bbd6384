#pragma once

#include <string>
#include <vector>

#include "core/game/position.hpp"
#include "core/game/rules.hpp"

namespace foxgeese {

// A rule set and a start.
struct Variant {
  std::string name;  // a shipped name, or the stem of a file
  std::string description;
  std::string source;
  Rules rules;
  PointSet geese;
  PointSet fox_start;  // the points that the fox's player may choose from; none holds a goose
  Side first = Side::geese;

  bool has_start_of(const Variant& other) const {
    return geese == other.geese && fox_start == other.fox_start && first == other.first;
  }
};

// The first position of the game for each placement of the fox, or of both foxes.
std::vector<Position> start_positions(const Variant& variant);

}  // namespace foxgeese
