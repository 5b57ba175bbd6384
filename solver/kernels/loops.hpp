#pragma once

// Helpers for the hottest loops.

#include <array>
#include <cstddef>
#include <span>

namespace foxgeese {

// GCC drops the calls of a function that only prefetches, unless it is told that there is a side effect.
inline void prefetch(const void* address) {
  __builtin_prefetch(address);
  asm volatile("");
}
inline void prefetch(const void* first, std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  for (std::size_t at = 0; at < bytes; at += kCacheLine) prefetch(static_cast<const char*>(first) + at);
}

// Many servers do not let a load pass an earlier store whose address is still unknown (the guard against
// speculative store bypass). A loop that loads an index and then stores through it runs at a third of its
// speed there. The next two work out several addresses first, and store afterwards.

// Calls `store(item, locate(item))` for each item. Their number must be a multiple of kBatch.
template <std::size_t kBatch, class Item, class Locate, class Store>
void in_batches(std::span<const Item> items, const Locate locate, const Store store) {
  for (const Item* batch = items.data(); batch != items.data() + items.size(); batch += kBatch) {
    std::array<decltype(locate(*batch)), kBatch> places;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < kBatch; ++index) places[index] = locate(batch[index]);
#pragma GCC unroll 8
    for (std::size_t index = 0; index < kBatch; ++index) store(batch[index], places[index]);
  }
}

// Moves the items that pass to the front, in order, and gives their number. It does not branch on them.
template <class Item, class Passes>
std::size_t keep_if(Item* items, std::size_t count, const Passes passes) {
  constexpr std::size_t kBatch = 4;
  std::size_t kept = 0;
  std::size_t next = 0;
  for (; next + kBatch <= count; next += kBatch) {
    std::array<Item, kBatch> batch;
    std::array<bool, kBatch> passed;
#pragma GCC unroll 4
    for (std::size_t index = 0; index < kBatch; ++index)
      passed[index] = passes(batch[index] = items[next + index]);
#pragma GCC unroll 4
    for (std::size_t index = 0; index < kBatch; ++index) {
      items[kept] = batch[index];
      kept += passed[index] ? 1 : 0;
    }
  }
  for (; next < count; ++next) {
    const bool passed = passes(items[next]);
    items[kept] = items[next];
    kept += passed ? 1 : 0;
  }
  return kept;
}

}  // namespace foxgeese
