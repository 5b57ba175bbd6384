#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "solver/kernels/kernel.hpp"
#include "solver/kernels/sweeps/shuffles/format.hpp"
#include "solver/kernels/sweeps/shuffles/placements.hpp"

namespace foxgeese::placements {

// Outcomes, as planes of whole words with a bit for each placement:
//
//   0   the fox does not lose
//   1   the fox wins
//   2   there is such a move; only in a cell of captures, and only if they are forced
//
// So the fox chooses by OR, and the geese by AND. Each side's wins change one plane, and need only that.
// Bits past the last placement mean nothing.
class BitFormat {
 public:
  using Cpu = PextCpu;
  using Shuffle = BitShuffle;
  struct Source {
    const std::uint8_t* bits;
    std::size_t plane_bytes;
  };
  static constexpr Planes kGeeseWins = 1;
  static constexpr Planes kFoxWins = 2;

  static std::size_t plane_bytes(std::size_t size) { return (size + 63) / 64 * 8; }

  BitFormat(const SliceWork& work, std::size_t size)
      : size_(size),
        plane_(plane_bytes(size)),
        in_last_word_(~std::uint64_t{0} >> (8 * plane_ - size)),
        forces_captures_(work.moves.forced(true)) {}

  std::size_t bytes() const { return 2 * plane_; }
  std::size_t capture_bytes() const { return (forces_captures_ ? 3 : 2) * plane_; }
  Planes capture_planes() const { return forces_captures_ ? 7 : 3; }
  static std::size_t offset_of(std::size_t placement) { return placement / 8; }
  Source source(const std::uint8_t* cell) const { return {cell, plane_}; }

  void fill_with_draws(std::uint8_t* cell) const {
    for_each_word([=, plane = plane_](std::size_t at, std::uint64_t in_use) {
      put_word(cell + at, in_use);
      put_word(cell + plane + at, 0);
    });
  }
  bool is_decided(const std::uint8_t* cell) const {
    std::uint64_t draws = 0;
    for_each_word([&](std::size_t at, std::uint64_t in_use) {
      draws |= word_at(cell + at) & ~word_at(cell + plane_ + at) & in_use;
    });
    return draws == 0;
  }
  static void check_scale(const std::uint8_t* /*cell*/) {}

  template <Side kSide>
  void offer(std::uint8_t* best, const Shuffle& shuffle, Source after, Planes planes) const {
    if (planes == kGeeseWins) return shuffle.offer<Cpu, kSide>(best, after.bits);
    if (planes == kFoxWins) return shuffle.offer<Cpu, kSide>(best + plane_, after.bits + after.plane_bytes);
    for (const std::size_t ours = plane_; planes != 0;
         planes >>= 1, best += ours, after.bits += after.plane_bytes)
      shuffle.offer<Cpu, kSide>(best, after.bits);
  }

  void lower(std::uint8_t* best, Source other, Planes planes) const {
    for (int plane : PointSet(planes)) {
      std::uint8_t* const ours = best + plane * plane_;
      const std::uint8_t* const theirs = other.bits + plane * other.plane_bytes;
      for_each_word([=](std::size_t at, std::uint64_t) {
        put_word(ours + at, word_at(ours + at) & word_at(theirs + at));
      });
    }
  }

  void or_captures(std::uint8_t* best, const std::uint8_t* captures, Planes planes) const {
    const std::uint8_t* const possible = captures + (forces_captures_ ? 2 * plane_ : 0);
    const std::uint64_t forced = forces_captures_ ? ~std::uint64_t{0} : 0;
    for (int plane : PointSet(planes)) {
      for_each_word([=, first = plane * plane_](std::size_t at, std::uint64_t) {
        const std::uint64_t others = word_at(best + first + at) & ~(word_at(possible + at) & forced);
        put_word(best + first + at, others | word_at(captures + first + at));
      });
    }
  }

  static void add_move(std::uint8_t* /*best*/) {}

