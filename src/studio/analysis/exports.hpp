// The ways out: numbers to a file or the clipboard, and charts as pictures.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/chart.hpp"
#include "lab/csv.hpp"
#include "studio/panel.hpp"
#include "studio/request.hpp"

namespace freebody {

using TakeText = std::function<void(Studio&, const std::string& text)>;

/// What a panel has to give.
struct Exportable {
    std::string_view noun;  ///< ends a file's name: `sweep`
    std::vector<Chart> (*charts)(const Studio&) = nullptr;
    void (*sheet)(Studio&, const CsvStyle&, const TakeText& then) = nullptr;  ///< it may take its time
};

/// A button whose menu has `csv`, `copy`, `png` and `svg`, and the switch `comma`.
Field export_field(const Studio& studio, const Exportable& source, bool has_charts);

/// `how` is one of those.
void export_from(Studio& studio, const Exportable& source, std::string_view how);

/// Asks where, offering the scene's title and `noun` for a name.
void save_export(Studio& studio, std::string_view noun, const FileType& type, std::string bytes,
                 const std::function<void(Studio&)>& then = {});

}  // namespace freebody
