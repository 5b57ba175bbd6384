#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

// All that the program asks of MPI. Only the thread that called run_on_ranks() may use it.
namespace foxgeese {

struct Message {
  int from = 0;
  std::string text;
};

class Ranks {
 public:
  Ranks(int rank, int size) : rank_(rank), size_(size) {}
  virtual ~Ranks() = default;

  int rank() const { return rank_; }
  int size() const { return size_; }
  bool leads() const { return rank_ == 0; }

  // Every rank calls it, and gets the text of each.
  virtual std::vector<std::string> exchange(const std::string& text) = 0;
  virtual void send(int to, const std::string& text) = 0;
  // Does not wait: Open MPI waits by spinning, which would take a core from the solver.
  virtual std::optional<Message> receive() = 0;

 private:
  int rank_;
  int size_;
};

// Runs `job` on this rank, and says whether it is the leading one. If `job` throws, the rank prints the
// error and ends all ranks with its exit status. In a build without MPI, throws BadInput.
bool run_on_ranks(const std::function<void(Ranks&)>& job);

}  // namespace foxgeese
