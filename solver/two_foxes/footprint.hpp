#pragma once

#include <cstdint>

#include "core/tables/layout.hpp"

namespace foxgeese::two_foxes {

inline constexpr std::uint64_t kMostRoomyFlocks = 1 << 22;

// A small slice spends memory on speed: its sets fill whole words, and it keeps each fox's
// captures for the after-jump file. A large one, or a whole goose count, gathers them twice.
inline bool is_roomy(const Layout& layout, std::uint64_t flocks) {
  return layout.zones().size() > 1 && flocks <= kMostRoomyFlocks;
}

}  // namespace foxgeese::two_foxes
