#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

#include "core/tables/coding.hpp"

namespace foxgeese {

// An open file that threads may share. A full disk throws NoRoom, any other failure Error.
class File {
 public:
  // Nothing if there is no such file.
  static std::optional<File> open_to_read(const std::filesystem::path& path);
  // Makes the file if it is not there.
  static File open_to_write(const std::filesystem::path& path);

  File(File&& other) noexcept;
  File& operator=(File&&) = delete;
  ~File();

  const std::filesystem::path& path() const { return path_; }
  int descriptor() const { return descriptor_; }
  std::uint64_t size() const;

  // Throws DamagedTable if the file ends too soon. A mapping would raise SIGBUS instead.
  void read(std::uint64_t offset, std::span<std::uint8_t> bytes) const;
  void write(std::uint64_t offset, ByteView bytes) const;
  void sync() const;

 private:
  File(std::filesystem::path path, int descriptor);

  std::filesystem::path path_;
  int descriptor_;
};

// Throws what `errno` calls for, after failing to do `action` to a file.
[[noreturn]] void throw_file_error(const char* action, const std::filesystem::path& path, int error);

}  // namespace foxgeese
