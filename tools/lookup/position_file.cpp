#include "tools/lookup/position_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/errors.hpp"
#include "core/text/notation.hpp"
#include "core/text/strings.hpp"
#include "core/text/text_file.hpp"

namespace foxgeese {
namespace {

constexpr std::string_view kSeparators = ",;\t|";
constexpr std::size_t kMostTitleLines = 20;

struct Column {
  char separator;
  std::size_t index;
};

// What spreadsheets, JSON and Markdown leave on a line that says nothing.
bool is_blank(std::string_view line) {
  return split(line, ",;\t|\"[]{}:- ").empty() || line == R"({"positions": [)";
}

std::string_view bare(std::string_view cell) {
  const std::vector<std::string_view> pieces = split(cell, "\"'");
  return pieces.size() == 1 ? pieces.front() : trimmed(cell);
}

std::vector<std::string_view> cells_of(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  bool quoted = false;
  for (std::size_t start = 0, i = 0; i <= line.size(); ++i) {
    if (i < line.size() && line[i] == '"') quoted = !quoted;
    if (i < line.size() && (quoted || line[i] != separator)) continue;
    cells.push_back(bare(line.substr(start, i - start)));
    start = i + 1;
  }
  return cells;
}

std::optional<Column> position_column(std::string_view line) {
  if (lowered(line).find("position") == std::string::npos) return std::nullopt;
  for (char separator : kSeparators) {
    const std::vector<std::string_view> cells = cells_of(line, separator);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const std::string name = lowered(cells[index]);
      if (name == "position" || (name == "positions" && cells.size() == 1)) return Column{separator, index};
    }
  }
  return std::nullopt;
}

// The header's column; failing that, the first of the cells with the most slashes.
std::string_view position_cell(std::string_view line, const std::optional<Column>& column) {
  if (column) {
    const std::vector<std::string_view> cells = cells_of(line, column->separator);
    if (cells.size() > std::max<std::size_t>(column->index, 1)) return cells[column->index];
  }
  const std::vector<std::string_view> cells = split(line, ",;\t|\"'#");
  const auto slashes = [](std::string_view cell) { return std::count(cell.begin(), cell.end(), '/'); };
  const auto fewer = [&](std::string_view a, std::string_view b) { return slashes(a) < slashes(b); };
  return cells.empty() ? line : *std::max_element(cells.begin(), cells.end(), fewer);
}

// A comment starts the line, or follows the position.
std::string_view without_comment(std::string_view line, const std::optional<Column>& column) {
  const std::size_t slash = line.find('/');
  const bool may_be_a_cell = column && column->index > 0 && slash != std::string_view::npos;
  if (line.starts_with('#') && !may_be_a_cell) return "";
  return column ? line : line.substr(0, line.find('#', slash));
}

}  // namespace

void read_positions(
    const std::filesystem::path& file, const Rules& rules,
    const std::function<void(const Position&, const std::string& place)>& on_position,
    const std::function<void(const std::string& fault, const std::string& place)>& on_bad_line) {
  LineReader reader(file);
  std::optional<Column> column;
  // At the top of a file, faults wait: a header after them shows that they were titles.
  bool at_top = true;
  std::vector<std::pair<std::string, std::string>> waiting;
  const auto report_waiting = [&] {
    at_top = false;
    for (const auto& [fault, place] : std::exchange(waiting, {})) on_bad_line(fault, place);
  };
  while (const std::optional<std::string> whole_line = reader.next()) {
    if (const std::optional<Column> header = position_column(*whole_line)) {
      column = header;
      waiting.clear();
      at_top = false;
      continue;
    }
    if (is_blank(without_comment(trimmed(*whole_line), column))) continue;
    const std::string place = fmt::format("{}, line {}", reader.name(), reader.number());
    std::optional<Position> position;
    try {
      const std::string_view cell = position_cell(without_comment(*whole_line, column), column);
      position = parse_position(rules, cell.substr(0, cell.find('#')));
    } catch (const BadInput& error) {
      waiting.emplace_back(error.what(), place);
    }
    if (position || !at_top || waiting.size() > kMostTitleLines) report_waiting();
    if (position) on_position(*position, place);
  }
  report_waiting();
}

}  // namespace foxgeese
