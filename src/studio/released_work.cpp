#include "studio/released_work.hpp"

#include <algorithm>

#include "scene/edit/entities.hpp"
#include "scene/file/json.hpp"
#include "workspace/note_values.hpp"

namespace freebody {
namespace {

/// What it was a change to is known only of a built-in scene, or of the page's own.
Work released_work(const std::string& source, const std::string& text, bool unsaved, const OpenScene& opening) {
    const Scene scene = read_scene(text).scene;
    Work work = work_on(source == opening.source && !opening.scene.root.members_at("assignment").empty() ? opening.scene
                        : is_built_in(source) ? load_scene(source).scene
                        : unsaved             ? empty_scene()
                                              : scene,
                        source);
    work.scene = scene;
    return work;
}

Value notes_from(const Value& notebook) {
    Value notes;
    for (const char* key : {"prediction", "conclusion", "author"}) {
        if (!noted_text(notebook, key).empty()) notes.set(key, *notebook.find(key));
    }
    if (noted_flag(notebook, "revealed")) notes.set("revealed", {true});
    if (noted_flag(notebook, "swept")) notes.set("sweep", {true});
    if (!noted_text(notebook, "data").empty()) notes.set("data", notebook).erase("data");
    return notes;
}

bool take_in(Session& session, const Keeping& keeping, Work work, std::string data_text) {
    const SharedEntry entry = add_entry(session, std::move(work), std::move(data_text));
    keep(session, *entry);
    mark_as_last(keeping, entry->id);
    return entry->trouble.empty();
}

bool migrate_text(Session& session, const Keeping& keeping, const OpenScene& opening, const std::string& text) {
    try {
        const Value kept = parse_json(text);
        Work work =
            released_work(noted_text(kept, "source"), noted_text(kept, "scene"), noted_flag(kept, "unsaved"), opening);
        const Value notebook = parse_json(noted_text(kept, "notebook"));
        work.notes = notes_from(notebook);
        return take_in(session, keeping, std::move(work), noted_text(notebook, "data"));
    } catch (const BadInput& bad) {
        session.part<Library>().unreadable.push_back(in_a_sentence(bad));
        return false;
    }
}

}  // namespace

void migrate_page_work(Session& session, const Keeping& keeping, const OpenScene& opening) {
    const std::string prefix = "work." + keeping.opening + ".";
    const std::optional<std::string> in_tab = keeping.tab->read(prefix);
    std::vector<std::string> keys = keeping.lasting->keys();
    std::sort(keys.begin(), keys.end());  // the latest last
    std::optional<std::string> twin;
    for (const std::string& key : keys) {
        const std::optional<std::string> text = key.starts_with(prefix) ? keeping.lasting->read(key) : std::nullopt;
        if (text && text == in_tab) {
            twin = key;
        } else if (text && migrate_text(session, keeping, opening, *text)) {
            keeping.lasting->remove(key);
        }
    }
    if (!in_tab || !migrate_text(session, keeping, opening, *in_tab)) return;
    keeping.tab->remove(prefix);
    if (twin) keeping.lasting->remove(*twin);
}

bool migrate_draft(Session& session, const Keeping& keeping, const std::string& source, const std::string& scene) {
    try {
        return take_in(session, keeping, released_work(source, scene, true, {}), "");
    } catch (const BadInput& bad) {
        session.part<Library>().unreadable.push_back(in_a_sentence(bad));
        return false;
    }
}

}  // namespace freebody
