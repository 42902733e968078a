#include "studio/bookmark.hpp"

#include <algorithm>
#include <utility>

#include "scene/file/json.hpp"
#include "scene/text.hpp"
#include "studio/navigation.hpp"
#include "workspace/note_values.hpp"

namespace freebody {
namespace {

/// It may hold whole scenes, which are too slow to write out at every look.
struct WrittenBookmark {
    std::string gist;  ///< differs whenever the bookmark would
};

/// A studio takes back only its own mark: an offer that was never answered holds for the next visit.
struct LastMark {
    bool own = false;
};

std::string tab_key(const Keeping& keeping) { return "trail." + keeping.opening; }
std::string last_key(const Keeping& keeping) { return "last." + keeping.opening; }

/// What lasting storage does not hold, as it is blank or did not fit, goes along whole.
Value note_on(const Stop& stop) {
    const LibraryEntry& entry = *stop.entry;
    Value note{Value::Object{{"id", {entry.id}}}};
    if (stop.mode) note.set("mode", {std::string(name_of(*stop.mode))});
    if (entry.work_is_due || entry.stored.value_or("").empty()) note.set("work", {write_work(entry.work)});
    return note;
}

std::optional<Stop> stop_in(Session& session, const Value& note) {
    const std::string id = noted_text(note, "id");
    Stop stop{entry_called(session, id)};
    const std::vector<Stop>& trail = session.part<Library>().trail;
    const bool seen =
        std::any_of(trail.begin(), trail.end(), [&](const Stop& other) { return other.entry == stop.entry; });
    if (const std::string* text = note.text_at("work"); text != nullptr && !seen) {
        Work work = read_work(*text);
        if (!stop.entry) (stop.entry = add_entry(session, work))->id = id;
        // Another tab's later work on it comes first.
        if (work.serial >= stop.entry->work.serial) {
            stop.entry->work_is_due = stop.entry->stored || !is_blank(work);
            stop.entry->work = std::move(work);
        }
    }
    for (const ModeKind mode : {ModeKind::editor, ModeKind::lesson, ModeKind::level, ModeKind::island, ModeKind::replay,
                                ModeKind::questions}) {
        if (name_of(mode) == noted_text(note, "mode")) stop.mode = mode;
    }
    return stop.entry ? std::optional(stop) : std::nullopt;
}

void show_if_known(Workspace& workspace, const std::string& panel) {
    for (const PanelInfo& info : workspace.session().features.panels) {
        if (info.id == panel) workspace.show(info.id);
    }
}

/// Only a change is written.
void update_text(Storage& storage, const std::string& key, const std::string& text) {
    if (storage.read(key).value_or("") == text) return;
    // An older text must not come back in place of one that did not fit.
    if (text.empty() || storage.write(key, text)) storage.remove(key);
}

}  // namespace

void write_bookmark(const Session& session, const Keeping& keeping) {
    const auto& library = session.part<Library>();
    const LibraryEntry& shown = *library.trail.back().entry;
    std::string gist = keeping.opening + std::string(shown.workspace->shown_in(Dock::bottom));
    for (const Stop& stop : library.trail)
        gist += " " + stop.entry->id + "." + std::to_string(stop.entry->revision) +
                std::string(name_of(stop.mode.value_or(ModeKind::editor)));
    if (std::exchange(session.part<WrittenBookmark>().gist, gist) == gist) return;
    Value::List stops;
    for (const Stop& stop : library.trail) stops.push_back(note_on(stop));
    const Value bookmark{Value::Object{{"trail", {std::move(stops)}},
                                       {"lower panel", {std::string(shown.workspace->shown_in(Dock::bottom))}}}};
    update_text(*keeping.tab, tab_key(keeping), json_line(bookmark));
}

void mark_as_last(const Keeping& keeping, const std::string& id) {
    update_text(*keeping.lasting, last_key(keeping), id);
}

void update_last(const Session& session, const Keeping& keeping, const std::string& id) {
    if (std::exchange(session.part<LastMark>().own, !id.empty()) || !id.empty()) mark_as_last(keeping, id);
}

bool resume_tab(Session& session, const Keeping& keeping) {
    const std::optional<std::string> text = keeping.tab->read(tab_key(keeping));
    if (!text) return false;
    std::vector<Stop>& trail = session.part<Library>().trail;
    try {
        const Value bookmark = parse_json(*text);
        for (const Value& note : bookmark.elements_at("trail")) {
            if (const std::optional<Stop> stop = stop_in(session, note)) trail.push_back(*stop);
        }
        if (trail.empty()) return false;
        go_to(session, trail.back());
        Workspace& workspace = *trail.back().entry->workspace;
        workspace.hide(Dock::bottom);
        show_if_known(workspace, noted_text(bookmark, "lower panel"));
        return true;
    } catch (const BadInput&) {
        trail.clear();  // the work itself is still listed
        return false;
    }
}

void offer_last_work(Session& session, const Keeping& keeping) {
    const SharedEntry& shown = session.part<Library>().trail.back().entry;
    const SharedEntry last = entry_called(session, keeping.lasting->read(last_key(keeping)).value_or(""));
    if (!last || last == shown || contents_in_words(last->work).empty()) return;
    shown->workspace->request(
        {Ask{"Carry on where you left off?",
             "You were at work on " + in_quotes(title_of(last->work)) + ". It stays under Your work, in the File menu.",
             {"Carry on", "Not now"},
             [id = last->id, keeping](Workspace& own, std::size_t answer) {
                 answer == 0 ? own.go({ResumeWork{id}}) : mark_as_last(keeping, "");
             }}});
}

}  // namespace freebody
