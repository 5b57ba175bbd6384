#pragma once

// A *shuffle* is one move, made in all the placements of a cell at once: each placement that allows it may
// take the value of the placement that it leads to. `offer` lets a side make the move wherever that is
// better. It may read and rewrite the bytes after a cell.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/game/position.hpp"
#include "solver/kernels/simd/cpu.hpp"

namespace foxgeese::placements {

// The numbers of two placements. Lists of these rise by `before`.
struct Renumbering {
  std::uint32_t before;
  std::uint32_t after;
};

// A code at a time.
class PlainShuffle {
 public:
  PlainShuffle() = default;
  explicit PlainShuffle(std::vector<Renumbering> moves) : moves_(std::move(moves)) {}

  template <Side kSide, class Code>
  void offer(Code* best, const Code* after) const {
    for (const Renumbering move : moves_) {
      Code& code = best[move.before];
      code = kSide == Side::geese ? std::min(code, after[move.after]) : std::max(code, after[move.after]);
    }
  }

 private:
  std::vector<Renumbering> moves_;
};

// A vector of codes at a time.
class VectorShuffle {
 public:
  VectorShuffle() = default;
  explicit VectorShuffle(std::vector<Renumbering> moves);

  template <Side kSide>
  FOXGEESE_VECTOR void offer(std::uint8_t* best, const std::uint8_t* after) const {
    for (const Piece& piece : std::span(pieces_)) {
      std::uint8_t* const codes = best + piece.before;
      const Vector stretches = Vector::load_halves(after + piece.after[0], after + piece.after[1]);
      const Vector indexes = Vector::load(piece.indexes.data());
      // A placement that takes nothing gets 0, which is the worst for the fox, and inverted for the geese.
      (kSide == Side::geese ? lower(Vector::load(codes), ~look_up(~stretches, indexes))
                            : higher(Vector::load(codes), look_up(stretches, indexes)))
          .store(codes);
    }
  }

 private:
  // What one vector of placements takes from two stretches of 16, one for each of its halves. Near
  // placements mostly lead to near ones, so a vector needs few pieces.
  struct Piece {
    std::array<std::uint8_t, Vector::kBytes> indexes;
    std::uint32_t before;
    std::array<std::uint32_t, 2> after;
  };

  std::vector<Piece> pieces_;
};

// A word of bits at a time. A set bit is better for the fox.
class BitShuffle {
 public:
  BitShuffle() = default;
  explicit BitShuffle(const std::vector<Renumbering>& moves);

  template <class Cpu, Side kSide>
  void offer(std::uint8_t* best, const std::uint8_t* after) const {
    for (const Piece& piece : std::span(pieces_)) {
      const auto moved = [&](int half) {
        return Cpu::unpack(Cpu::pack(word_at(after + piece.after[half]), piece.taken[half]),
                           piece.given[half]);
      };
      const std::uint64_t offered = moved(0) | moved(1);
      std::uint8_t* const bits = best + piece.before;
      put_word(bits,
               kSide == Side::fox ? word_at(bits) | offered : word_at(bits) & (offered | piece.not_given));
    }
  }

 private:
  // What one word of placements takes from two others, in the same order. Words are known by their first
  // bytes. Most need just one piece, so the loop over them has a length that the processor can guess.
  struct Piece {
    std::array<std::uint64_t, 2> given{};
    std::uint64_t not_given = ~std::uint64_t{0};
    std::array<std::uint64_t, 2> taken{};
    std::array<std::uint32_t, 2> after{};
    std::uint32_t before = 0;
  };

  std::vector<Piece> pieces_;
};

}  // namespace foxgeese::placements
