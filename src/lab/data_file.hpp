// CSV and TSV as probes, phone apps, video trackers and spreadsheets save them.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "lab/cell_number.hpp"
#include "lab/dataset.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {

/// The numbers disagree on the decimal mark, or could mean either.
struct DoubtfulMark : BadInput {
    explicit DoubtfulMark(Problem why) : BadInput(why.place, why.cause), doubt(std::move(why)) {}

    Problem doubt;
};

/// Reads a file's text. Without `mark`, the file's own numbers decide it. Throws BadInput where the
/// file has no table, or could be read in two ways.
Dataset read_data(std::string_view saved, std::optional<DecimalMark> mark = std::nullopt);

/// The sheets or members that have a table of numbers. Throws BadInput if none has.
std::vector<NamedText> tables_among(const std::vector<NamedText>& texts);

}  // namespace freebody
