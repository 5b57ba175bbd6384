#include "core/game/moves.hpp"

#include "core/text/notation.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"

namespace foxgeese {
namespace {

Exit run(const Arguments& arguments) {
  const Variant variant = variant_from(arguments);
  const Position position = parse_position(variant.rules, arguments.texts("POSITION").front());
  for (const Move& move : legal_moves(variant.rules, position)) {
    print_line(move_text(variant.rules.board(), move));
  }
  return Exit::done;
}

}  // namespace

Command moves_command() {
  return {.name = "moves",
          .summary = "List the legal moves of a position; needs no tables",
          .parameters = {variant_parameter(),
                         {.name = "POSITION", .help = "The position", .required = true},
                         set_option()},
          .examples = {"foxgeese moves classic-13 '3/3/7/3F3/GGGGGGG/GGG/GGG g'"},
          .run = run};
}

}  // namespace foxgeese
