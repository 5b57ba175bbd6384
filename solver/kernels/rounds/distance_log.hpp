#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <cstdint>
#include <vector>

#include "solver/kernels/kernel.hpp"
#include "solver/kernels/simd/rows.hpp"

namespace foxgeese::rounds {

// The wins with the geese to move, as the rounds find them. No round reads a distance again, so they
// wait in a spool until the table is written. That is quicker than storing each with its flock, and
// under a tight budget they can wait on the disk.
//
// The spool has a chunk for each batch of blocks, winner and round. In it, each block has a heading, and then
// an entry for each flock that has gained slots.
class DistanceLog {
 public:
  struct Heading {
    std::uint32_t block;
    std::uint32_t entries;
  };
  static constexpr int kFlockBits = 12;  // of an entry, below the slots
  static_assert(kMostFlocksInBlock <= 1 << kFlockBits && kFlockBits + kMaxPoints <= 64);

  // Adds the entries of one block. A thread has one at a time.
  class Page {
   public:
    Page(Bytes& chunk, std::size_t& size, int block, std::size_t most_entries, std::size_t entry_bytes)
        : chunk_(chunk), size_(size), block_(block), entry_bytes_(entry_bytes) {
      first_ = next_ =
          sized(chunk, size + sizeof(Heading) + most_entries * entry_bytes) + size + sizeof(Heading);
    }

    void add(std::uint64_t flock, Slots won) {
      put_word(next_, won << kFlockBits | flock);
      next_ += won != 0 ? entry_bytes_ : 0;
    }
    void close() {
      if (next_ == first_) return;
      const Heading heading{block_, static_cast<std::uint32_t>((next_ - first_) / entry_bytes_)};
      std::memcpy(first_ - sizeof heading, &heading, sizeof heading);
      size_ = next_ - sized(chunk_, 0);
    }

   private:
    Bytes& chunk_;
    std::size_t& size_;
    std::uint32_t block_;
    std::size_t entry_bytes_;
    std::uint8_t* first_;
    std::uint8_t* next_;
  };

  // Reads one batch back, a block at a time and in rising order.
  class Replay {
   public:
    Replay(const DistanceLog& log, int first_block);

    // Calls `take(flock, slots, code)` for each of the block's entries.
    template <class Take>
    void for_each_win(int block, const Take take) {
      const std::size_t entry_bytes = entry_bytes_;
      const std::uint64_t in_use = ~std::uint64_t{0} >> (64 - 8 * entry_bytes);
      for (Cursor& cursor : cursors_) {
        if (cursor.rest.empty()) continue;
        const auto heading = std::bit_cast<Heading>(word_at(cursor.rest.data()));
        if (heading.block != static_cast<std::uint32_t>(block)) continue;
        const ByteView entries = cursor.rest.subspan(sizeof heading, heading.entries * entry_bytes);
        const int code = cursor.code;
        for (std::size_t at = 0; at < entries.size(); at += entry_bytes) {
          const std::uint64_t entry = word_at(&entries[at]) & in_use;
          take(entry % (1 << kFlockBits), entry >> kFlockBits, code);
        }
        cursor.rest = cursor.rest.subspan(sizeof heading + entries.size());
      }
    }

   private:
    struct Cursor {
      ByteView rest;
      int code;
    };

    std::size_t entry_bytes_;
    std::vector<Cursor> cursors_;
  };

  explicit DistanceLog(const SliceWork& work);

  Page page(int block, std::size_t most_entries) {
    Chunk& chunk = of_this_thread(chunks_);
    return {chunk.bytes, chunk.size, block, most_entries, entry_bytes_};
  }
  // Makes a chunk of this thread's pages. Their wins have this code.
  [[gnu::noinline]] void end_batch(int first_block, int code);

 private:
  struct Chunk {
    Bytes bytes;
    std::size_t size = 0;
  };

  struct Spooled {
    Spool::Place place;
    int code;
  };

  std::size_t batch_of(int first_block) const;

  const SliceWork& work_;
  std::size_t entry_bytes_;
  Spool spool_;
  std::vector<std::vector<Spooled>> spooled_;  // by batch
  tbb::enumerable_thread_specific<Chunk> chunks_;
};

}  // namespace foxgeese::rounds
