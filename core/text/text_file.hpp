#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

// Users' text files, however they were saved: a byte-order mark is dropped, and CRLF and CR
// end a line as LF does. The path "-" is standard input. Failures are BadInput, naming the file.
namespace foxgeese {

// A whole file, with LF line ends.
std::string read_text_file(const std::filesystem::path& path, std::size_t most_bytes = std::size_t{1} << 20);

// A file of any length, a line at a time.
class LineReader {
 public:
  explicit LineReader(const std::filesystem::path& path, std::size_t longest_line = std::size_t{1} << 16);

  // The next line without its end, or nothing after the last.
  std::optional<std::string> next();
  // Of the line just read, from 1.
  std::size_t number() const { return number_; }
  // The path, or "standard input".
  const std::string& name() const { return name_; }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::string name_;
  std::size_t longest_line_;
  std::size_t number_ = 0;
  bool after_carriage_return_ = false;
};

}  // namespace foxgeese
