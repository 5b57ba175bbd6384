#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "solver/kernels/loops.hpp"
#include "solver/kernels/sweeps/placements/placement_slice.hpp"
#include "solver/kernels/sweeps/shuffles/format.hpp"

namespace foxgeese::placements {

// One visit to a block of shuffled cells. It goes a link at a time, and so reads each linked block in order.
// Each flock that a step matters to collects a choice, which it makes once all links are done.
//
// The steps into mirrored blocks are chosen among in the mirror, where they are plain shuffles. So a flock is
// turned once for each symmetry, and not for each step.
template <class CellsType>
class LinkVisitor {
 public:
  LinkVisitor(const SliceWork& work, const Records<CellsType>& records, Visit& visit, OpenBlock& block)
      : work_(work),
        layout_(work.layout()),
        records_(records),
        cells_(records.cells()),
        visit_(visit),
        block_(block),
        view_(block.view),
        links_(work.map.links(visit.block())),
        choice_bytes_((view_.reply_bytes + Vector::kBytes - 1) / Vector::kBytes * Vector::kBytes) {
    thread_local Bytes choices;
    thread_local std::vector<Offer> offers;
    choices_ = sized(choices, 2 * view_.flocks() * choice_bytes_);
    offers_ = sized(offers, kOffersAtOnce + 2 * view_.flocks());
  }

  void run() {
    std::array<Link, kMostLinks> changed;
    std::ranges::copy(links_, changed.begin());
    const auto has_changes = [&](Link link) { return visit_.has_changes_in(link.block); };
    const std::span<const Link> changed_links(changed.data(),
                                              keep_if(changed.data(), links_.size(), has_changes));
    list_suspects(changed_links);
    const std::span<const Link> links = suspects_.size == 0 ? changed_links : links_;
    if (suspects_.size == view_.patterns.size()) prefetch(view_.replies, view_.flocks() * view_.reply_bytes);
    for (auto link = links.begin(); link != links.end();) {
      turn_to(link->symmetry);
      for (; link != links.end() && static_cast<int>(link->symmetry) == symmetry_; ++link) follow(*link);
      make_offers();
      turn_back();
    }
    if (visit_.is_first())
      visit_.for_each_change(visit_.block(), Side::geese, [&](int flock) { pass_on_inside(flock); });
    block_.worklist.work_off(visit_.backwards(),
                             [&](int flock, Reasons reasons) { take_up(flock, reasons & ~kHasChoice); });
  }

 private:
  // With it go the planes for which the flock is a suspect.
  static constexpr Reasons kHasChoice = 0x80;
  static constexpr bool kSuspectsSeeAllWins = CellsType::kFoxWins == CellsType::kAllWins;
  static constexpr std::size_t kOffersAtOnce = 256;

  // A step that waits while the memory fetches its reply. It is seen through the current symmetry.
  struct Offer {
    const std::uint8_t* reply;
    Pattern geese;
    std::uint16_t from;
    std::uint16_t to;
    std::uint16_t planes;
  };

  template <class Item>
  struct List {
    std::array<Item, kMostFlocksInBlock> items;
    std::size_t size = 0;

    void add(Item item) { items[size++] = item; }
    std::span<const Item> all() const { return {items.data(), size}; }
  };

  std::uint8_t* choice_of(std::size_t flock) const { return choices_ + flock * choice_bytes_; }
  std::uint8_t* turned_choice_of(std::size_t flock) const { return choice_of(view_.flocks() + flock); }
  bool wants_geese_wins(int flock) const {
    return ((block_.worklist.reasons(flock) & CellsType::kGeeseWins) | block_.settled[flock]) == 0;
  }

  // Puts the flock on the worklist, if it is not there yet.
  std::uint8_t* open_choice(int flock) {
    if (block_.worklist.reasons(flock) == 0) {
      block_.worklist.add(flock, kHasChoice);
      cells_.begin_choice(choice_of(flock));
      prefetch(view_(flock).record, view_.reply_bytes);
    }
    return choice_of(flock);
  }

  // A *suspect* has a step after which the fox wins more, or sooner. It must try all of its steps again. At
  // first, so must a flock whose steps the foxes can all block.
  void list_suspects(std::span<const Link> changed_links) {
    const auto suspect = [&](int flock, Point /*from*/ = 0, Point /*to*/ = 0) {
      if (((block_.worklist.reasons(flock) & CellsType::kFoxWins) | block_.settled[flock]) != 0) return;
      open_choice(flock);
      block_.worklist.add(flock, CellsType::kFoxWins);
      suspects_.add(view_.patterns[flock]);
    };
    for (int flock = 0; visit_.is_first() && flock < view_.flocks(); ++flock) {
      if (block_.settled[flock]) continue;
      if (cells_.has_other_ends()) open_choice(flock);
      const PointSet targets =
          work_.moves.step_targets()(layout_.points() - view_.free(flock)) & view_.free(flock);
      if (targets.size() <= layout_.rules().foxes()) suspect(flock);
    }
    visit_.for_each_change(visit_.block(), Side::fox, [&](int flock) {
      for (const auto& step : block_.inner.either_way(flock)) {
        if (step.comes_back) suspect(step.other);
      }
    });
    for (const Link& link : changed_links) {
      if (suspects_.size == view_.patterns.size()) return;
      visit_.for_each_change(link.block, Side::fox, [&](int other) {
        Neighbour{link, layout_.patterns(work_.map.block(link.block).shape).data()}.trace_back(layout_, other,
                                                                                               suspect);
      });
    }
  }

