#include "tests/support/program.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <thread>

namespace foxgeese::test {
namespace {

std::vector<std::string> environment_of(const Launch& launch, const TempFolder& scratch) {
  std::map<std::string, std::string> values = launch.environment;
  values.emplace("FOXGEESE_TABLES", launch.tables.empty() ? scratch / "tables" : launch.tables);
  for (char** ours = environ; *ours != nullptr; ++ours) {
    const std::string entry = *ours;
    values.emplace(entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1));
  }
  std::vector<std::string> entries;
  entries.reserve(values.size());
  for (const auto& [name, value] : values) entries.push_back(std::string(name).append("=").append(value));
  return entries;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

}  // namespace

Process::Process(const std::vector<std::string>& arguments, const Launch& launch) {
  std::vector<std::string> words{launch.program};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<std::string> entries = environment_of(launch, scratch_);
  const std::vector<char*> argv = pointers_to(words);
  const std::vector<char*> envp = pointers_to(entries);
  const std::filesystem::path in = scratch_.write("in", launch.input);
  const std::filesystem::path out = scratch_.write("out", "");
  const std::filesystem::path err = scratch_.write("err", "");
  const std::filesystem::path folder = launch.folder.empty() ? scratch_ / "work" : launch.folder;
  std::filesystem::create_directories(folder);

  id_ = fork();
  if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (id_ > 0) return;
  // Other threads may hold the allocator's lock, so the child only makes system calls.
  dup2(open(in.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(open(out.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), STDOUT_FILENO);
  dup2(open(err.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), STDERR_FILENO);
  std::signal(SIGINT, SIG_DFL);  // a shell ignores it in its background jobs
  if (launch.file_size_limit) {
    const rlimit limit{*launch.file_size_limit, *launch.file_size_limit};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
  }
  if (chdir(folder.c_str()) == 0) execvpe(argv[0], argv.data(), envp.data());
  _exit(127);
}

Process::~Process() {
  if (!running()) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool Process::running() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  }
  return !status_;
}

void Process::signal(int number) {
  if (running()) kill(id_, number);
}

void Process::pause() const {
  if (std::chrono::steady_clock::now() - started_ > kPatience) {
    throw std::runtime_error("the program hangs, after writing: " + err());
  }
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

bool Process::wait_for_text(std::string_view text) {
  for (;; pause()) {
    const bool ended = !running();
    if ((out() + err()).find(text) != std::string::npos) return true;
    if (ended) return false;
  }
}

Finished Process::wait() {
  while (running()) pause();
  return {status_.value_or(0), out(), err()};
}

Finished run_program(const std::vector<std::string>& arguments, const Launch& launch) {
  return Process(arguments, launch).wait();
}

}  // namespace foxgeese::test
