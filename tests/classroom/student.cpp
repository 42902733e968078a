#include "classroom/student.hpp"

#include "analysis/analysis.hpp"
#include "charts/chart_files.hpp"
#include "math/overloaded.hpp"
#include "scene/edit/entities.hpp"
#include "scene/number.hpp"
#include "studio/features.hpp"
#include "studio/help.hpp"
#include "studio/outliner.hpp"
#include "studio/scenes.hpp"
#include "studio/timeline.hpp"
#include "studio/work.hpp"
#include "support/program.hpp"
#include "viewport/bounds.hpp"
#include "workspace/document.hpp"

namespace freebody::test {
namespace {

std::vector<Field> fields_in(const Workspace& workspace, const std::string& panel) {
    std::vector<Field> fields;
    for (const Section& section : panel_of(workspace, panel).sections) {
        for (const freebody::Row& row : section.rows) fields.insert(fields.end(), row.fields.begin(), row.fields.end());
    }
    return fields;
}

/// The gallery, the map of levels and the list of work are the same in any scene.
std::vector<std::string> panels_within_reach(const Workspace& workspace) {
    std::vector<std::string> ids;
    for (const PanelInfo& info : all_panels()) {
        if (is_available(workspace, info) && info.dock != Dock::page) ids.emplace_back(info.id);
    }
    return ids;
}

std::vector<std::string> texts_for(const Field& field, const std::vector<std::string>& guesses) {
    std::vector<std::string> texts;
    if (field.control == Control::check) return {field.value == "true" ? "false" : "true"};
    if (field.control != Control::choice && field.control != Control::button) return guesses;
    for (const Choice& choice : field.choices) texts.push_back(choice.value);
    return texts.empty() ? std::vector<std::string>{""} : texts;
}

}  // namespace

NosyStudent::NosyStudent(Scene scene, std::vector<std::string> guesses)
    : studio_(std::move(scene)), guesses_(std::move(guesses)) {
    studio_.session().files.page = [] {
        return R"(<title data-own=""></title><script id="opening" type="application/json" data-own=""></script>)";
    };
    studio_.session().files.copy_link = [this](const std::string& /*source*/, const std::string& text) {
        note("link", text);
    };
    take_data(studio_.workspace(), "data.csv", {"t (s),x (m)\n0,0\n1,2\n2,5\n"});
    if (!studio_.workspace().is_in(ModeKind::questions)) start_sweep(studio_.workspace());
    studio_.finish_tasks();
    scrub_to(studio_, 0.2);
}

void NosyStudent::note(const std::string& where, const std::string& text) {
    for (const std::string& line : split(text, '\n')) seen_.insert(std::string(where).append(": ").append(line));
}

void NosyStudent::look_at_panel(const std::string& panel) {
    for (const Field& field : fields_in(studio_.workspace(), panel)) {
        std::string text = field.label + " | " + field.value + " | " + field.note + " | " + field.help + " | " +
                           field.placeholder + " | " + field.error + " | " + format_number(field.min) + " | " +
                           format_number(field.max);
        for (const Choice& choice : field.choices) text += " | " + choice.label;
        for (std::size_t i = 0; field.table && i < field.table->rows.size(); ++i) {
            for (const std::string& cell : field.table->rows[i]) text += " | " + cell;
        }
        note(panel + "/" + field.id, text);
        if (field.chart) look_at_frame(chart_frame(std::vector{*field.chart}));
    }
}

void NosyStudent::look_at_frame(const Frame& frame) {
    for (const auto& mark : frame.overlay) {
        if (const auto* caption = std::get_if<Caption>(&mark)) note("caption", caption->text);
    }
}

void NosyStudent::look_around() {
    serve_requests();
    const Workspace& workspace = studio_.workspace();
    for (const std::string& panel : panels_within_reach(workspace)) look_at_panel(panel);
    look_at_frame(studio_.frame());
    const Timeline timeline = timeline_of(workspace);
    note("timeline", format_number(timeline.duration) + " | " + timeline.clock);
    for (const Timeline::Mark& mark : timeline.marks) note("timeline", mark.label);
    for (const OutlineRow& row : outline_of(workspace)) note("outliner", row.help);
    note("status", status_in_words(workspace) + " | " + workspace.mode().hint(workspace));
    note("bug report", bug_report(workspace, ""));
    note("scene", write_scene(workspace.scene()));
}

void NosyStudent::serve_requests() {
    studio_.finish_tasks();
    for (auto requests = studio_.take_requests(); !requests.empty(); requests = studio_.take_requests()) {
        Workspace& workspace = studio_.workspace();
        const auto paste = [&](const PasteText& wanted) {
            wanted.then(workspace, R"({"freebody": 2, "bodies": [{"name": "spy", "shape": "box", "position": [")" +
                                       guesses_.back() + R"(", 9]}]})");
        };
        const auto photograph = [&](const Photograph& wanted) {
            look_at_frame(*wanted.frame);
            wanted.then(workspace, "");
        };
        // A picture's coordinates are no readings; its captions are looked at as a frame's.
        const auto save = [&](const WriteFile& file) {
            std::string text = file.bytes;
            for (std::size_t at = text.find("<svg"); at != std::string::npos; at = text.find("<svg", at))
                text.erase(at, text.find("</svg>", at) - at);
            note(file.suggested, text);
        };
        const Overloaded serve{paste,
                               photograph,
                               save,
                               [&](const CopyText& copy) { note("clipboard", copy.text); },
                               [&](const Ask& ask) { note("question", ask.question + " | " + ask.detail); },
                               [](const auto& /*unused*/) {}};
        for (const Request& request : requests) workspace.attempt([&] { std::visit(serve, request.what); });
        studio_.finish_tasks();
    }
    note("message", studio_.workspace().message().text);
}

