#pragma once

#include <cstdint>
#include <random>

#include "core/game/position.hpp"
#include "core/game/rules.hpp"

namespace foxgeese::test {

// Only its raw numbers are used: the standard's distributions differ between libraries.
using Random = std::mt19937_64;

// A board of 6 to `most_points` points, with holes or without, lopsided or with any group of
// symmetries, and a random choice for every key. The same seed gives the same rules anywhere.
Rules random_rules(std::uint64_t seed, int most_points = 12);

// Any placement of the pieces, with either side to move.
// Geese that cannot step back, half of the time with a `max_span`. Most of its boards have whole ranks as
// their inner points, like the cross, which the other boards seldom do.
Rules random_forward_rules(std::uint64_t seed);

Position random_position(const Rules& rules, int geese, Random& random);

}  // namespace foxgeese::test
