#include "solver/schedule/fitting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/text/variant_file.hpp"
#include "core/text/wording.hpp"
#include "solver/store/disk.hpp"

namespace foxgeese {
namespace {

constexpr std::uint64_t kMebibyte = 1 << 20;

SolveOptions options_for(const SolveRequest& request) {
  const Variant& variant = request.variant;
  if (request.start_only && request.geese() > variant.all_geese()) {
    throw BadInput(
        fmt::format("a solve for the start alone would drop the start's own tables if it went past {}",
                    counted(variant.all_geese(), "goose", "geese")));
  }
  return {.up_to = request.count(),
          .detail = request.detail,
          .threads = request.budget.threads_or_all(),
          .start_only = request.start_only,
          .starts = request.start_only ? start_positions(variant) : std::vector<Position>(),
          .keeps_work = request.keeps_work,
          .is_shared = request.is_shared,
          .borrower = request.borrower,
          .checked_positions = request.checked_positions};
}

// Two sizes that differ must not read alike.
std::string shortfall(std::uint64_t needed, std::string_view what, std::uint64_t there) {
  const std::string size = size_in_words(needed);
  return fmt::format(
      "{} of {}, but has {}", size, what,
      size == size_in_words(there) ? size_in_words(needed - there) + " less" : size_in_words(there));
}

std::string refusal_of(const SolveRequest& request, const Forecast& forecast) {
  std::vector<std::string> needs;
  if (forecast.least_memory() > forecast.memory) {
    const char* what = forecast.memory_of_files > 0 ? "memory, since its tables are in memory too" : "memory";
    needs.push_back("at least " + shortfall(forecast.least_memory(), what, forecast.memory));
  }
  if (forecast.cost.peak_disk > forecast.disk) {
    needs.push_back(
        "about " +
        shortfall(forecast.cost.peak_disk, "disk in " + request.roots.first().string(), forecast.disk) +
        " to spare");
  }
  return fmt::format("solving {} up to {} needs {}.", title_of(request.variant),
                     counted(request.geese(), "goose", "geese"), fmt::join(needs, ". It also needs "));
}

// The highest count that fits, if it has anything to solve.
std::optional<SolveRequest> with_fewer_geese(SolveRequest request) {
  request.start_only = false;
  int fitting = request.variant.rules.fox_wins_at();
  for (int too_many = request.geese(); too_many - fitting > 1;) {
    request.up_to = (fitting + too_many) / 2;
    (Forecast(request).fits() ? fitting : too_many) = request.geese();
  }
  request.up_to = fitting;
  return Forecast(request).cost.packs > 0 ? std::optional(request) : std::nullopt;
}

std::string status_of(const Progress& progress, int up_to) {
  const int in_hand = progress.material.in_hand;
  std::string text = fmt::format("{} of {} geese{}: {}", progress.material.geese(), up_to,
                                 in_hand > 0 ? fmt::format(", {} in hand", in_hand) : "", progress.stage);
  if (progress.round > 0) text += fmt::format(", round {}", progress.round);
  if (progress.packs > 1) text += fmt::format(", {} of {} packs done", progress.packs_done, progress.packs);
  return text;
}

}  // namespace

SolveRequest request_for(const MissingTable& missing, const Variant& variant, const TableRoots& roots) {
  if (missing.in_hand() <= variant.in_hand) return {variant, roots, missing.geese()};
  Settings settings{fmt::format("in_hand={}", missing.in_hand())};
  if (variant.geese.size() + missing.in_hand() > variant.rules.most_geese())
    settings.emplace_back("geese=[]");
  return {with_settings(variant, settings), roots, missing.geese()};
}

Forecast::Forecast(const SolveRequest& request)
    : options(options_for(request)), memory(request.budget.memory_or_free()) {
  const Disk whole = Disk::of(request.roots.first());
  disk = whole.room() / request.disk_sharers;
  const auto fits_on = [&](int threads) {
    options.threads = threads;
    options.memory = memory;
    cost = estimate(request.variant.rules, request.roots, options);
    memory_of_files = 0;
    // With less left for its arrays, the solve may write more. Rounding up lets that settle soon.
    while (whole.is_memory && memory_of_files < cost.peak_disk) {
      memory_of_files = cost.peak_disk + cost.peak_disk / 32;
      options.memory = memory - std::min(memory, memory_of_files);
      cost = estimate(request.variant.rules, request.roots, options);
    }
    return least_memory() <= memory;
  };
  int too_many = options.threads;
  if (fits_on(too_many) || request.budget.threads || !fits_on(1)) return;
  int fitting = 1;
  while (too_many - fitting > 1) {
    const int middle = (fitting + too_many) / 2;
    (fits_on(middle) ? fitting : too_many) = middle;
  }
  fits_on(fitting);
}

// They give up as little as will do: nothing, the distances, the lower tables, and at last the start.
DoesNotFit::DoesNotFit(const SolveRequest& request, const Forecast& forecast)
    : NoRoom(refusal_of(request, forecast)) {
  const auto offers = [&](const SolveRequest& other) {
    const bool fits = Forecast(other).fits();
    if (fits) alternatives_.push_back(other);
    return fits;
  };
  SolveRequest other = request;
  other.budget.memory = (forecast.least_memory() / kMebibyte + 1) * kMebibyte;
  if (other.budget.memory <= free_memory()) offers(other);
  other = request;
  other.detail = Detail::outcomes;
  if (!offers(other) && request.geese() == request.variant.all_geese()) {
    other.start_only = true;
    offers(other);
  }
  if (std::optional<SolveRequest> fewer = with_fewer_geese(request))
    alternatives_.push_back(std::move(*fewer));
}

SolveReport solve(const SolveRequest& request, const Watch& watch, Processes* processes) {
  const Forecast forecast(request);
  if (!forecast.fits() && (processes == nullptr || processes->leads())) throw DoesNotFit(request, forecast);
  const Meter meter(watch, "solving");
  SolveOptions options = forecast.options;
  options.stop = watch.stop;
  options.on_notice = watch.on_notice;
  options.on_progress = [&](const Progress& progress) {
    if (request.on_progress) request.on_progress(progress);
    if (!progress.count_finished) return watch.on_status(status_of(progress, request.geese()));
    watch.on_step(counted(progress.material.geese(), "goose", "geese") + " solved");
  };
  return solve(request.variant.rules, request.roots, options, processes);
}

}  // namespace foxgeese
