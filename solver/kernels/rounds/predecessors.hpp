#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <numeric>

#include "solver/kernels/loops.hpp"
#include "solver/kernels/rounds/gains.hpp"
#include "solver/kernels/slice_map.hpp"

namespace foxgeese::rounds {

// The last round's gains that one block's steps lead to: its own, and a list for each linked block.
struct Frontier {
  // Takes the first `written` lists, and starts fetching them.
  void close(GainList of_block, std::size_t written) {
    own = of_block;
    std::size_t sum = own.size();
    for (const GainList list : std::span(lists.data(), written)) sum += list.size();
    size = sum;
    count = 0;
    if (sum == 0) return;
    std::iota(waiting.begin(), waiting.begin() + written, 0);
    count = keep_if(waiting.data(), written, [this](std::size_t index) { return lists[index].size() != 0; });
    prefetch(own.begin());
    for (const std::size_t index : std::span(waiting.data(), count)) {
      prefetch(lists[index].begin());
      prefetch(lists[index].begin() + std::min<std::size_t>(8, lists[index].size()));
    }
  }

  static constexpr std::size_t kMostLists = 512;
  GainList own;
  const Link* links = nullptr;
  int lists_per_link = 1;
  std::array<GainList, kMostLists> lists;
  std::array<std::uint16_t, kMostLists> waiting{};  // the lists that are not empty
  std::size_t count = 0;                            // of those
  std::size_t size = 0;                             // of all gains
};

// Flocks of a block in rising order, and each flock's fox points. Whoever takes the points leaves 0.
struct Visits {
  std::uint16_t* flocks;
  std::size_t count;
  std::uint64_t* foxes;
};

// Carries gains back over the geese's steps, to the flocks of one block. Each thread has its own.
template <class Cpu>
class Predecessors {
 public:
  Visits all(std::size_t flocks) {
    std::iota(flocks_.begin(), flocks_.begin() + flocks, 0);
    return {flocks_.data(), flocks, foxes_.data()};
  }

  // The flocks with a step to a gain in their `wanted` points; and those whose `due`, if given, is
  // `round`.
  template <class Code>
  Visits read(const BlockMoves& moves, const Block& block, const Frontier& frontier,
              const std::uint64_t* wanted, const Code* due, int round) {
    const std::span<const Pattern> patterns = moves.layout().patterns(block.shape);
    const int groups = groups_of(static_cast<int>(patterns.size()));
    const std::uint16_t* indexes = moves.indexes_with(std::popcount(patterns[0]));
    std::uint64_t* const foxes = foxes_.data();
    std::uint8_t* const members = members_.data();  // a bit for each flock
    const auto look_at = [=](std::size_t group) {
      const unsigned are_due = due != nullptr ? Cpu::equal_in_group(due + group * kGroup, round) : 0;
      members[group] = Cpu::mask_group(foxes + group * kGroup, wanted + group * kGroup) | are_due;
    };

    if (frontier.size * kSparseCost >= patterns.size()) {
      spread(moves, frontier, indexes, {wanted, std::size_t{kGroup} * groups},
             [=](std::size_t flock, Gain gain) { foxes[flock] |= gain; });
      for (int group = 0; group < groups; ++group) look_at(group);
    } else {
      // With few gains, only the groups that they touch are fetched from memory.
      std::fill_n(members, groups, 0);
      for (int group = 0; due != nullptr && group < groups; ++group) {
        members[group] = Cpu::equal_in_group(due + group * kGroup, round);
      }
      spread(moves, frontier, indexes, {}, [=](std::size_t flock, Gain gain) {
        foxes[flock] |= gain;
        members[flock / kGroup] = 1;
      });
      std::fill_n(members + groups, kGroup, 0);
      std::array<std::uint8_t, kPlaces / kGroup / kGroup + 2 * kGroup> touched{};
      for (int eight = 0; eight < groups_of(groups); ++eight)
        touched[eight] = ~Cpu::equal_in_group(members + eight * kGroup, 0);
      const std::span list(flocks_.data(), list_bits(touched.data(), groups_of(groups)));
      for (const std::size_t group : list) __builtin_prefetch(wanted + group * kGroup, 1);
      for (const std::size_t group : list) look_at(group);
    }
    return {flocks_.data(), list_bits(members, groups), foxes};
  }

 private:
  static constexpr std::size_t kSparseCost = 16;
  static constexpr int kPlaces = kNoFlock + kSparePlaces;
  using Positions [[gnu::vector_size(2 * kGroup)]] = std::uint16_t;

  // For each byte, the positions of its bits.
  static constexpr auto kPositions = [] {
    std::array<std::array<std::uint16_t, kGroup>, 256> positions{};
    for (unsigned bits = 0; bits < positions.size(); ++bits) {
      int count = 0;
      for (int position : PointSet(bits)) positions[bits][count++] = position;
    }
    return positions;
  }();