  void turn_to(int symmetry) {
    symmetry_ = symmetry;
    turned_open_ = layout_.turn(symmetry)(view_.open);
    turned_suspects_.size = 0;
    for (const Pattern geese : suspects_.all()) turned_suspects_.add(layout_.turn(symmetry).of_low(geese));
    if (symmetry != 0) std::fill_n(turned_planes_.begin(), view_.flocks(), 0);
  }

  // Lists the steps of the suspects, and those that lead to new wins of the geese.
  void follow(const Link& link) {
    won_.size = 0;
    if (!kSuspectsSeeAllWins || suspects_.size < view_.patterns.size())
      visit_.for_each_change(link.block, Side::geese, [&](int other) { won_.add(other); });
    if (won_.size + suspects_.size == 0) return;

    const BlockView there = records_.of(link.block);
    for (const std::size_t other : won_.all()) prefetch(there.replies + other * there.reply_bytes);
    const std::uint16_t* const indexes = layout_.indexes().data();
    const auto turned = [&](Point end) {
      return layout_.turn(symmetry_)(end == Link::kInner ? PointSet(link.inner) : PointSet::of(end));
    };
    for (const std::uint16_t from : turned(link.from)) {
      for (const std::uint16_t to : turned(link.to)) {
        const Pattern leaving = layout_.pattern_of(PointSet::of(from));
        const Pattern ends = leaving | layout_.pattern_of(PointSet::of(to));
        Offer* offer = offers_ + waiting_;
        for (const Pattern geese : turned_suspects_.all()) {
          const std::size_t is_allowed = (geese & ends) == leaving ? 1 : 0;
          *offer = {there.replies + (indexes[geese ^ ends] & -is_allowed) * there.reply_bytes, geese, from,
                    to, CellsType::kFoxWins};
          offer += is_allowed;
        }
        for (const std::size_t other : won_.all()) {
          const Pattern geese = there.patterns[other] ^ ends;
          *offer = {there.replies + other * there.reply_bytes, geese, from, to, CellsType::kGeeseWins};
          offer += (geese & ends) == leaving ? 1 : 0;
        }
        waiting_ = offer - offers_;
        if (waiting_ >= kOffersAtOnce) make_offers();
      }
    }
  }

  void make_offers() {
    constexpr std::size_t kAhead = 12;
    const std::span<const Offer> offers(offers_, std::exchange(waiting_, 0));
    const auto fetch = [offers, bytes = view_.reply_bytes](std::size_t turn) {
      const std::uint8_t* const reply = offers[std::min(turn, offers.size() - 1)].reply;
      prefetch(reply, bytes);
      prefetch(reply + bytes - 1);
    };
    const std::uint16_t* const indexes = layout_.indexes().data();
    const PointSet open = turned_open_;
    const bool is_turned = symmetry_ != 0;
    for (std::size_t turn = 0; turn < std::min(kAhead, offers.size()); ++turn) fetch(turn);
    for (std::size_t turn = 0; turn < offers.size(); ++turn) {
      fetch(turn + kAhead);
      const auto [reply, geese, from, to, planes] = offers[turn];
      const int flock = indexes[geese];
      const FlockStep step{open - PointSet(geese), from, to, 0};
      cells_.offer_step(is_turned ? open_turned_choice(flock, planes) : open_choice(flock), reply,
                        step.blocked(), step.vacated(), planes);
    }
  }

  std::uint8_t* open_turned_choice(int flock, Planes planes) {
    if (turned_planes_[flock] == 0) {
      turned_.add(flock);
      cells_.begin_choice(turned_choice_of(flock));
    }
    turned_planes_[flock] |= planes;
    return turned_choice_of(flock);
  }

  void turn_back() {
    const PointMap& back = layout_.turn(layout_.inverse(symmetry_));
    for (const int turned : turned_.all()) {
      const int flock = layout_.index_of(back.of_low(view_.patterns[turned]));
      cells_.offer_choice(open_choice(flock), view_.free(flock), turned_choice_of(turned), symmetry_,
                          turned_planes_[turned]);
    }
    turned_.size = 0;
  }

  // The steps inside the block come last, so that they see what this visit has found.
  void take_up(int index, Planes suspected) {
    if (block_.settled[index]) return;
    const Flock flock = view_(index);
    if (suspected != 0) {
      for (const auto& step : block_.inner.all(index))
        cells_.offer_step(choice_of(index), view_(step.other).reply, step.blocked, step.vacated, suspected);
    }
    const Update result = cells_.make_choice(flock, choice_of(index), suspected);
    block_.settled[index] = result.settled;
    visit_.note(index, result.change);
    if (result.change.geese_wins) pass_on_inside(index);
  }

  void pass_on_inside(int index) {
    for (const auto& step : block_.inner.either_way(index)) {
      if (step.comes_back && wants_geese_wins(step.other))
        cells_.offer_step(open_choice(step.other), view_(index).reply, step.vacated, step.blocked,
                          CellsType::kGeeseWins);
    }
  }

  const SliceWork& work_;
  const Layout& layout_;
  const Records<CellsType>& records_;
  const CellsType& cells_;
  Visit& visit_;
  OpenBlock& block_;
  BlockView view_;
  std::span<const Link> links_;
  std::size_t choice_bytes_;
  std::uint8_t* choices_;
  Offer* offers_;
  std::size_t waiting_ = 0;
  List<Pattern> suspects_;
  List<std::uint16_t> won_;  // in the linked block

  int symmetry_ = 0;
  PointSet turned_open_;
  List<Pattern> turned_suspects_;
  List<std::uint16_t> turned_;  // the flocks that have a choice in the mirror
  std::array<Planes, kMostFlocksInBlock> turned_planes_;
};

}  // namespace foxgeese::placements
