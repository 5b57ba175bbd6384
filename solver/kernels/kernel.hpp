#pragma once

#include <atomic>
#include <functional>
#include <string_view>

#include "core/tables/table_file.hpp"
#include "solver/kernels/simd/cpu.hpp"
#include "solver/kernels/slice_map.hpp"
#include "solver/parallel/threads.hpp"
#include "solver/store/table_writer.hpp"
#include "solver/store/work_files.hpp"

namespace foxgeese {

// Whether a flock's values are a row, with a code for each free point, as the kernels for one fox need. Those
// know no drops.
inline bool has_rows(const Rules& rules, int in_hand) {
  return rules.foxes() == 1 && rules.fox_goal().empty() && in_hand == 0;
}

// All that decides which kernel takes a slice. It is known before any work, so the planner can ask too.
struct SliceKind {
  const Layout& layout;
  Slice slice;
  int geese;  // on the board
  int in_hand;
  Coding coding;
  bool is_solved;  // so that only its work files are wanted

  // Or else one pass over its blocks will do: it is solved, or all the geese's moves are drops, and leave it.
  bool is_held_whole() const { return !is_solved && in_hand == 0; }
  bool has_advances() const { return layout.zones().size() > 1 && in_hand == 0; }
  int slots() const { return layout.slots(geese); }
  std::uint64_t cell_bytes() const { return coding.cell_bytes(slots()); }
};

// All that a kernel is given for one slice. An output that is not wanted is null.
struct SliceWork {
  const BlockMoves& moves;
  const SliceMap& map;
  int in_hand;
  const PackInputs& inputs;
  SpareMemory& spare;
  std::filesystem::path folder;  // for what a kernel spools
  Coding coding;                 // of the values in memory and in the work files
  const TableFile* solved;       // if the slice is solved already, and only its work files are wanted
  TableWriter* table;
  WorkWriter* fox_to_move;
  WorkWriter* after_jump;
  const std::atomic<bool>* stop;
  std::function<void(std::string_view stage, int round)> report;

  const Layout& layout() const { return moves.layout(); }
  SliceKind kind() const { return {layout(), map.slice(), map.geese(), in_hand, coding, solved != nullptr}; }
  Detail detail() const { return coding.has_distances() ? Detail::distances : Detail::outcomes; }
  int flocks_in(int block) const { return layout().flocks_in(map.block(block)); }
  bool any_capture_wins() const { return map.geese() + in_hand == layout().rules().fewest_geese(); }

  // The cells of a block that a move leads to, and those of a block of this slice if it is solved. Both are
  // in this slice's coding, have slack after them, and last until the thread reads another.
  const std::uint8_t* read_successor(const Block& block) const;
  const std::uint8_t* read_solved(int block) const;
  // To the table or to a work file, if that is wanted.
  void write(Content content, int block, ByteView cells) const;

  // Calls `visit(first, last)` for each batch of blocks, in parallel, compiled for `Cpu`.
  template <class Cpu = PortableCpu, class Visit>
  void for_each_batch(const Visit& visit, bool backwards = false) const {
    const std::vector<int>& batches = map.batches();
    in_parallel(batches.size() - 1, [&](std::size_t turn) {
      const std::size_t batch = backwards ? batches.size() - 2 - turn : turn;
      throw_if_stopped(stop);
      Cpu::run([&] { visit(batches[batch], batches[batch + 1]); });
    });
  }
  template <class Visit>
  void for_each_block(const Visit& visit) const {
    for_each_batch([&](int first, int last) {
      for (int block = first; block < last; ++block) visit(block);
    });
  }
};

// Thrown, before anything is written, if a win is too long for the scale. The slice is then done on another.
struct ScaleOverflow {
  Side winner;
};

struct KernelCost {
  std::uint64_t memory;             // in bytes for each flock, at most
  std::uint64_t after_jump_bytes;   // of that work file, for each flock
  double nanoseconds;               // for each position, roughly, on one core
  std::uint64_t shared_memory = 0;  // in bytes for the slice, however few its flocks
  std::uint64_t thread_memory = 0;  // in bytes for each thread, if its buffers can be large
  std::uint64_t spooled_bytes = 0;  // for each flock, roughly
};

// One way to solve a slice. solver/schedule/costs.cpp lists them.
struct Kernel {
  bool (*applies_to)(const SliceKind&);
  KernelCost (*cost_of)(const SliceKind&, std::uint64_t flocks);
  // Writes the outputs, and gives the summary of the slice's wins.
  Summary (*solve)(const SliceWork&);
};

}  // namespace foxgeese
