#include "analysis/exports.hpp"

#include <utility>

#include "analysis/analysis.hpp"
#include "charts/chart_files.hpp"
#include "workspace/files.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

Field export_field(const Workspace& workspace, const Exportable& source, bool has_charts) {
    Field field = button_field("export", "Export", "Save or copy the numbers, or save a picture", {});
    field.choices = {{"csv", "Numbers as a CSV file…"}, {"copy", "Copy for a spreadsheet"}};
    if (has_charts) {
        field.choices.push_back({"png", "Picture as PNG…"});
        field.choices.push_back({"svg", "Picture as SVG…"});
    }
    field.choices.push_back({"comma", ticked(workspace.part<Analysis>().decimal_comma, "Decimal comma, as in 9,8")});
    field.set = [source](Workspace& own, const std::string& how) { export_from(own, source, how); };
    return field;
}

void export_from(Workspace& workspace, const Exportable& source, std::string_view how) {
    bool& comma = workspace.part<Analysis>().decimal_comma;
    const std::string_view noun = source.noun;
    if (how == "comma") {
        comma = !comma;
        workspace.say(comma ? "Numbers will be exported with a decimal comma."
                            : "Numbers will be exported with a decimal point.");
    } else if (how == "copy") {
        source.sheet(workspace, {comma, true}, [](Workspace& own, const std::string& text) {
            own.request({CopyText{text}});
            own.say("Copied. Paste it into a spreadsheet.");
        });
    } else if (how == "csv") {
        source.sheet(workspace, {comma, false}, [noun](Workspace& own, const std::string& text) {
            save_export(own, noun, {"CSV files", {"csv"}}, for_spreadsheet(text));
        });
    } else if (const std::vector<Chart> charts = source.charts(workspace); charts.empty()) {
        throw BadInput("there is no graph to save yet");
    } else if (how == "svg") {
        save_export(workspace, noun, {"SVG pictures", {"svg"}}, chart_svg(charts));
    } else {
        workspace.request({Photograph{std::make_shared<const Frame>(chart_frame(charts)),
                                      [noun](Workspace& own, const std::string& png) {
                                          save_export(own, noun, {"PNG pictures", {"png"}}, png);
                                      }}});
    }
}

void save_export(Workspace& workspace, std::string_view noun, const FileType& type, std::string bytes,
                 const std::function<void(Workspace&)>& then) {
    const auto saved = [then](Workspace& own, const std::string& path) {
        own.say(saved_in_words(own, path));
        if (then) then(own);
    };
    workspace.request({WriteFile{"Save the " + std::string(noun),
                                 {type},
                                 "",
                                 file_stem(workspace) + " " + std::string(noun) + "." + type.endings.front(),
                                 std::move(bytes),
                                 saved}});
}

}  // namespace freebody
