#include "web/notebook.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/file/json.hpp"
#include "studio/analysis/analysis.hpp"
#include "studio/classroom/gallery.hpp"
#include "studio/panel.hpp"
#include "studio/studio.hpp"

namespace freebody::web {
namespace {

/// A browser stores about five times this for a whole site.
constexpr std::size_t most_data_bytes = 1 << 20;

/// For reading or writing, as `studio` is const or not.
template <class AnyStudio>
auto texts_of(AnyStudio& studio) {
    auto& analysis = studio.analysis();
    auto& choice = analysis.data.choice;
    return std::array{std::pair{"prediction", &studio.gallery().prediction},
                      std::pair{"author", &analysis.report.author},
                      std::pair{"conclusion", &analysis.report.conclusion},
                      std::pair{"x", &choice.plot.x},
                      std::pair{"y", &choice.plot.y},
                      std::pair{"from", &choice.plot.from},
                      std::pair{"to", &choice.plot.to},
                      std::pair{"fit", &choice.fit},
                      std::pair{"find", &choice.find},
                      std::pair{"beneath", &analysis.data.beneath}};
}

std::string text_in(const Value& notebook, std::string_view key) {
    const Value* value = notebook.find(key);
    return value != nullptr && value->text() != nullptr ? *value->text() : "";
}

bool is_set(const Value& notebook, std::string_view key) {
    const Value* value = notebook.find(key);
    return value != nullptr && *value == Value{true};
}

void write_data(const DataState& data, Value& notebook) {
    if (!data.sheet.data || data.file.text.size() > most_data_bytes) return;
    notebook.set("name", {data.name});
    notebook.set("data", {data.file.text});
    if (data.file.mark) notebook.set("mark", {std::string(*data.file.mark == DecimalMark::comma ? "," : ".")});
    notebook.set("shift", {data.shift});
}

void read_data_back(Studio& studio, const Value& notebook) {
    DataFile file{text_in(notebook, "data")};
    if (file.text.empty()) return;
    if (const std::string mark = text_in(notebook, "mark"); !mark.empty())
        file.mark = mark == "," ? DecimalMark::comma : DecimalMark::point;
    take_data(studio, text_in(notebook, "name"), std::move(file));
    if (const Value* shift = notebook.find("shift"); shift != nullptr && shift->number() != nullptr)
        studio.analysis().data.shift = *shift->number();
}

void show_if_known(Studio& studio, const std::string& panel) {
    const auto panels = all_panels();
    if (std::any_of(panels.begin(), panels.end(), [&](const PanelInfo& info) { return info.id == panel; }))
        studio.show(panel);
}

}  // namespace

std::string write_notebook(const Studio& studio) {
    Value notebook;
    for (const auto& [key, text] : texts_of(studio)) notebook.set(key, {*text});
    write_data(studio.analysis().data, notebook);
    // A sweep gives the same numbers again. One that was stopped, or is out of date, is not taken up.
    const SweepState& sweep = studio.analysis().sweep;
    notebook.set("swept", {sweep.sheet.data && !sweep.stale &&
                           sweep.sheet.data->rows() == static_cast<std::size_t>(sweep.runs)});
    notebook.set("revealed", {derivation_revealed(studio)});
    notebook.set("lower panel", {std::string(studio.shown_in(Dock::bottom))});
    return json_line(notebook);
}

bool has_notes(const Studio& studio) {
    const Analysis& analysis = studio.analysis();
    return !studio.gallery().prediction.empty() || !analysis.report.conclusion.empty() || analysis.data.sheet.data;
}

void read_notebook(Studio& studio, const std::string& text) {
    const Value notebook = parse_json(text);
    studio.attempt([&] { read_data_back(studio, notebook); });
    for (const auto& [key, place] : texts_of(studio)) *place = text_in(notebook, key);
    DataState& data = studio.analysis().data;
    work_through(data.sheet, data.choice, studio.setup());
    if (is_set(notebook, "swept")) start_sweep(studio);
    if (is_set(notebook, "revealed")) studio.gallery().revealed = true;
    studio.hide(Dock::bottom);
    show_if_known(studio, text_in(notebook, "lower panel"));
}

}  // namespace freebody::web
