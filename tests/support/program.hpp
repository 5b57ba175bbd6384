#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/paths.hpp"
#include "tests/support/temp_folder.hpp"

namespace foxgeese::test {

struct Launch {
  std::string input;                               // its standard input
  std::filesystem::path tables;                    // FOXGEESE_TABLES; by default an empty folder
  std::map<std::string, std::string> environment;  // added to ours
  std::filesystem::path folder;                    // its working folder; by default an empty one
  std::optional<std::uint64_t> file_size_limit;    // writes past it fail, as on a full disk
  std::filesystem::path program = program_path();  // a bare name is looked up in PATH
};

struct Finished {
  int status = 0;  // the exit status, or minus the signal that killed it
  std::string out;
  std::string err;
};

// The program, running in the background. It is killed if it outlives this object.
class Process {
 public:
  explicit Process(const std::vector<std::string>& arguments, const Launch& launch = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }
  bool running();
  void signal(int number);
  // What it has written so far.
  std::string out() const { return read_bytes(scratch_ / "out"); }
  std::string err() const { return read_bytes(scratch_ / "err"); }
  // Waits until either stream holds this text. False if the program ends without it.
  bool wait_for_text(std::string_view text);
  // Throws if the program has not ended within `kPatience`, so that a hang fails its test.
  Finished wait();

  static constexpr std::chrono::seconds kPatience{300};

 private:
  void pause() const;

  TempFolder scratch_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  pid_t id_ = 0;
  std::optional<int> status_;
};

// run_program({"probe", "classic-13", "start"}, {.tables = folder.path()})
Finished run_program(const std::vector<std::string>& arguments, const Launch& launch = {});

}  // namespace foxgeese::test
