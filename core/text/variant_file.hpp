#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/variant.hpp"

namespace foxgeese {

inline constexpr std::array<std::string_view, 16> kVariantKeys{
    "extends", "description", "source", "board",      "diagonals", "goose_moves", "foxes",     "capture",
    "chains",  "fox_wins_at", "fort",   "fort_moves", "max_span",  "geese",       "fox_start", "first"};

// Overrides of the form "KEY=VALUE", where VALUE is TOML or a bare word. A later one wins.
using Settings = std::vector<std::string>;

// The names of the variants that are built in, in alphabetical order.
std::vector<std::string> shipped_variants();
bool is_shipped_variant(std::string_view name);

// A shipped name, or else a file, whose path is relative to `folder`. A mistake is a BadInput
// that names the file, the line and the nearest valid word.
Variant load_variant(const std::string& name_or_file, const Settings& settings = {},
                     const std::filesystem::path& folder = {});
// From TOML text, such as variant_text() or Rules::text(). It reads no file, so the text can
// extend only a shipped variant.
Variant parse_variant(std::string_view text, const std::string& name, const Settings& settings = {});

// Every key as TOML that extends nothing.
std::string variant_text(const Variant& variant);

}  // namespace foxgeese
