// Any text is a position that survives being printed, or is refused as bad input.
// Reaches: parse_position parse_placement

#include <cstdint>
#include <cstdlib>

#include "core/errors.hpp"
#include "core/text/notation.hpp"
#include "core/text/variant_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace foxgeese;
  static const std::array variants{load_variant("classic-13"), load_variant("big-board-13", {"foxes=2"})};
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  for (const Variant& variant : variants) {
    const Rules& rules = variant.rules;
    Position position;
    try {
      position = text.starts_with('@') ? parse_placement(variant, text) : parse_position(rules, text);
    } catch (const BadInput&) {
      continue;
    }
    if (parse_position(rules, position_text(rules.board(), position)) != position) std::abort();
  }
  return 0;
}
