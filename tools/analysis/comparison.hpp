#pragma once

#include <string>
#include <vector>

#include "tools/analysis/figures.hpp"

// Variants side by side. For JSON, see record.hpp.
namespace foxgeese {

std::string comparison_text(const std::vector<Figures>& variants);
// A row for each variant.
std::string comparison_csv(const std::vector<Figures>& variants);

}  // namespace foxgeese
