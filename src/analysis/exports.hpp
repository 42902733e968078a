// The ways out: numbers to a file or the clipboard, and charts as pictures.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/chart.hpp"
#include "lab/csv.hpp"
#include "workspace/panel.hpp"
#include "workspace/request.hpp"

namespace freebody {

using TakeText = std::function<void(Workspace&, const std::string& text)>;

/// What a panel has to give.
struct Exportable {
    std::string_view noun;  ///< ends a file's name: `sweep`
    std::vector<Chart> (*charts)(const Workspace&) = nullptr;
    void (*sheet)(Workspace&, const CsvStyle&, const TakeText& then) = nullptr;  ///< it may take its time
};

/// A button whose menu has `csv`, `copy`, `png` and `svg`, and the switch `comma`.
Field export_field(const Workspace& workspace, const Exportable& source, bool has_charts);

/// `how` is one of those.
void export_from(Workspace& workspace, const Exportable& source, std::string_view how);

/// Asks where, offering the scene's title and `noun` for a name.
void save_export(Workspace& workspace, std::string_view noun, const FileType& type, std::string bytes,
                 const std::function<void(Workspace&)>& then = {});

}  // namespace freebody
