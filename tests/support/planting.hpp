#pragma once

#include <cstdint>
#include <filesystem>

#include "core/game/position.hpp"
#include "core/game/rules.hpp"

namespace foxgeese::test {

// Writes a table of this count again with one seeded value wrong, and with checksums and a digest that
// are valid. A distance is off by one move, or a fox's win without distances becomes a draw.
Position plant_wrong_value(const Rules& rules, const std::filesystem::path& root, int geese,
                           std::uint64_t seed);

}  // namespace foxgeese::test
