#include "solver/parallel/threads.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <list>
#include <system_error>
#include <utility>

#ifdef FOXGEESE_TELL_TSAN
#include <sanitizer/tsan_interface.h>
#endif

namespace foxgeese {
namespace {

// ThreadSanitizer cannot see how TBB hands work from thread to thread. So it does not watch this file, and
// is told instead: all that came before a `give` has happened before a later `take`.
struct HandOver {
#ifdef FOXGEESE_TELL_TSAN
  void give() { __tsan_release(this); }
  void take() { __tsan_acquire(this); }
#else
  void give() {}
  void take() {}
#endif
};

thread_local int loops_entered = 0;

struct Loop {
  HandOver start;
  HandOver end;

  Loop() { start.give(); }
  ~Loop() { end.take(); }
};

struct InsideLoop {
  Loop& loop;

  explicit InsideLoop(Loop& entered) : loop(entered) {
    ++loops_entered;
    loop.start.take();
  }
  ~InsideLoop() {
    loop.end.give();
    --loops_entered;
  }
};

// A thread that runs an arena's tasks until it is destroyed. It waits for a task that is never started,
// and a thread that waits in TBB takes up other tasks meanwhile.
class Helper {
 public:
  explicit Helper(tbb::task_arena& arena)
      : thread_(in_background([this, &arena] { arena.execute([this] { group_.wait(); }); })) {}
  ~Helper() { never_started_ = {}; }

 private:
  tbb::task_group group_;
  tbb::task_handle never_started_ = group_.defer([] {});
  std::future<void> thread_;
};

void share_out(std::size_t count, const LoopTask& run) {
  if (count == 1) return run(0);
  // An exception cancels a loop and those inside it, which would then return as if they were done.
  // An isolated loop is cancelled only by its own exception.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  Loop loop;
  const auto call = [&](std::size_t index) {
    const InsideLoop inside(loop);
    run(index);
  };
  const auto call_all = [&] { tbb::parallel_for(std::size_t{0}, count, call, context); };
  // A thread that waits for the end of a loop helps with other work meanwhile. Inside an outer loop it must
  // not: it could take up another slice there, whose end its own slice would then wait for.
  loops_entered == 0 ? call_all() : tbb::this_task_arena::isolate(call_all);
}

LoopWatcher loop_watcher;

void watched(const LoopTask& task, const std::function<void(const LoopTask&)>& loop) {
  loop_watcher ? loop_watcher(task, loop) : loop(task);
}

}  // namespace

// TBB's own workers start one another, and end the program if that fails. So every place in the arena is
// reserved for threads that are started here, where a failure can be reported.
void run_on_threads(int threads, const std::function<void()>& work) {
  tbb::task_arena arena(threads, threads);
  arena.initialize();
  std::list<Helper> helpers;
  while (std::ssize(helpers) < threads - 1) helpers.emplace_back(arena);
  try {
    arena.execute(work);
  } catch (const std::bad_alloc&) {
    throw NoRoom(
        "the system refuses more memory. Ask for fewer threads, or raise the limit on address space "
        "(ulimit -v)");
  }
}

void watch_loops(LoopWatcher watcher) { loop_watcher = std::move(watcher); }

void in_parallel(std::size_t count, const LoopTask& run) {
  watched(run, [&](const LoopTask& task) { share_out(count, task); });
}

void in_lanes(std::size_t width, std::size_t count, const LoopTask& run) {
  watched(run, [&](const LoopTask& task) {
    std::atomic<std::size_t> next = 0;
    share_out(std::min(width, count), [&](std::size_t /*lane*/) {
      try {
        for (std::size_t index = next++; index < count; index = next++) task(index);
      } catch (...) {
        next = count;
        throw;
      }
    });
  });
}

void in_parallel(int threads, const std::atomic<bool>* stop, std::size_t count,
                 const std::function<void(std::size_t)>& run) {
  run_on_threads(threads, [&] {
    in_parallel(count, [&](std::size_t index) {
      throw_if_stopped(stop);
      run(index);
    });
  });
}

std::future<void> in_background(std::function<void()> work) {
  try {
    return std::async(std::launch::async, std::move(work));
  } catch (const std::system_error&) {
    throw NoRoom(
        "the system refuses another thread. Ask for fewer threads, or raise the limit on processes "
        "(ulimit -u) or on address space (ulimit -v)");
  }
}

}  // namespace foxgeese
