#pragma once

#include <deque>
#include <string>

#include "core/game/variant.hpp"
#include "core/text/toml_file.hpp"

namespace foxgeese {

// Tables of keys. The first that has a key decides it.
using Layers = std::deque<toml::table>;

// The meaning of each key, with its default. variant_text() is the way back.
Variant read_variant(const Layers& layers, const std::string& name);

}  // namespace foxgeese
