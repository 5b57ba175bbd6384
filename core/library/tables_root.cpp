#include "core/library/tables_root.hpp"

#include <cstdlib>

#include "core/errors.hpp"

namespace foxgeese {
namespace {

// An empty variable counts as unset.
std::filesystem::path path_from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path default_tables_root() {
  if (auto root = path_from_environment("FOXGEESE_TABLES"); !root.empty()) return root;
  // The XDG specification says to ignore a relative path.
  if (const auto data = path_from_environment("XDG_DATA_HOME"); data.is_absolute())
    return data / "foxgeese/tables";
  if (const auto home = path_from_environment("HOME"); !home.empty())
    return home / ".local/share/foxgeese/tables";
  throw BadInput("there is no home folder for tables: give --tables DIR or set FOXGEESE_TABLES");
}

}  // namespace foxgeese