void NosyStudent::after_trying(const Scene& before) {
    Workspace& workspace = studio_.workspace();
    workspace.scene() == before ? serve_requests() : look_around();
    while (workspace.scene() != before && workspace.document().can_undo()) workspace.undo();
    workspace.drafts().clear();
}

void NosyStudent::try_field(const std::string& panel, const std::string& field, const std::string& text) {
    const Scene before = studio_.workspace().scene();
    const std::vector<EntityId> selection = studio_.workspace().selection();
    const ModeKind mode = studio_.workspace().mode().kind();
    const std::string name = student_of({.scene = before});
    set_field(studio_, panel, field, text);
    if (field == "student") {
        look_around();
        set_field(studio_, panel, field, name);
    }
    if (is_available(studio_.workspace(), panel_called(studio_.workspace(), panel))) look_at_panel(panel);
    studio_.workspace().go({EnterMode{mode}});
    after_trying(before);
    studio_.settle();
    studio_.workspace().select(selection);
}

void NosyStudent::try_panel(const std::string& panel) {
    for (const Field& field : fields_in(studio_.workspace(), panel)) {
        if (!field.set || !field.enabled) continue;
        typed_in_ += field.control == Control::entry ? 1 : 0;
        for (const std::string& text : texts_for(field, guesses_)) try_field(panel, field.id, text);
    }
}

void NosyStudent::try_every_field() {
    for (const std::string& panel : panels_within_reach(studio_.workspace())) {
        if (panel != "properties") try_panel(panel);
    }
    for (const EntityId& entity : all_entities(studio_.workspace().setup())) {
        studio_.workspace().select({entity});
        look_around();
        if (is_available(studio_.workspace(), panel_called(studio_.workspace(), "properties"))) try_panel("properties");
    }
}

void NosyStudent::try_every_action() {
    const Scene scene = studio_.workspace().scene();
    const Workspace* own = &studio_.workspace();
    const ModeKind mode = own->mode().kind();
    for (const ActionInfo& action : all_actions()) {
        const bool on_selection = action.menu.starts_with("Edit");
        if (action.id == "undo" || action.id == "redo") continue;  // `after_trying` is about them all the time
        for (const EntityId& entity :
             on_selection ? all_entities(own->setup()) : std::vector{EntityId{EntityType::body, 1}}) {
            studio_.workspace().select({entity});
            perform(studio_, action.id);
            if (&studio_.workspace() != own) studio_.workspace().go({GoBack{}});
            studio_.workspace().go({EnterMode{mode}});
            studio_.settle();
            after_trying(scene);
            look_at_frame(studio_.frame());
        }
    }
}

void NosyStudent::export_everything() {
    for (const char* panel : {"graphs", "sweep", "data", "readings", "report", "share"}) {
        serve_requests();
        for (const Field& field : fields_in(studio_.workspace(), panel)) {
            const bool exports =
                field.id.starts_with("export") || field.id == "save" || field.id == "page" || field.id == "link";
            if (!exports) continue;
            for (const std::string& how : texts_for(field, {})) {
                if (how != "comma") try_field(panel, field.id, how);
            }
        }
    }
}

}  // namespace freebody::test
