#include "studio/your_work.hpp"

#include <algorithm>
#include <map>

#include "scene/text.hpp"
#include "workspace/note_values.hpp"

namespace freebody {
namespace {

/// An assignment has the title of the lab that it was made from.
std::string heading_of(const Work& work) {
    if (work.scene.root.find("assignment") == nullptr) return title_of(work);
    return title_of(work) + ": " + (student_of(work).empty() ? "assignment" : "assignment of " + student_of(work));
}

/// The beginning of what was written, or else the bodies of a scene that has no title: a sentence, or nothing.
std::string glimpse_of(const Work& work) {
    constexpr std::size_t max_letters = 60;
    constexpr std::size_t max_bodies = 4;
    for (const char* key : {"conclusion", "prediction"}) {
        std::u32string text = to_code_points(trim(noted_text(work.notes, key)));
        std::replace(text.begin(), text.end(), U'\n', U' ');
        if (!text.empty())
            return " “" + to_utf8(text.substr(0, max_letters)) + (text.size() > max_letters ? "…”" : "”");
    }
    const Value::List& bodies = work.scene.root.elements_at("bodies");
    if (bodies.empty() || work.scene.root.find("title") != nullptr) return "";
    std::string words;
    for (std::size_t i = 0; i < std::min(bodies.size(), max_bodies); ++i) {
        const std::string name = noted_text(bodies[i], "name");
        words += (i == 0 ? " It holds " : ", ") + (name.empty() ? noted_text(bodies[i], "shape") : name);
    }
    return words + (bodies.size() > max_bodies ? " and " + std::to_string(bodies.size() - max_bodies) + " more." : ".");
}

Section section_for(const LibraryEntry& entry, const std::string& title, const Library& library) {
    const std::string contents = contents_in_words(entry.work);
    const bool shown = &entry == library.trail.back().entry.get();
    std::string words = contents.empty() ? "Nothing is changed." : capitalised(contents) + ".";
    words += glimpse_of(entry.work);
    if (!contents.empty() && !entry.work.changed.empty()) words += " Last changed " + entry.work.changed + ".";
    if (entry.work.forked) words += " This is a second version: another tab or window had changed it too.";
    if (!entry.work.source.empty() && !is_built_in(entry.work.source))
        words += " Its file is " + in_quotes(entry.work.source) + ".";
    if (&entry == library.opening.get()) words += " Freebody opened on it.";
    if (shown) words += " It is open now.";
    if (!entry.trouble.empty()) words += " It will be gone when Freebody closes: " + entry.trouble + ".";

    const std::string& id = entry.id;
    Field open = button_field("open " + id, "Open", "Go on with " + in_quotes(title),
                              [id, shown](Workspace& own) { shown ? own.hide(Dock::page) : own.go({ResumeWork{id}}); });
    open.primary = true;
    Field drop = button_field("discard " + id, "Discard…", "Discard your work on " + in_quotes(title),
                              [id](Workspace& own) { ask_to_discard(own, *entry_called(own.session(), id)); });
    drop.enabled = !contents.empty();
    return {title, {{"", {note_field("about " + id, words), std::move(open), std::move(drop)}}}, false, false};
}

void quit_if_all_is_kept(Workspace& workspace) {
    Session& session = workspace.session();
    keep(session, *session.part<Library>().trail.back().entry);
    const std::string trouble = trouble_in_keeping(session);
    if (trouble.empty()) return workspace.request({Quit{}});
    workspace.request({Ask{"Some of your work cannot be kept.",
                           capitalised(trouble) + ". Save the scene, or a lab report, to another place first.",
                           {"Show it", "Quit, and lose it", "Cancel"},
                           [](Workspace& own, std::size_t answer) {
                               if (answer == 0) own.show("your_work");
                               if (answer == 1) own.request({Quit{}});
                           }}});
}

}  // namespace

Panel your_work_panel(const Workspace& workspace) {
    const auto& library = workspace.session().part<Library>();
    std::vector<const LibraryEntry*> listed;
    for (const SharedEntry& entry : library.entries) {
        if (entry == library.opening || !contents_in_words(entry->work).empty()) listed.push_back(entry.get());
    }
    std::stable_sort(listed.begin(), listed.end(), [&](const LibraryEntry* a, const LibraryEntry* b) {
        const LibraryEntry* first = library.opening.get();
        return std::pair(a == first, a->work.serial) > std::pair(b == first, b->work.serial);
    });
    const std::string where = workspace.session().files.downloads ? "in this browser" : "on this computer";
    Panel panel{{{"", {note_row("about", "Whatever you make is kept " + where + " until you discard it.")}}}};
    std::map<std::string, int> seen;
    for (const LibraryEntry* entry : listed) {
        std::string heading = heading_of(entry->work);
        if (const int count = ++seen[heading]; count > 1) heading += " (" + std::to_string(count) + ")";
        panel.sections.push_back(section_for(*entry, heading, library));
    }
    for (std::size_t i = 0; i < library.unreadable.size(); ++i) {
        panel.sections.push_back(
            {"",
             {note_row("unreadable " + std::to_string(i),
                       "One piece of work cannot be opened here, and is left as it is. " + library.unreadable[i])}});
    }
    return panel;
}

void ask_to_discard(Workspace& workspace, LibraryEntry& entry) {
    keep(workspace.session(), entry);
    const std::string contents = contents_in_words(entry.work);
    if (contents.empty()) return workspace.go({DiscardWork{entry.id}});
    workspace.request(
        {Ask{"Discard your work on " + in_quotes(heading_of(entry.work)) + "?",
             "That is: " + contents + ". It cannot be brought back. Files that you have saved stay as they are.",
             {"Discard", "Cancel"},
             [id = entry.id](Workspace& own, std::size_t answer) {
                 if (answer == 0) own.go({DiscardWork{id}});
             }}});
}

void quit(Workspace& workspace) {
    if (!has_unsaved_work(workspace)) return quit_if_all_is_kept(workspace);
    workspace.request({Ask{"Save the changes to " + in_quotes(scene_title(workspace)) + "?",
                           "If you do not, they stay under Your work, but no file has them.",
                           {"Save", "Not now", "Cancel"},
                           [](Workspace& own, std::size_t answer) {
                               if (answer == 0) save_file(own, false, quit_if_all_is_kept);
                               if (answer == 1) quit_if_all_is_kept(own);
                           }}});
}

}  // namespace freebody
