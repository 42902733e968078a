#include "studio/gallery.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "scene/file/built_in.hpp"
#include "scene/lesson.hpp"
#include "scene/text.hpp"
#include "studio/studio.hpp"
#include "viewport/drawing.hpp"
#include "viewport/framing.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

struct GallerySearch {
    std::string words;
};

LabEntry lab_entry_for(const BuiltInFile& file) {
    const Setup setup = compile(read_scene(file.bytes).scene);
    const Lesson& lesson = *setup.lesson;
    std::string words = std::string(file.id.substr(file.id.find('/') + 1)) + " " + std::string(unit_title(lesson.unit));
    for (const std::string& part : {setup.title, setup.notes, lesson.question, lesson.derivation}) words += " " + part;
    for (const Lesson::Slider& slider : lesson.sliders) words += " " + slider.label;
    return {std::string(file.id), setup.title, setup.notes, lesson.unit, lesson.order, fold(words)};
}

bool matches(const LabEntry& lab, const std::string& search) {
    std::istringstream words(fold(search));
    for (std::string word; words >> word;) {
        if (lab.words.find(word) == std::string::npos) return false;
    }
    return true;
}

Field lab_card(const Workspace& workspace, const LabEntry& lab) {
    Field card = button_field(lab.id, lab.title, lab.notes, [&lab](Workspace& own) { open_built_in(own, lab.id); });
    card.control = Control::card;
    card.note = lab.notes;
    card.on = workspace.document().source() == lab.id;
    card.picture = [&lab](int width, int height) {
        return std::make_shared<const Frame>(thumbnail_of(lab.id, width, height));
    };
    return card;
}

Field search_field(const Workspace& workspace) {
    Field field =
        entry_field("search", "Search the labs", "Finds the labs that mention every word",
                    workspace.session().part<GallerySearch>().words,
                    [](Workspace& own, const std::string& text) { own.session().part<GallerySearch>().words = text; });
    field.placeholder = "Search: friction, energy, pulley…";
    field.live = true;
    return field;
}

std::vector<LabEntry> entries_in(std::string_view folder) {
    std::vector<LabEntry> all;
    for (const BuiltInFile& file : built_in_files()) {
        if (file.id.starts_with(folder)) all.push_back(lab_entry_for(file));
    }
    std::stable_sort(all.begin(), all.end(), [](const LabEntry& a, const LabEntry& b) {
        return std::pair(a.unit, a.order) < std::pair(b.unit, b.order);
    });
    return all;
}

void add_cards(const Workspace& workspace, const std::vector<LabEntry>& labs, int unit, std::string title,
               Panel& panel) {
    Row cards;
    for (const LabEntry& lab : labs) {
        if (lab.unit == unit && matches(lab, workspace.session().part<GallerySearch>().words))
            cards.fields.push_back(lab_card(workspace, lab));
    }
    if (!cards.fields.empty()) panel.sections.push_back({std::move(title), {std::move(cards)}});
}

}  // namespace

const std::vector<LabEntry>& all_labs() {
    static const std::vector<LabEntry> labs = entries_in("labs/");
    return labs;
}

Frame thumbnail_of(const std::string& id, int width, int height) {
    Scene scene = load_scene(id).scene;
    // Cards of bars and diagrams would take most of so small a picture.
    if (Value* instruments = scene.root.find("instruments")) {
        std::erase_if(*instruments->list(), [](const Value& instrument) {
            const std::string& type = *instrument.find("type")->text();
            return type != "trail" && type != "strobe";
        });
    }
    scene.root.erase("graphs");
    Studio studio(std::move(scene));
    Workspace& workspace = studio.workspace();
    studio.finish_tasks();
    resize_view(workspace, width, height);
    scrub(workspace, workspace.setup().lesson->picture);
    studio.finish_tasks();
    Frame frame = plain_frame(workspace);
    frame.overlay.clear();
    return frame;
}

Panel gallery_panel(const Workspace& workspace) {
    Panel panel{{{"", {{"", {search_field(workspace)}}}}}};
    for (int unit = 1; unit <= course_units; ++unit)
        add_cards(workspace, all_labs(), unit, "Unit " + std::to_string(unit) + ": " + std::string(unit_title(unit)),
                  panel);
    static const std::vector<LabEntry> showpieces = entries_in("showpieces/");
    add_cards(workspace, showpieces, 0, "Showpieces: hundreds of bodies", panel);
    if (panel.sections.size() == 1) {
        const std::string text =
            "No lab mentions " + in_quotes(trim(workspace.session().part<GallerySearch>().words)) + ".";
        panel.sections.push_back({"", {note_row("nothing", text)}});
    }
    return panel;
}

}  // namespace freebody
