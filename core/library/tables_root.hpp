#pragma once

#include <filesystem>

namespace foxgeese {

// $FOXGEESE_TABLES, else foxgeese/tables under $XDG_DATA_HOME or ~/.local/share. Throws BadInput without any.
std::filesystem::path default_tables_root();

}  // namespace foxgeese
