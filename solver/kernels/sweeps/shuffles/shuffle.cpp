#include "solver/kernels/sweeps/shuffles/shuffle.hpp"

#include <bit>

namespace foxgeese::placements {

VectorShuffle::VectorShuffle(std::vector<Renumbering> moves) {
  std::ranges::sort(moves, {},
                    [](Renumbering move) { return std::pair(move.before / Vector::kHalf, move.after); });
  std::size_t first_of_vector = 0;
  std::size_t piece = 0;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const auto [before, after] = moves[at];
    const std::uint32_t lane = before % Vector::kBytes;
    const std::uint32_t half = lane / Vector::kHalf;
    const bool opens_half = at == 0 || moves[at - 1].before / Vector::kHalf != before / Vector::kHalf;
    if (pieces_.empty() || pieces_.back().before != before - lane) first_of_vector = pieces_.size();
    if (opens_half || after >= pieces_[piece].after[half] + Vector::kHalf ||
        pieces_[piece].indexes[lane] != Vector::kNoByte) {
      piece = opens_half ? first_of_vector : piece + 1;
      if (piece == pieces_.size())
        pieces_.emplace_back(Piece{.before = before - lane}).indexes.fill(Vector::kNoByte);
      pieces_[piece].after[half] = after;
    }
    pieces_[piece].indexes[lane] = after - pieces_[piece].after[half];
  }
  pieces_.shrink_to_fit();
}

// Each move joins the first half piece of its word that it continues.
BitShuffle::BitShuffle(const std::vector<Renumbering>& moves) {
  std::size_t first_of_word = 0;
  for (const auto [before, after] : moves) {
    const std::uint32_t word = before / 64 * 8;
    const std::uint64_t given = std::uint64_t{1} << before % 64;
    if (pieces_.empty() || pieces_.back().before != word) first_of_word = pieces_.size();
    for (std::size_t turn = 2 * first_of_word;; ++turn) {
      if (turn == 2 * pieces_.size()) pieces_.push_back({.before = word});
      Piece& piece = pieces_[turn / 2];
      const std::size_t half = turn % 2;
      if (piece.given[half] == 0) piece.after[half] = after / 8;
      const std::int64_t bit = std::int64_t{after} - std::int64_t{8} * piece.after[half];
      if (piece.given[half] >= given || bit < 64 - std::countl_zero(piece.taken[half]) || bit >= 64) continue;
      piece.given[half] |= given;
      piece.not_given ^= given;
      piece.taken[half] |= std::uint64_t{1} << bit;
      break;
    }
  }
  pieces_.shrink_to_fit();
}

}  // namespace foxgeese::placements
