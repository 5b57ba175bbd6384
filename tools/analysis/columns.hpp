#pragma once

#include <string>
#include <vector>

#include "core/text/variant_file.hpp"

namespace foxgeese {

// One variant of a comparison.
struct Column {
  std::string argument;  // as the user named it
  Settings varied;
  Variant variant;  // the varied keys are part of its name
};

// Each variant with each mix of the values of `variations`, which have the form "KEY=A,B".
std::vector<Column> columns_of(const std::vector<std::string>& arguments, const Settings& settings,
                               const std::vector<std::string>& variations);

}  // namespace foxgeese
