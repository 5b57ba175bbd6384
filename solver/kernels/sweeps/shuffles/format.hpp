#pragma once

// A *format* holds a value for each of so many placements, as codes or as bits. In both, bytes of 0 are the
// worst for the fox, and bytes of 255 the worst for the geese. Each has these functions:
//
//   offer         lets a side make a move: see shuffle.hpp
//   lower         lets the geese choose the values of another cell
//   or_captures   lets the fox choose its captures, or makes it
//   add_move      counts the goose's step that leads here
//   replace       takes fresh values, and says whose wins have grown
//   decode, encode    from and to the coding of a file
//   turned        renumbers a cell that is stored under a symmetry
//
// They may write past the end of a cell that they change, unless it is by `offer` or `replace`. What `decode`
// and `turned` give lasts until the thread's next call of the same.

#include <cstdint>

#include "solver/kernels/sweeps/placements/flock.hpp"

namespace foxgeese::placements {

// The parts of a cell that some work is about, a bit for each. Only a cell of bits has more than one.
using Planes = std::uint8_t;

// A symmetry, as it changes the first `count` slots of a flock into some of the `stored_count` of another.
struct SlotTurn {
  SlotMap slots;
  int count;
  int stored_count;
};

// Some placements of a cell in a file, which has `size` of them. Without distances, they begin a byte.
struct FilePart {
  const std::uint8_t* cell;
  std::size_t size;
  std::size_t first = 0;
  std::size_t count = size;
};

}  // namespace foxgeese::placements
