#include "tools/cli/signals.hpp"

#include <csignal>
#include <cstdlib>

#include "tools/cli/command.hpp"

namespace foxgeese {
namespace {

std::atomic<bool> stop_requested{false};
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler sets it");

void exit_now(int /*signal*/) { std::_Exit(static_cast<int>(Exit::interrupted)); }

void request_stop(int signal) {
  if (stop_requested.exchange(true)) exit_now(signal);
}

void handle_with(void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  for (int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

}  // namespace

void exit_on_stop_signals() { handle_with(exit_now); }

const std::atomic<bool>& catch_stop_signals() {
  handle_with(request_stop);
  return stop_requested;
}

}  // namespace foxgeese
