#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "core/tables/folder.hpp"

namespace foxgeese {

// All packs up to a goose count, numbered so that each comes after those that it reads.
class PackGraph {
 public:
  struct Input {
    int pack = 0;
    Content content = Content::fox_to_move;

    auto operator<=>(const Input&) const = default;
  };

  PackGraph(const Layout& layout, GooseCount up_to);

  const Layout& layout() const { return layout_; }
  int size() const { return static_cast<int>(packs_.size()); }
  const Pack& pack(int number) const { return *packs_[number]; }
  const std::vector<Input>& inputs_of(int number) const { return inputs_[number]; }
  std::vector<Material> materials() const;
  int packs_with(int geese) const { return packs_by_count_[geese]; }
  int pack_holding(PointSet flock, int in_hand) const {
    return number_of({flock.size(), in_hand}, layout_.slice_of(flock));
  }

  // After symmetry. The few flocks that are their own image make the true numbers slightly higher.
  std::uint64_t stored_flocks(Slice slice) const;
  std::uint64_t flocks_in(int number) const;
  std::uint64_t positions_in(int number) const {
    return 2 * flocks_in(number) * layout_.slots(pack(number).material.on_board);
  }

 private:
  struct Layer {
    LayerPacks packs;
    int first;  // the number of its first pack
  };

  int number_of(Material material, Slice slice) const {
    const Layer& layer = layers_.at(material);
    return layer.first + layer.packs.index_of(slice);
  }
  std::vector<Input> find_inputs(const Pack& pack, const std::vector<std::pair<int, int>>& advances) const;

  const Layout& layout_;
  std::map<Material, Layer> layers_;
  std::array<int, kMaxPoints + 1> packs_by_count_{};
  std::vector<const Pack*> packs_;
  std::vector<std::vector<Input>> inputs_;
};

}  // namespace foxgeese
