// Any text, as a file or as a --set, is a variant that survives being printed, or is refused as bad input.
// Reaches: parse_variant read_variant

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "core/errors.hpp"
#include "core/text/drawing.hpp"
#include "core/text/variant_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace foxgeese;
  const std::string text(reinterpret_cast<const char*>(data), size);
  for (bool as_setting : {false, true}) {
    std::optional<Variant> variant;
    try {
      variant = as_setting ? parse_variant("", "fuzzed", {text}) : parse_variant(text, "fuzzed");
    } catch (const BadInput&) {
      continue;
    }
    if (draw_position(variant->rules, start_positions(*variant).at(0)).empty()) std::abort();
    if (variant_text(parse_variant(variant_text(*variant), "copy")) != variant_text(*variant)) std::abort();
  }
  return 0;
}