  // Puts the positions of the bits in `flocks_`, and gives their number.
  std::size_t list_bits(std::uint8_t* bytes, int count) {
    std::fill_n(bytes + count, sizeof(std::uint64_t), 0);
    std::uint16_t* list = flocks_.data();
    for (int first = 0; first < count; first += sizeof(std::uint64_t)) {
      std::uint64_t word = 0;
      std::memcpy(&word, bytes + first, sizeof word);
      Positions start = Positions{} + static_cast<std::uint16_t>(first * kGroup);
#pragma GCC unroll 8
      for (std::size_t byte = 0; byte < sizeof word; ++byte, word >>= 8, start += kGroup) {
        Positions positions;
        std::memcpy(&positions, &kPositions[word & 0xFF], sizeof positions);
        positions += start;
        std::memcpy(list, &positions, sizeof positions);
        list += std::popcount(word & 0xFF);
      }
    }
    return list - flocks_.data();
  }

  // Calls `put(flock, gain)` for every flock that has a step to a gain, and for some spare places.
  // It fetches `needed_next` meanwhile, a share with each list: all at once, the processor would stand
  // waiting.
  template <class Put>
  void spread(const BlockMoves& moves, const Frontier& frontier, const std::uint16_t* indexes,
              std::span<const std::uint64_t> needed_next, const Put put) {
    // Flips one set of inner points in each pattern, and then perhaps another.
    const auto flip = [=](std::span<const Gain> gains, unsigned ends, unsigned other_ends) {
      if (other_ends == 0) {
        return in_batches<kGainBatch>(
            gains, [=](const Gain& gain) { return std::size_t{indexes[pattern_in(gain) ^ ends]}; },
            [=](const Gain& gain, std::size_t flock) { put(flock, gain); });
      }
      in_batches<kGainBatch>(
          gains,
          [=](const Gain& gain) {
            const std::size_t pattern = pattern_in(gain);
            return std::pair<std::size_t, std::size_t>(indexes[pattern ^ ends],
                                                       indexes[pattern ^ other_ends]);
          },
          [=](Gain gain, std::pair<std::size_t, std::size_t> both) {
            put(both.first, gain);
            put(both.second, gain);
          });
    };

    const auto fetch_list = [&](std::size_t turn) {
      if (turn >= frontier.count) return;
      const GainList gains = frontier.lists[frontier.waiting[turn]];
      prefetch(gains.begin(), (gains.size() + kGainBatch) * sizeof(Gain));
    };
    constexpr std::size_t kAhead = 3;
    for (std::size_t turn = 0; turn < kAhead; ++turn) fetch_list(turn);
    std::span<const BlockMoves::InnerStep> steps = moves.inner_steps();
    while (frontier.own.size() != 0 && !steps.empty()) {
      const auto [ends, only_to] = steps[0];
      const bool in_pairs = steps.size() > 1 && steps[1].only_to == 0;
      const auto if_there = [to = only_to](Gain gain) { return (pattern_in(gain) & to) != 0 ? gain : 0; };
      flip(only_to == 0 ? frontier.own.batches() : copied(frontier.own, if_there), ends,
           in_pairs ? steps[1].ends : 0);
      steps = steps.subspan(in_pairs ? 2 : 1);
    }
    const std::size_t share =
        (needed_next.size() / kGroup / std::max<std::size_t>(frontier.count, 1) + 1) * kGroup;
    for (std::size_t turn = 0; turn < frontier.count; ++turn) {
      fetch_list(turn + kAhead);
      for (std::size_t at = turn * share; at < std::min((turn + 1) * share, needed_next.size()); at += kGroup)
        __builtin_prefetch(&needed_next[at], 1, 2);
      const GainList gains = frontier.lists[frontier.waiting[turn]];
      const Link link = frontier.links[frontier.waiting[turn] >> (frontier.lists_per_link - 1)];
      const PointMap& back = moves.layout().turn(moves.layout().inverse(link.symmetry));
      const auto turned = [&back](Gain gain) { return gain_of(back.of_low(pattern_in(gain)), back(gain)); };
      const std::span<const Gain> seen_here = link.symmetry == 0 ? gains.batches() : copied(gains, turned);
      unsigned ends = link.inner;
      do {
        const unsigned others = ends & (ends - 1);
        flip(seen_here, ends ^ others, others & -others);
        ends = others & (others - 1);
      } while (ends != 0);
    }
  }

  template <class Alter>
  std::span<const Gain> copied(GainList gains, const Alter alter) {
    pad(std::transform(gains.begin(), gains.end(), copy_.data(), alter));
    return {copy_.data(), gains.batches().size()};
  }

  alignas(64) std::array<std::uint64_t, kPlaces> foxes_{};  // by flock; 0 between blocks
  std::array<std::uint16_t, kPlaces> flocks_{};
  std::array<std::uint8_t, kPlaces / kGroup + kGroup> members_{};
  std::array<Gain, kPlaces> copy_{};
};

}  // namespace foxgeese::rounds
