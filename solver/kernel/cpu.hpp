#pragma once

// The kernels are templates over one of these two, chosen at run time. `run` compiles all that
// it calls for its own instructions, so no other code in the program can come to depend on them.

#include <cstdint>

#if defined(__x86_64__)
#include <immintrin.h>
#define FOXGEESE_HAS_AVX2
#define FOXGEESE_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

namespace foxgeese {

struct PortableCpu {
  template <class Work>
  static void run(const Work& work) {
    work();
  }

  // Gathers the bits under the mask at the low end; unpack spreads them out again.
  static std::uint64_t pack(std::uint64_t bits, std::uint64_t mask) {
    std::uint64_t packed = 0;
    for (bits &= mask; bits != 0; bits &= bits - 1) {
      packed |= std::uint64_t{1} << __builtin_popcountll(mask & (bits - 1) & ~bits);
    }
    return packed;
  }
  static std::uint64_t unpack(std::uint64_t packed, std::uint64_t mask) {
    std::uint64_t bits = 0;
    for (; packed != 0 && mask != 0; packed >>= 1, mask &= mask - 1) bits |= mask & -mask & -(packed & 1);
    return bits;
  }
};

#ifdef FOXGEESE_HAS_AVX2
struct Avx2Cpu {
  template <class Work>
  FOXGEESE_AVX2 __attribute__((flatten, noinline)) static void run(const Work& work) {
    work();
  }

  FOXGEESE_AVX2 static std::uint64_t pack(std::uint64_t bits, std::uint64_t mask) { return _pext_u64(bits, mask); }
  FOXGEESE_AVX2 static std::uint64_t unpack(std::uint64_t packed, std::uint64_t mask) { return _pdep_u64(packed, mask); }
};

// False also where PEXT is slow, or FOXGEESE_PORTABLE=1 is set.
bool avx2_pays();
#endif

}  // namespace foxgeese
