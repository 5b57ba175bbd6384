#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "core/text/wording.hpp"
#include "solver/schedule/fitting.hpp"
#include "solver/schedule/solve.hpp"
#include "tools/api/solving.hpp"
#include "tools/cli/cluster/shared_jobs.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/printout.hpp"
#include "tools/cli/request_options.hpp"
#include "tools/cli/terminal.hpp"

namespace foxgeese {
namespace {

std::string estimate_text(const EstimateAnswer& answer, const Arguments& arguments) {
  const auto& [request, forecast, refusal] = answer;
  const Estimate& cost = forecast.cost;
  if (cost.packs == 0) return changes_comment(request.variant) + "Nothing is left to solve.\n";
  const std::string figures =
      text_table({{"positions", grouped(cost.positions),
                   "roughly, after symmetry, in " + counted(cost.packs, "pack", "packs")},
                  {"peak memory", size_in_words(cost.memory + forecast.memory_of_files),
                   fmt::format("of {}; the least budget is {}{}", size_in_words(forecast.memory),
                               size_in_words(forecast.least_memory()),
                               forecast.memory_of_files > 0 ? ", since this disk is memory too" : "")},
                  {"tables", size_in_words(cost.table_bytes), "roughly"},
                  {"peak disk", size_in_words(cost.peak_disk),
                   fmt::format("roughly, of {} to spare", size_in_words(forecast.disk))},
                  {"time", time_in_words(cost.seconds),
                   "roughly, on " + counted(forecast.options.threads, "thread", "threads")}},
                 "lr");
  return fmt::format("Left to solve of {}, up to {}:\n{}{}\n{}", title_of(request.variant),
                     counted(request.geese(), "goose", "geese"), figures, sharing_in_words(cost),
                     refusal ? "It does not fit: " + with_alternatives(*refusal, arguments) + '\n' : "");
}

Exit run_solve(const Arguments& arguments) {
  SolveRequest request = solve_request_from(arguments, variant_from(arguments));
  const Variant& variant = request.variant;
  request.up_to = arguments.number("--up-to", 0, variant.rules.most_geese());
  request.keeps_work = arguments.has("--keep-work");
  request.is_shared = arguments.has("--mpi");
  if (arguments.has("--estimate")) {
    const EstimateAnswer answer = estimate(request);
    print_as(format_from(arguments), Printout::of_one(estimate_text(answer, arguments), json_of(answer)));
    return Exit::done;
  }

  const std::optional<SolveAnswer> answer =
      request.is_shared ? solve_on_processes(request) : solve_variant(request, terminal_watch());
  if (!answer) return Exit::done;
  if (const auto& [work, cost, start] = *answer; work.packs_solved > 0) {
    print_notice(fmt::format(
        "Solved about {} in {} in {}, with {} and {} of memory{}.",
        counted(work.positions, "position", "positions"), counted(work.packs_solved, "pack", "packs"),
        time_in_words(cost.seconds.value_or(0)), counted(work.threads, "thread", "threads"),
        size_in_words(cost.peak_memory), request.is_shared ? " on rank 0" : ""));
  }
  Printout printout = start_printout(variant, answer->start, json_of(variant, *answer));
  if (!request.reaches_start()) {
    printout.text =
        fmt::format("{} is solved up to {}. Its start has {}, so its value is not reported.\n",
                    title_of(variant), counted(request.geese(), "goose", "geese"), variant.all_geese());
  }
  print_as(format_from(arguments), printout);
  return Exit::done;
}

}  // namespace

Command solve_command() {
  const std::vector<Parameter> parameters =
      std::vector{variant_parameter()} + solve_options() +
      std::vector<Parameter>{
          {.name = "--keep-work",
           .help = "Leave the work files that let a solve with more geese start at once"},
          {.name = "--estimate", .help = "Give the positions, memory, disk and time, and solve nothing"},
          mpi_flag(),
          set_option(),
          tables_option(),
          format_option()};
  return {.name = "solve",
          .summary = "Build the tables that are missing, and say who wins",
          .parameters = parameters,
          .examples = {"foxgeese solve classic-13", "foxgeese solve classic-17 --estimate",
                       "foxgeese solve classic-13 --set capture=compulsory --outcome-only"},
          .run = run_solve,
          .when_stopped = "The finished packs are kept, and the same command goes on from them."};
}

}  // namespace foxgeese
