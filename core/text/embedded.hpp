#pragma once

#include <string_view>

namespace foxgeese {

// A file that is built into the program by foxgeese_embed() in core/embed.cmake.
struct EmbeddedFile {
  std::string_view name;  // without its folder
  std::string_view bytes;
};

}  // namespace foxgeese
