#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/game/value.hpp"
#include "core/store/bytes.hpp"

namespace foxgeese {

// The most moves that each side needs in some set of wins.
struct Reach {
  int geese = 0;
  int fox = 0;

  int& of(Side winner) { return winner == Side::geese ? geese : fox; }
  int of(Side winner) const { return winner == Side::geese ? geese : fox; }
  void include(Reach other) { *this = {std::max(geese, other.geese), std::max(fox, other.fox)}; }
};

// A distance is counted in moves of the geese. Its code is higher the better it is for the fox:
//
//    0  1  2 ...              draw              ... top-1  top
//    geese win in 0, 1, 2 moves                 fox wins in 1, 0 moves
struct Scale {
  int width = 1;  // bytes a code
  int draw = 0;

  constexpr int top() const { return (1 << 8 * width) - 1; }
  // One code is kept spare on each side, for the move before.
  constexpr int most_moves(Side winner) const { return (winner == Side::geese ? draw : top() - draw) - 2; }
  constexpr bool has_room_for(Reach reach) const {
    return reach.geese <= most_moves(Side::geese) && reach.fox <= most_moves(Side::fox);
  }
  // It is its own inverse.
  constexpr int code_of(Side winner, int moves) const {
    return winner == Side::geese ? moves : top() - moves;
  }
  constexpr bool operator==(const Scale&) const = default;
};

// How the cells of a block are written: on one of these scales, or as outcomes.
inline constexpr std::array<Scale, 6> kScales{{{1, 192}, {1, 224}, {1, 240}, {1, 128}, {1, 64}, {2, 32768}}};

class Coding {
 public:
  // A bit for each slot that the geese win, then from the next byte one for each that the fox wins.
  static constexpr Coding outcomes() { return Coding(kScales.size()); }
  // The first scale with room for these wins. Throws Error if none has.
  static Coding for_distances(Reach reach);
  static std::optional<Coding> from_tag(std::uint8_t tag);

  constexpr std::uint8_t tag() const { return tag_; }
  constexpr bool has_distances() const { return tag_ < kScales.size(); }
  constexpr Scale scale() const { return kScales[tag_]; }
  constexpr std::size_t cell_bytes(int slots) const {
    return has_distances() ? slots * scale().width : 2 * bytes_for_bits(slots);
  }
  static constexpr int bytes_for_bits(int bits) { return (bits + 7) / 8; }
  constexpr bool operator==(const Coding&) const = default;

  // The value in a cell whose bytes lie `stride` apart, with the geese to move.
  Value value_in(const std::uint8_t* cell, int slot, int slots, std::size_t stride = 1) const;

 private:
  constexpr explicit Coding(std::size_t tag) : tag_(tag) {}
  std::uint8_t tag_;
};

// The length of a win in which the geese make this many more moves, and back.
constexpr int plies_of_win(Side to_move, Side winner, int moves) {
  const int fox_moves_first = to_move == Side::fox ? 1 : 0;
  const int geese_move_last = winner == Side::geese ? 1 : 0;
  return std::max(0, 2 * moves + fox_moves_first - geese_move_last);
}
constexpr int geese_moves_in(Side to_move, int plies) {
  return (plies + (to_move == Side::geese ? 1 : 0)) / 2;
}

// The cells of consecutive flocks, one after another.
struct Cells {
  Coding coding = Coding::outcomes();
  Bytes bytes;
};

Reach reach_of(Scale scale, ByteView codes);
// Writes the same values on another scale, which must have room for them.
void rescale(Scale from, ByteView codes, Scale to, std::uint8_t* out);
// The same values without their distances.
Cells outcomes_of(const Cells& cells, int slots);

}  // namespace foxgeese
