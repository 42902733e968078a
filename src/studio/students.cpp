#include "studio/students.hpp"

#include <utility>

#include "scene/assignment.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "studio/navigation.hpp"
#include "workspace/document.hpp"

namespace freebody {
namespace {

/// What all its students' scenes have in common; null if it is no assignment.
Value assignment_in(const Work& work) {
    const Value* section = work.scene.root.find("assignment");
    if (section == nullptr) return {};
    Value common = *section;
    for (const char* own : {"student", "answers"}) common.erase(own);
    // The first release gave one seed to any two assignments that had the same options.
    if (const Value* title = work.base.root.find("title")) common.set("title", *title);
    return common;
}

/// The latest, if two tabs have left two.
SharedEntry entry_of_student(Session& session, const Work& shown, const std::string& name) {
    read_library(session);
    SharedEntry best;
    for (const SharedEntry& entry : session.part<Library>().entries) {
        const Work& work = entry->work;
        if (student_key(student_of(work)) != student_key(name) || assignment_in(work) != assignment_in(shown)) continue;
        if (!is_blank(work) && (!best || work.serial > best->work.serial)) best = entry;
    }
    return best;
}

/// From the assignment as it was opened.
SharedEntry begin_as(Session& session, const Work& other, const std::string& name) {
    const bool began_so = other.base.root.find("assignment") != nullptr;
    // Save must not write over the file in which the other handed in.
    const bool is_theirs = !other.downloads.empty() || find_at(other.base.root, {"assignment", "student"}) != nullptr;
    Work work{is_theirs ? "" : other.source, other.built_in, other.base, began_so ? other.base : other.scene};
    set_student(work.scene, name);
    return add_entry(session, std::move(work));
}

/// To the student it is one screen, in which only the name has changed.
void show_the_same_panels(const Workspace& from, Workspace& to) {
    const ActionInfo& more = info_of(from, "more_tools");
    if (state_of(from, more).on != state_of(to, more).on) perform(to, more.id);
    for (const Dock dock : {Dock::right, Dock::bottom})
        from.shown_in(dock).empty() ? to.hide(dock) : to.show(from.shown_in(dock));
}

}  // namespace

void change_student(Session& session, const std::string& name) {
    auto& library = session.part<Library>();
    const Stop left = library.trail.back();
    Workspace& workspace = *left.entry->workspace;
    const std::string before = student_of(left.entry->work);
    const bool same = student_key(before) == student_key(name);
    SharedEntry entry = same ? nullptr : entry_of_student(session, left.entry->work, name);
    const bool leaves_work = !before.empty() && (!workspace.own_document().setup()->assignment->answers.empty() ||
                                                 left.entry->work.notes != Value{});
    workspace.drafts().clear();
    if (same || (!entry && !leaves_work))
        return workspace.edit_own("Change the student", [&](Scene& scene) { set_student(scene, name); });

    const bool returns = entry != nullptr;
    if (!entry) entry = begin_as(session, left.entry->work, name);
    go_to(session, {entry, left.mode});
    Workspace& shown = *entry->workspace;
    shown.edit_own("Change the student", [&](Scene& scene) { set_student(scene, name); });
    show_the_same_panels(workspace, shown);
    // Back leads where it did, and the next visit opens on the latest name.
    std::erase_if(library.trail, [&](const Stop& stop) { return stop.entry == left.entry; });
    if (library.opening == left.entry) library.opening = entry;
    entry->work_is_due = true;
    if (returns && !name.empty()) {
        shown.say("The work of " + in_quotes(name) + " is as it was left.");
    } else if (leaves_work) {
        shown.say("Each name has its own numbers and work. Type " + in_quotes(before) + " again to go back to theirs.");
    }
}

}  // namespace freebody
