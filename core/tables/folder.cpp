#include "core/tables/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>

#include "core/errors.hpp"
#include "core/store/file.hpp"
#include "core/tables/table_file.hpp"
#include "core/tables/zones.hpp"
#include "core/text/strings.hpp"

namespace foxgeese {
namespace {

// A work file gets a new suffix when its layout changes, so that none of an earlier release is read.
constexpr std::array<std::string_view, 4> kSuffixes{"fgt", "summary", "fox.work", "jump.work"};

std::string layer_name(Material material) {
  return fmt::format("{:02}", material.on_board) +
         (material.in_hand > 0 ? fmt::format("+{}", material.in_hand) : "");
}

// 3 for "07+3", and 0 for a name of any other form.
int in_hand_of(const std::string& name) {
  const auto number = name.find('+') == 2 && name.size() <= 5 ? whole_number(name.substr(3)) : std::nullopt;
  return number > std::uint64_t{kMaxPoints} ? 0 : static_cast<int>(number.value_or(0));
}

std::string file_name(const Pack& pack, Content content, Detail detail) {
  return fmt::format("{}/a{}-{}.{}{}", layer_name(pack.material), pack.advance, pack.part,
                     detail == Detail::outcomes ? "outcomes." : "", kSuffixes[static_cast<int>(content)]);
}

// A file that cannot be read is reported when its values are needed.
std::optional<PointSet> inner_points_in(const std::filesystem::path& path, const Rules& rules) try {
  const bool is_lasting = path.extension() == ".fgt" || path.extension() == ".summary";
  const std::optional<File> file = is_lasting ? File::open_to_read(path) : std::nullopt;
  const std::string label = file ? label_in(*file) : "";
  const std::string opening = rules.text() + "inner = ";
  if (!label.starts_with(opening)) return std::nullopt;
  const PointSet inner(std::strtoull(&label[opening.size()], nullptr, 16));
  return can_be_inner(rules, inner) ? std::optional(inner) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

bool is_layer_folder(const std::filesystem::path& entry) {
  const std::string name = entry.filename();
  return name.size() >= 2 && whole_number(name.substr(0, 2)) && (name.size() == 2 || in_hand_of(name) > 0);
}

int most_in_hand_in(const std::filesystem::path& folder) {
  int most = 0;
  for (const std::filesystem::path& entry : entries_of(folder)) {
    if (is_layer_folder(entry)) most = std::max(most, in_hand_of(entry.filename()));
  }
  return most;
}

Folder::Folder(const Layout& layout, const TableRoots& roots)
    : common_label_(fmt::format("{}inner = {:#x}\ncodec = \"zstd\"\n", layout.rules().text(),
                                layout.to_board(layout.inner()).bits())) {
  for (const std::filesystem::path& root : roots.all()) paths_.push_back(folder_of(root, layout.rules()));
}

bool Folder::exists() const { return std::any_of(paths_.begin(), paths_.end(), file_exists); }

std::filesystem::path Folder::path_of(Material material) const { return path() / layer_name(material); }

std::filesystem::path Folder::path_of(const Pack& pack, Content content, Detail detail) const {
  return path() / file_name(pack, content, detail);
}

// Work files under another root belong to another solve, which may remove them at any time.
std::vector<std::filesystem::path> Folder::places_of(const Pack& pack, Content content, Detail detail) const {
  std::vector<std::filesystem::path> places = paths_;
  if (content != Content::table && content != Content::summary) places.resize(1);
  for (std::filesystem::path& place : places) place /= file_name(pack, content, detail);
  return places;
}

std::string Folder::label_of(const Pack& pack, Content content, Detail detail) const {
  return fmt::format("{}content = \"{}\"\ndetail = \"{}\"\nchunk_values = {}\ngeese = {}\n{}slices = [{}]\n",
                     common_label_, kSuffixes[static_cast<int>(content)], name_of(detail),
                     chunk_values(detail), pack.material.on_board,
                     pack.material.in_hand > 0 ? fmt::format("in_hand = {}\n", pack.material.in_hand) : "",
                     fmt::join(pack.slices, ", "));
}

bool Folder::has(const Pack& pack, Content content, Detail detail) const {
  return std::ranges::any_of(places_of(pack, content, detail), file_exists);
}

std::optional<Detail> Folder::detail_of(const Pack& pack, Content content) const {
  // Outcomes are looked for first, because they are removed once distances have arrived.
  const bool outcomes = has(pack, content, Detail::outcomes);
  if (has(pack, content, Detail::distances)) return Detail::distances;
  return outcomes ? std::optional(Detail::outcomes) : std::nullopt;
}

std::shared_ptr<const ChunkFile> Folder::open(const Pack& pack, Content content, Detail detail) const {
  for (const std::filesystem::path& place : places_of(pack, content, detail)) {
    if (auto file = ChunkFile::open(place, label_of(pack, content, detail))) return file;
  }
  return nullptr;
}

std::vector<std::filesystem::path> pack_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& count : entries_of(folder)) {
    if (is_layer_folder(count)) std::ranges::copy(entries_of(count), std::back_inserter(files));
  }
  return files;
}

std::optional<PointSet> stored_inner_points(const Rules& rules, const TableRoots& roots) {
  for (const std::filesystem::path& root : roots.all()) {
    for (const std::filesystem::path& count : entries_of(folder_of(root, rules))) {
      if (!is_layer_folder(count)) continue;
      for (const std::filesystem::path& file : entries_of(count)) {
        if (const std::optional<PointSet> inner = inner_points_in(file, rules)) return inner;
      }
    }
  }
  return std::nullopt;
}

}  // namespace foxgeese
