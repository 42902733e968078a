#include "studio/navigation.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "classroom/lesson.hpp"
#include "classroom/quiz.hpp"
#include "editor/editor_mode.hpp"
#include "game/levels.hpp"
#include "island/replay.hpp"
#include "island/visit.hpp"
#include "math/overloaded.hpp"
#include "puzzle/plans.hpp"
#include "scene/text.hpp"
#include "scene/weather.hpp"
#include "studio/notes.hpp"
#include "studio/students.hpp"
#include "viewport/framing.hpp"
#include "viewport/pointing.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"

namespace freebody {
namespace {

/// Older scenes keep their work, but give up their run, their camera and their undo.
constexpr std::size_t max_suspended = 8;
constexpr std::size_t longest_trail = 40;

const Mode& mode_of(ModeKind kind) {
    constexpr std::array all{editor_mode, lesson_mode, level_mode, island_mode, replay_mode, questions_mode};
    return all.at(static_cast<std::size_t>(kind))();
}

/// A level that nobody has won yet is still being made.
ModeKind usual_mode(const Setup& setup) {
    if (suits(ModeKind::level, setup)) return has_solution(setup) ? ModeKind::level : ModeKind::editor;
    if (suits(ModeKind::island, setup) && setup.weather->opens_visiting) return ModeKind::island;
    if (is_worksheet(setup) || (has_questions(setup) && !is_lab(setup))) return ModeKind::questions;
    return suits(ModeKind::lesson, setup) ? ModeKind::lesson : ModeKind::editor;
}

void wake(Session& session, LibraryEntry& entry) {
    const Work& work = entry.work;
    Document document(work.scene, work.source);
    if (!is_saved(work)) document.mark_saved(work.source, work.base);
    entry.noted_saves = document.saves();
    entry.workspace = std::make_unique<Workspace>(session, std::move(document), editor_mode());
    Workspace& workspace = *entry.workspace;
    const std::string_view lower = workspace.shown_in(Dock::bottom);
    workspace.attempt([&] { take_up_notes(workspace, work.notes, entry.data_text); });
    lower.empty() ? workspace.hide(Dock::bottom) : workspace.show(lower);
}

void suspend(Workspace& workspace) {
    cancel_pointer(workspace);
    take_tool(workspace, nullptr);
    workspace.hide(Dock::page);
    workspace.hide(Dock::dialog);
}

/// The picture's size and the user's habits are not any one scene's.
void carry_over(const Workspace& from, Workspace& to) {
    resize_view(to, from.viewpoint().width, from.viewpoint().height, from.viewpoint().density);
    to.overlays() = {.velocity_arrows = to.overlays().velocity_arrows,
                     .names = from.overlays().names,
                     .wireframe = from.overlays().wireframe,
                     .colliders = to.overlays().colliders,
                     .outliner = from.overlays().outliner};
    to.tools().handles = from.tools().handles;
    to.tools().snapping = from.tools().snapping;
}

void put_old_scenes_away(Library& library) {
    const auto recent =
        library.trail.end() - static_cast<std::ptrdiff_t>(std::min(library.trail.size(), max_suspended));
    std::size_t others = 0;
    for (auto entry = library.entries.rbegin(); entry != library.entries.rend(); ++entry) {
        const auto is_it = [&](const Stop& stop) { return stop.entry == *entry; };
        if ((*entry)->workspace && std::none_of(recent, library.trail.end(), is_it) && ++others > max_suspended / 2)
            (*entry)->workspace.reset();
    }
    if (library.trail.size() > longest_trail) library.trail.erase(library.trail.begin());
}

/// A built-in lab or problem shows its solution, so it stays shut while it is a page of unfinished homework.
void refuse_if_homework(const Library& library, const OpenScene& open) {
    if (!is_built_in(open.source)) return;
    for (const Stop& stop : library.trail) {
        const Workspace* sheet = stop.entry->workspace.get();
        const AssignmentRules* rules = sheet != nullptr ? worksheet_rules(*sheet) : nullptr;
        if (rules == nullptr || rules->feedback != Feedback::none) continue;
        const std::vector<std::size_t>& counts = sheet->part<Quiz>().counts;
        const bool is_at_it = (!rules->student.empty() || stop.entry == library.opening) &&
                              rules->answers.size() < std::accumulate(counts.begin(), counts.end(), std::size_t{0});
        const auto is_it = [&](const Scene& page) { return title_of(page, "") == title_of(open.scene, ""); };
        if (is_at_it && std::any_of(rules->pages.begin(), rules->pages.end(), is_it))
            throw BadInput("that one is a page of your worksheet; it opens once the worksheet is finished");
    }
}

void open_scene(Session& session, const OpenScene& open) {
    refuse_if_homework(session.part<Library>(), open);
    const SharedEntry entry = entry_for(session, open);
    const std::vector<Stop>& trail = session.part<Library>().trail;
    // Whoever opens what is open already, or a file, may have expected the original.
    const bool may_surprise = !entry->workspace || open.from_file || trail.back().entry == entry;
    go_to(session, {entry, open.mode});
    if (may_surprise && !contents_in_words(entry->work).empty()) {
        entry->workspace->say("Your work here is as you left it: " + contents_in_words(entry->work) +
                              ". To discard it, choose Start afresh in the File menu.");
    }
    if (open.then) open.then(*entry->workspace);
}

void go_back(Session& session) {
    std::vector<Stop>& trail = session.part<Library>().trail;
    if (trail.size() < 2) return;
    const Stop left = trail.back();
    go_to(session, trail[trail.size() - 2]);
    std::erase(trail, left);
}

void discard_work(Session& session, const std::string& id) {
    auto& library = session.part<Library>();
    const Stop shown = library.trail.back();
    const SharedEntry entry = entry_called(session, id);
    if (!entry) return;
    if (entry != shown.entry) {
        std::erase_if(library.trail, [&](const Stop& stop) { return stop.entry == entry; });
        return discard(session, *entry);
    }
    const std::unique_ptr<Workspace> old = std::move(entry->workspace);
    old->mode().suspend(*old);
    discard(session, *entry);
    wake(session, *entry);
    carry_over(*old, *entry->workspace);
    const Setup& setup = entry->workspace->setup();
    const ModeKind mode = suits(*shown.mode, setup) ? *shown.mode : usual_mode(setup);
    entry->workspace->set_mode(mode_of(mode));
    library.trail.back().mode = mode;
}

}  // namespace

std::string_view name_of(ModeKind mode) {
    constexpr std::array names{"editor", "lesson", "level", "island", "replay", "questions"};
    return names.at(static_cast<std::size_t>(mode));
}

bool suits(ModeKind mode, const Setup& setup) {
    if (is_worksheet(setup)) return mode == ModeKind::questions;
    switch (mode) {
        case ModeKind::questions:
            return has_questions(setup);
        case ModeKind::lesson:
            return setup.lesson || setup.assignment;
        case ModeKind::level:
            return setup.puzzle && !setup.assignment;
        case ModeKind::island:
            return can_visit(setup);
        case ModeKind::editor:
        case ModeKind::replay:
            break;
    }
    return true;
}

void go_to(Session& session, Stop stop) {
    auto& library = session.part<Library>();
    LibraryEntry& entry = *stop.entry;
    const bool asleep = !entry.workspace;
    if (asleep) wake(session, entry);
    Workspace& workspace = *entry.workspace;
    if (Workspace* left = library.trail.empty() ? nullptr : library.trail.back().entry->workspace.get()) {
        suspend(*left);
        if (left != &workspace) left->mode().suspend(*left);
        if (left != &workspace) carry_over(*left, workspace);
    }
    const Setup& setup = *workspace.own_document().setup();
    if (!stop.mode || !suits(*stop.mode, setup)) stop.mode = usual_mode(setup);
    if (asleep || !workspace.is_in(*stop.mode)) workspace.set_mode(mode_of(*stop.mode));
    std::erase(library.trail, stop);
    library.trail.push_back(std::move(stop));
    put_old_scenes_away(library);
}

void make_move(Session& session, const Move& move) {
    auto& library = session.part<Library>();
    if (!library.trail.empty()) keep(session, *library.trail.back().entry);
    const auto resume = [&](const ResumeWork& work) {
        if (const SharedEntry entry = entry_called(session, work.id)) go_to(session, {entry});
    };
    std::visit(Overloaded{[&](const OpenScene& open) { open_scene(session, open); },
                          [&](const EnterMode& enter) {
                              go_to(session, {library.trail.back().entry, enter.mode});
                          },
                          [&](const GoBack& /*unused*/) { go_back(session); }, resume,
                          [&](const DiscardWork& work) { discard_work(session, work.id); },
                          [&](const ChangeStudent& student) { change_student(session, student.name); }},
               move.what);
}

std::string way_back(const Session& session) {
    const std::vector<Stop>& trail = session.part<Library>().trail;
    if (trail.size() < 2) return "";
    const Stop& before = trail[trail.size() - 2];
    if (before.entry != trail.back().entry || !before.mode) return in_quotes(title_of(before.entry->work));
    constexpr std::array places{"the editor", "the lesson", "the level", "the visit", "the replay", "the questions"};
    return places.at(static_cast<std::size_t>(*before.mode));
}

}  // namespace freebody
