#include "solver/parallel/threads.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <thread>

namespace foxgeese::test {
namespace {

// Each call waits for all the others, so this ends only if that many threads are in the loop.
TEST(Threads, AllTakePart) {
  constexpr int kThreads = 5;
  std::latch all_here(kThreads);
  std::atomic<int> others = 0;
  const std::thread::id caller = std::this_thread::get_id();
  in_parallel(kThreads, nullptr, kThreads, [&](std::size_t /*index*/) {
    all_here.arrive_and_wait();
    others += std::this_thread::get_id() != caller ? 1 : 0;
  });
  EXPECT_EQ(others, kThreads - 1);
}

TEST(Threads, AFailureElsewhereDoesNotCutAnInnerLoopShort) {
  constexpr int kCalls = 1000;
  std::latch both_here(2);
  std::atomic<int> calls = 0;
  const auto outer = [&](std::size_t index) {
    both_here.arrive_and_wait();
    if (index == 0) throw BadInput("the first fails");
    in_parallel(kCalls, [&](std::size_t /*call*/) {
      std::this_thread::yield();
      ++calls;
    });
  };
  EXPECT_THROW(in_parallel(2, nullptr, 2, outer), BadInput);
  EXPECT_EQ(calls, kCalls);
}

TEST(Threads, LanesKeepToTheirWidth) {
  std::latch both_here(2);
  std::atomic<int> under_way = 0;
  std::atomic<int> calls = 0;
  run_on_threads(4, [&] {
    in_lanes(2, 50, [&](std::size_t index) {
      EXPECT_LE(++under_way, 2);
      index < 2 ? both_here.arrive_and_wait() : std::this_thread::yield();
      --under_way;
      ++calls;
    });
  });
  EXPECT_EQ(calls, 50);
}

TEST(Threads, StopAtTheFlag) {
  std::atomic<bool> stop = false;
  int calls = 0;
  EXPECT_THROW(in_parallel(1, &stop, 100, [&](std::size_t /*index*/) { stop = ++calls == 3; }), Interrupted);
  EXPECT_EQ(calls, 3);
}

}  // namespace
}  // namespace foxgeese::test
