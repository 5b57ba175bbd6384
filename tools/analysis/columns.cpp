#include "tools/analysis/columns.hpp"

#include <fmt/format.h>

#include <set>

#include "core/errors.hpp"
#include "core/text/strings.hpp"

namespace foxgeese {
namespace {

constexpr std::size_t kMostColumns = 256;

// A comma inside brackets or quotes belongs to its value, as in fox_start=["d4"],["c5","e5"].
std::vector<std::string_view> values_of(std::string_view list) {
  std::vector<std::string_view> values;
  std::size_t begin = 0;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at <= list.size(); ++at) {
    if (at == list.size() || (list[at] == ',' && depth == 0 && !quoted)) {
      if (const auto value = trimmed(list.substr(begin, at - begin)); !value.empty()) values.push_back(value);
      begin = at + 1;
    } else if (list[at] == '"') {
      quoted = !quoted;
    } else if (!quoted) {
      depth += static_cast<int>(list[at] == '[') - static_cast<int>(list[at] == ']');
    }
  }
  return values;
}

void check_size(std::size_t columns) {
  if (columns <= kMostColumns) return;
  throw BadInput(fmt::format("a comparison has at most {} variants; for a larger grid, use batch --compare",
                             kMostColumns));
}

std::vector<Settings> mixes_of(const std::vector<std::string>& variations) {
  std::vector<Settings> mixes{{}};
  std::set<std::string> keys;
  for (std::string_view variation : variations) {
    const std::size_t sign = std::min(variation.find('='), variation.size());
    const std::string_view key = trimmed(variation.substr(0, sign));
    const std::vector<std::string_view> values =
        values_of(variation.substr(std::min(sign + 1, variation.size())));
    if (values.empty()) {
      throw BadInput("--vary needs a key and its values, such as diagonals=drawn,all, not " +
                     in_quotes(variation));
    }
    if (!keys.insert(lowered(key)).second) throw BadInput("--vary has the key " + in_quotes(key) + " twice");
    check_size(mixes.size() * values.size());
    std::vector<Settings> longer;
    for (const Settings& mix : mixes) {
      for (std::string_view value : values)
        longer.emplace_back(mix).push_back(fmt::format("{}={}", key, value));
    }
    mixes = longer;
  }
  return mixes;
}

}  // namespace

std::vector<Column> columns_of(const std::vector<std::string>& arguments, const Settings& settings,
                               const std::vector<std::string>& variations) {
  const std::vector<Settings> mixes = mixes_of(variations);
  check_size(arguments.size() * mixes.size());
  std::vector<Column> columns;
  for (const std::string& argument : arguments) {
    for (const Settings& varied : mixes) {
      Settings all = settings;
      all.insert(all.end(), varied.begin(), varied.end());
      Variant variant = load_variant(argument, all);
      for (const std::string& setting : varied) variant.name += " " + setting;
      columns.push_back({argument, varied, variant});
    }
  }
  return columns;
}

}  // namespace foxgeese
