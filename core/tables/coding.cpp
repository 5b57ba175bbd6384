#include "core/tables/coding.hpp"

#include <cstring>

#include "core/errors.hpp"

namespace foxgeese {
namespace {

template <class Code>
Code code_at(const std::uint8_t* codes, std::size_t index) {
  Code code = 0;
  std::memcpy(&code, codes + index * sizeof(Code), sizeof(Code));
  return code;
}

// Counted from the draw, with wrapping, the longest wins are the two extremes.
template <class Code>
Reach reach_in(Scale scale, ByteView codes) {
  const auto draw = static_cast<Code>(scale.draw);
  Code highest = 0;
  auto lowest = static_cast<Code>(scale.top());
  for (std::size_t index = 0; index < codes.size() / sizeof(Code); ++index) {
    const auto from_draw = static_cast<Code>(code_at<Code>(codes.data(), index) - draw);
    highest = std::max(highest, from_draw);
    lowest = std::min(lowest, static_cast<Code>(from_draw - 1));
  }
  const int fox_codes = scale.top() - scale.draw;
  return {std::max(0, highest - fox_codes - 1), std::max(0, fox_codes - 1 - lowest)};
}

template <class From, class To>
void rescale_codes(Scale from, ByteView codes, Scale to, std::uint8_t* out) {
  const std::size_t count = codes.size() / sizeof(From);
  const std::uint8_t* in = codes.data();
  const auto old_draw = static_cast<From>(from.draw);
  const auto new_draw = static_cast<To>(to.draw);
  const auto shift = static_cast<To>(to.top() - from.top());
  for (std::size_t index = 0; index < count; ++index) {
    const From code = code_at<From>(in, index);
    const To moved = code == old_draw ? new_draw : static_cast<To>(code + (code > old_draw ? shift : 0));
    std::memcpy(out + index * sizeof(To), &moved, sizeof(To));
  }
}

template <class Code>
Bytes outcome_bits(Scale scale, ByteView codes, int slots) {
  const std::size_t flocks = codes.size() / sizeof(Code) / slots;
  const std::size_t half = Coding::bytes_for_bits(slots);
  Bytes bits(2 * half * flocks);
  for (std::size_t flock = 0; flock < flocks; ++flock) {
    for (int first = 0; first < slots; first += 8) {
      unsigned geese_win = 0;
      unsigned fox_wins = 0;
      for (int slot = std::min(first + 8, slots) - 1; slot >= first; --slot) {
        const Code code = code_at<Code>(codes.data(), flock * slots + slot);
        geese_win = 2 * geese_win + (code < scale.draw ? 1 : 0);
        fox_wins = 2 * fox_wins + (code > scale.draw ? 1 : 0);
      }
      bits[2 * half * flock + first / 8] = geese_win;
      bits[2 * half * flock + half + first / 8] = fox_wins;
    }
  }
  return bits;
}

}  // namespace

Coding Coding::for_distances(Reach reach) {
  for (std::size_t tag = 0; tag < kScales.size(); ++tag) {
    if (kScales[tag].has_room_for(reach)) return Coding(tag);
  }
  throw Error("a win takes more than 65,000 plies, which a table cannot hold; solve for outcomes only");
}

std::optional<Coding> Coding::from_tag(std::uint8_t tag) {
  if (tag > outcomes().tag()) return std::nullopt;
  return Coding(tag);
}

Value Coding::value_in(const std::uint8_t* cell, int slot, int slots, std::size_t stride) const {
  if (!has_distances()) {
    const auto bit = [&](int first_byte) {
      return (cell[(first_byte + slot / 8) * stride] >> slot % 8 & 1) != 0;
    };
    if (bit(0)) return Value::outcome(Winner::geese);
    return Value::outcome(bit(bytes_for_bits(slots)) ? Winner::fox : Winner::draw);
  }
  const Scale on = scale();
  const int code =
      on.width == 1 ? cell[slot * stride] : cell[2 * slot * stride] | cell[(2 * slot + 1) * stride] << 8;
  if (code == on.draw) return Value::draw();
  const Side winner = code < on.draw ? Side::geese : Side::fox;
  return Value::win(winner, plies_of_win(Side::geese, winner, on.code_of(winner, code)));
}

Reach reach_of(Scale scale, ByteView codes) {
  return scale.width == 1 ? reach_in<std::uint8_t>(scale, codes) : reach_in<std::uint16_t>(scale, codes);
}

void rescale(Scale from, ByteView codes, Scale to, std::uint8_t* out) {
  if (from.width == 1) {
    to.width == 1 ? rescale_codes<std::uint8_t, std::uint8_t>(from, codes, to, out)
                  : rescale_codes<std::uint8_t, std::uint16_t>(from, codes, to, out);
  } else {
    to.width == 1 ? rescale_codes<std::uint16_t, std::uint8_t>(from, codes, to, out)
                  : rescale_codes<std::uint16_t, std::uint16_t>(from, codes, to, out);
  }
}

Cells outcomes_of(const Cells& cells, int slots) {
  if (!cells.coding.has_distances()) return cells;
  const Scale scale = cells.coding.scale();
  return {Coding::outcomes(), scale.width == 1 ? outcome_bits<std::uint8_t>(scale, cells.bytes, slots)
                                               : outcome_bits<std::uint16_t>(scale, cells.bytes, slots)};
}

}  // namespace foxgeese
