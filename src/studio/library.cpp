#include "studio/library.hpp"

#include <algorithm>
#include <utility>

#include "math/scramble.hpp"
#include "scene/edit/entities.hpp"
#include "studio/notes.hpp"
#include "workspace/document.hpp"

namespace freebody {
namespace {

constexpr std::string_view work_prefix = "notebook.";

std::string work_key(const std::string& id) { return std::string(work_prefix) + id; }
std::string data_key(const std::string& id) { return "data." + id; }

std::string free_id(Session& session) {
    for (;;) {
        session.seed = scrambled(session.seed);
        std::string id = std::to_string(session.seed >> 24U);
        if (!session.storage->read(work_key(id)) && !entry_called(session, id)) return id;
    }
}

double next_serial(const Library& library) {
    double latest = 0;
    for (const SharedEntry& entry : library.entries) latest = std::max(latest, entry->work.serial);
    return latest + 1;
}

void read_entry(Session& session, const std::string& id) {
    auto& library = session.part<Library>();
    SharedEntry entry = entry_called(session, id);
    std::optional<std::string> text = session.storage->read(work_key(id));
    if (!text || (entry && (entry->workspace || entry->work_is_due || entry->stored == text))) return;
    try {
        Work work = read_work(*text);
        if (!entry) entry = library.entries.emplace_back(std::make_shared<LibraryEntry>());
        *entry = {.id = id,
                  .work = std::move(work),
                  .data_text = session.storage->read(data_key(id)).value_or(""),
                  .stored = std::move(text)};
    } catch (const BadInput& bad) {
        library.unreadable.push_back(in_a_sentence(bad));
    }
}

void note_change(LibraryEntry& entry, bool& due) {
    due = true;
    ++entry.revision;
}

/// A file that is written for certain is the work's new base. Notes on a lab or on another file stay with that too.
void note_saving(Session& session, LibraryEntry& entry, const Document& document) {
    Work& work = entry.work;
    if (session.files.downloads) {
        const std::string version = fingerprint_of(document.saved());
        if (work.downloads.empty() || work.downloads.back() != version) work.downloads.push_back(version);
    } else {
        if (!work.source.empty() && work.source != document.source() && work.notes != Value{}) {
            Work left = work;
            left.scene = left.base;
            keep(session, *add_entry(session, std::move(left), entry.data_text));
        }
        work.base = document.saved();
        work.built_in.clear();
    }
    work.source = document.source();
    note_change(entry, entry.work_is_due);
}

void catch_up(Session& session, LibraryEntry& entry) {
    const Workspace& workspace = *entry.workspace;
    const Document& document = workspace.own_document();
    Work& work = entry.work;
    if (std::exchange(entry.noted_saves, document.saves()) != document.saves()) note_saving(session, entry, document);
    if (std::exchange(entry.noted_setup, document.setup()) != document.setup() && work.scene != document.scene()) {
        work.scene = document.scene();
        note_change(entry, entry.work_is_due);
    }
    if (Value notes = notes_of(workspace); notes != work.notes) {
        work.notes = std::move(notes);
        note_change(entry, entry.work_is_due);
    }
    if (const std::string& text = data_text_of(workspace); text != entry.data_text) {
        entry.data_text = text;
        note_change(entry, entry.data_is_due);
    }
}

/// With no text, it removes. Gives whether all went well.
bool store(Session& session, LibraryEntry& entry, const std::string& key, const std::string& text) {
    if (text.empty()) session.storage->remove(key);
    const std::optional<std::string> cause = text.empty() ? std::nullopt : session.storage->write(key, text);
    if (cause) entry.trouble = *cause;
    return !cause;
}

}  // namespace

void read_library(Session& session) {
    auto& library = session.part<Library>();
    library.unreadable.clear();
    for (const std::string& key : session.storage->keys()) {
        if (key.starts_with(work_prefix)) read_entry(session, key.substr(work_prefix.size()));
    }
    std::erase_if(library.entries, [&](const SharedEntry& entry) {
        const bool in_use = entry.use_count() > 1 || entry->workspace || entry->work_is_due;
        return !in_use && !session.storage->read(work_key(entry->id));
    });
}

SharedEntry add_entry(Session& session, Work work, std::string data_text) {
    const bool has_work = !is_blank(work);
    const bool has_data = !data_text.empty();
    LibraryEntry entry{.id = free_id(session),
                       .work = std::move(work),
                       .data_text = std::move(data_text),
                       .work_is_due = has_work,
                       .data_is_due = has_data};
    return session.part<Library>().entries.emplace_back(std::make_shared<LibraryEntry>(std::move(entry)));
}

SharedEntry entry_called(const Session& session, const std::string& id) {
    for (const SharedEntry& entry : session.part<Library>().entries) {
        if (entry->id == id) return entry;
    }
    return nullptr;
}

SharedEntry entry_for(Session& session, const OpenScene& open) {
    read_library(session);
    Work opened = work_on(open.scene, open.source);
    SharedEntry best;
    std::pair<Bearing, double> best_rank{Bearing::none, 0};
    for (const SharedEntry& entry : session.part<Library>().entries) {
        const std::pair rank{bearing_of(entry->work, opened, open.from_file), entry->work.serial};
        if (rank.first == Bearing::none || rank <= best_rank) continue;
        best = entry;
        best_rank = rank;
    }
    if (best_rank.first == Bearing::whole) return best;
    if (!best) return add_entry(session, std::move(opened));
    opened.notes = best->work.notes;
    SharedEntry entry = add_entry(session, std::move(opened), best->data_text);
    // Notes alone go along with a file that was changed elsewhere, so that no copies pile up.
    keep(session, *entry);
    if (entry->trouble.empty() && best->work.scene == best->work.base && !best->workspace) discard(session, *best);
    return entry;
}

void keep(Session& session, LibraryEntry& entry, bool retry) {
    const int revision = entry.revision;
    if (entry.workspace) catch_up(session, entry);
    if (!entry.work_is_due && !entry.data_is_due) return;
    if (!entry.trouble.empty() && !retry && entry.revision == revision) return;
    // Another tab has worked on it too. Neither may write over the other.
    if (const auto now = session.storage->read(work_key(entry.id)); now && now != entry.stored) {
        entry.id = free_id(session);
        entry.stored.reset();
        entry.work_is_due = entry.data_is_due = true;
        entry.work.forked = true;
        if (entry.workspace)
            entry.workspace->say(
                "Another tab or window has changed this too. Both versions are kept, under Your work.");
        read_library(session);
    }
    entry.trouble.clear();
    if (entry.work_is_due) {
        entry.work.serial = next_serial(session.part<Library>());
        if (session.local_time) entry.work.changed = session.local_time();
        const std::string text = is_blank(entry.work) ? "" : write_work(entry.work);
        entry.work_is_due = !store(session, entry, work_key(entry.id), text);
        if (!entry.work_is_due) entry.stored = text;
    }
    if (entry.data_is_due) entry.data_is_due = !store(session, entry, data_key(entry.id), entry.data_text);
}

std::string trouble_in_keeping(const Session& session) {
    for (const SharedEntry& entry : session.part<Library>().entries) {
        if (!entry->trouble.empty()) return entry->trouble;
    }
    return "";
}

void discard(Session& session, LibraryEntry& entry) {
    const Work& old = entry.work;
    // What began as nothing must not be saved over the file that it became.
    const std::string source = !old.built_in.empty() ? old.built_in : old.base == empty_scene() ? "" : old.source;
    Work fresh{source, old.built_in, old.base, old.base};
    session.storage->remove(work_key(entry.id));
    session.storage->remove(data_key(entry.id));
    entry = {.id = entry.id, .work = std::move(fresh), .revision = entry.revision + 1};
}

}  // namespace freebody
