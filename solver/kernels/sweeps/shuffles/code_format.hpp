#pragma once

#include <algorithm>
#include <cstring>
#include <limits>
#include <type_traits>
#include <vector>

#include "solver/kernels/exits.hpp"
#include "solver/kernels/sweeps/shuffles/format.hpp"
#include "solver/kernels/sweeps/shuffles/outcome_codes.hpp"
#include "solver/kernels/sweeps/shuffles/placements.hpp"

namespace foxgeese::placements {

// A code for each placement. A win too long for the scale stays a draw. Without distances, the geese's wins
// have the codes 0 and 1, and the fox's the top one. A capture has the code 0 only if there is none.
template <class CpuType, class Code>
class CodeFormat {
 public:
  using Cpu = CpuType;
  static constexpr bool kHasVectors = std::is_same_v<Cpu, VectorCpu>;
  using Shuffle = std::conditional_t<kHasVectors, VectorShuffle, PlainShuffle>;
  using Source = const Code*;
  static constexpr Planes kGeeseWins = 1;
  static constexpr Planes kFoxWins = 1;

  CodeFormat(const SliceWork& work, std::size_t size)
      : size_(size),
        draw_(row_scale(work.coding).draw),
        has_distances_(work.coding.has_distances()),
        declinable_(~work.moves.forced(kTop)) {
    std::fill_n(in_last_vector_.begin(), (size + kLanes - 1) % kLanes + 1, kTop);
  }

  std::size_t bytes() const { return size_ * sizeof(Code); }
  std::size_t capture_bytes() const { return bytes(); }
  static Planes capture_planes() { return 1; }
  static std::size_t offset_of(std::size_t placement) { return placement * sizeof(Code); }
  static Source source(const std::uint8_t* cell) { return reinterpret_cast<const Code*>(cell); }

  void fill_with_draws(std::uint8_t* cell) const { std::fill_n(codes(cell), size_, draw_); }
  bool is_decided(const std::uint8_t* cell) const {
    return !has_distances_ && std::find(source(cell), source(cell) + size_, draw_) == source(cell) + size_;
  }
  // A win too long for the scale always leads through one in a spare code, which lies next to the draw.
  void check_scale(const std::uint8_t* cell) const {
    const Scale scale{sizeof(Code), draw_};
    const Reach reach = reach_of(scale, {cell, bytes()});
    for (Side winner : {Side::geese, Side::fox}) {
      if (reach.of(winner) > scale.most_moves(winner)) throw ScaleOverflow{winner};
    }
  }

  template <Side kSide>
  static void offer(std::uint8_t* best, const Shuffle& shuffle, Source after, Planes /*planes*/) {
    shuffle.template offer<kSide>(codes(best), after);
  }

  void lower(std::uint8_t* best, Source other, Planes planes) const {
    if (planes != 0)
      change(best, other, [](Codes& ours, const Codes& theirs) { ours = ours < theirs ? ours : theirs; });
  }

  void or_captures(std::uint8_t* best, const std::uint8_t* captures, Planes /*planes*/) const {
    change(best, source(captures), [declinable = declinable_](Codes& other, const Codes& capture) {
      other = capture == 0 ? other : other & declinable;
      other = other > capture ? other : capture;
    });
  }

  void add_move(std::uint8_t* best) const {
    const Codes draws = Codes{} + draw_;
    const Codes ones = Codes{} + Code{1};
    const Codes move = has_distances_ ? ones : Codes{};
    change(best, source(best), [&](Codes& later, const Codes& now) {
      later = now < draws ? now + move : now > draws ? now - move : now;
      later = later > ones ? later : ones;
    });
  }

  Growth replace(std::uint8_t* cell, const std::uint8_t* fresh, Planes /*planes*/) const {
    Codes fallen{};
    Codes risen{};
    Codes in_last_vector;
    std::memcpy(&in_last_vector, in_last_vector_.data(), sizeof(Codes));
    std::size_t left = size_;
    change(cell, source(fresh), [&](Codes& known, const Codes& found) {
      const Codes next = left <= kLanes ? (found & in_last_vector) | (known & ~in_last_vector) : found;
      const Codes least = known < next ? known : next;
      fallen |= known ^ least;
      risen |= next ^ least;
      known = next;
      left -= kLanes;
    });
    return {is_any(fallen), is_any(risen)};
  }

  Source decode(const FilePart& part) const {
    if (has_distances_) return source(part.cell) + part.first;
    thread_local std::vector<Code> buffer;
    Code* const decoded = sized(buffer, part.count);
    unpack_outcomes<Cpu>(part, draw_, decoded);
    return decoded;
  }
  void encode(const std::uint8_t* cell, std::uint8_t* out) const {
    if (!has_distances_) return pack_outcomes<Cpu>(source(cell), size_, draw_, out);
    std::copy_n(cell, bytes(), out);
  }

  // Each vector looks through all of the stored cell, so a long one goes a code at a time.
  Source turned(Source stored, const Placements& placements, const SlotTurn& turn, Planes /*planes*/) const {
    constexpr std::size_t kMostForVectors = 512;
    thread_local std::vector<Code> buffer;
    Code* const here = sized(buffer, size_);
    if constexpr (kHasVectors) {
      const std::size_t stored_size = placements.size_among(turn.stored_count);
      if (turn.stored_count <= Placements::kMostSlotsForVectors && stored_size <= kMostForVectors &&
          placements.foxes() > 0) {
        placements.for_each_vector_of_images(
            turn.slots, turn.count, [=](std::size_t first, Vector sixteens, Vector rest) FOXGEESE_VECTOR {
              look_up_far(stored, stored_size, sixteens, rest).store(here + first);
            });
        return here;
      }
    }
    placements.for_each_image(turn.slots, turn.count,
                              [=](std::size_t at, std::uint32_t image) { here[at] = stored[image]; });
    return here;
  }

 private:
  static constexpr Code kTop = std::numeric_limits<Code>::max();
  static constexpr std::size_t kLanes = Vector::kBytes / sizeof(Code);
  using Codes [[gnu::vector_size(Vector::kBytes)]] = Code;

  static Code* codes(std::uint8_t* bytes) { return reinterpret_cast<Code*>(bytes); }

  static bool is_any(const Codes& some) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&some);
    return (word_at(bytes) | word_at(bytes + 8) | word_at(bytes + 16) | word_at(bytes + 24)) != 0;
  }

  // Calls `alter(ours, theirs)` for each vector of two cells. The last reaches past their ends.
  template <class Alter>
  void change(std::uint8_t* cell, Source other, const Alter& alter) const {
    for (std::size_t first = 0, size = size_; first < size; first += kLanes) {
      Codes ours;
      Codes theirs;
      std::memcpy(&ours, codes(cell) + first, sizeof ours);
      std::memcpy(&theirs, other + first, sizeof theirs);
      alter(ours, theirs);
      std::memcpy(codes(cell) + first, &ours, sizeof ours);
    }
  }

  std::size_t size_;
  Code draw_;
  bool has_distances_;
  Code declinable_;
  std::array<Code, kLanes> in_last_vector_{};  // a mask
};

}  // namespace foxgeese::placements