  Growth replace(std::uint8_t* cell, const std::uint8_t* fresh, Planes planes) const {
    const auto replace_plane = [=, this](std::size_t first) {
      std::uint64_t changes = 0;
      for_each_word([&](std::size_t at, std::uint64_t in_use) {
        changes |= (word_at(cell + first + at) ^ word_at(fresh + first + at)) & in_use;
        put_word(cell + first + at, word_at(fresh + first + at));
      });
      return changes != 0;
    };
    return {(planes & kGeeseWins) != 0 && replace_plane(0),
            (planes & kFoxWins) != 0 && replace_plane(plane_)};
  }

  static Source decode(const FilePart& part) {
    thread_local Bytes buffer;
    const std::size_t plane = plane_bytes(part.count);
    std::uint8_t* const bits = sized(buffer, 3 * plane);
    const std::uint8_t* const geese_wins = part.cell + part.first / 8;
    const std::uint8_t* const fox_wins = geese_wins + (part.size + 7) / 8;
    for (std::size_t at = 0; at < plane; at += 8) {
      put_word(bits + at, ~word_at(geese_wins + at));
      put_word(bits + plane + at, word_at(fox_wins + at));
      put_word(bits + 2 * plane + at, ~std::uint64_t{0});
    }
    return {bits, plane};
  }
  void encode(const std::uint8_t* cell, std::uint8_t* out) const {
    for_each_word(
        [=](std::size_t at, std::uint64_t in_use) { put_word(out + at, ~word_at(cell + at) & in_use); });
    for_each_word([from = cell + plane_, to = out + (size_ + 7) / 8](std::size_t at, std::uint64_t in_use) {
      put_word(to + at, word_at(from + at) & in_use);
    });
  }

  Source turned(Source stored, const Placements& placements, const SlotTurn& turn, Planes planes) const {
    thread_local Bytes buffer;
    std::uint8_t* const here = sized(buffer, 3 * plane_);
    if (turn.stored_count <= Placements::kMostSlotsForVectors && placements.foxes() > 0) {
      turn_by_vectors(stored, placements, turn, planes, here);
      return source(here);
    }
    for (int plane : PointSet(planes)) {
      const std::uint8_t* const from = stored.bits + plane * stored.plane_bytes;
      std::uint8_t* const to = here + plane * plane_;
      std::uint64_t word = 0;
      placements.for_each_image(turn.slots, turn.count, [&](std::size_t at, std::uint32_t image) {
        word = word >> 1 | word_at(from + image / 64 * 8) >> image % 64 << 63;
        put_word(to + at / 64 * 8, word >> (63 - at % 64));
      });
    }
    return source(here);
  }

 private:
  // Calls `visit(its first byte, its bits that are in use)` for each word of a plane.
  template <class Visit>
  void for_each_word(const Visit& visit) const {
    const std::size_t last = plane_ - 8;
    const std::uint64_t in_last_word = in_last_word_;
    for (std::size_t at = 0; at < last; at += 8) {
      visit(at, ~std::uint64_t{0});
      asm volatile("");  // a plane is too short to gain by vectors, and this keeps the compiler from them
    }
    visit(last, in_last_word);
  }

  FOXGEESE_VECTOR void turn_by_vectors(Source stored, const Placements& placements, const SlotTurn& turn,
                                       Planes planes, std::uint8_t* here) const {
    placements.for_each_vector_of_images(
        turn.slots, turn.count,
        [=, ours = plane_](std::size_t first, Vector sixteens, Vector rest) FOXGEESE_VECTOR {
          const Vector byte = (sixteens + sixteens + rest.shifted_down<3>()) & Vector::all(15);
          const Vector bit = (rest & Vector::all(7)).powers_of_two();
          for (int plane : PointSet(planes)) {
            const Vector bytes = look_up_far(stored.bits + plane * stored.plane_bytes, stored.plane_bytes,
                                             sixteens.shifted_down<3>(), byte);
            const std::uint32_t found = where_equal(bytes & bit, bit).bits();
            std::memcpy(here + plane * ours + first / 8, &found, sizeof found);
          }
        });
  }

  std::size_t size_;
  std::size_t plane_;  // in bytes
  std::uint64_t in_last_word_;
  bool forces_captures_;
};

}  // namespace foxgeese::placements
