#pragma once

#include <atomic>

namespace foxgeese {

// From now on SIGINT and SIGTERM end the program at once, with status 130. Every command starts so.
void exit_on_stop_signals();

// From now on the first of these signals only sets the flag, so that the command can stop in
// good order and throw Interrupted. A second one ends the program.
const std::atomic<bool>& catch_stop_signals();

}  // namespace foxgeese
