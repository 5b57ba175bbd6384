#pragma once

#include <cstdint>
#include <string_view>

#include "core/game/points.hpp"

namespace foxgeese {

enum class Side : std::uint8_t { geese, fox };

constexpr Side opponent(Side side) { return side == Side::geese ? Side::fox : Side::geese; }
constexpr std::string_view name_of(Side side) { return side == Side::geese ? "geese" : "fox"; }

struct Position {
  PointSet geese;
  PointSet foxes;
  Side to_move = Side::geese;

  constexpr PointSet occupied() const { return geese | foxes; }
  constexpr bool operator==(const Position&) const = default;
  constexpr bool operator<(const Position& other) const {
    if (geese != other.geese) return geese < other.geese;
    return foxes != other.foxes ? foxes < other.foxes : to_move < other.to_move;
  }
};

}  // namespace foxgeese
