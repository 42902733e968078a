#include "studio/studio.hpp"

#include <utility>

#include "studio/features.hpp"
#include "studio/kept_stars.hpp"
#include "studio/navigation.hpp"
#include "studio/released_work.hpp"
#include "viewport/drawing.hpp"
#include "workspace/playback.hpp"
#include "workspace/task.hpp"

namespace freebody {

Studio::Studio(const OpenScene& opening, const Surroundings& surroundings)
    : session_(std::make_unique<Session>(Session{all_features(), surroundings.solver, surroundings.keeping.lasting})),
      keeping_(surroundings.keeping) {
    Session& own = *session_;
    own.seed = surroundings.seed;
    own.local_time = surroundings.local_time;
    own.files.downloads = surroundings.downloads;
    own.reduced_motion = surroundings.reduced_motion;
    read_library(own);
    migrate_page_work(own, keeping_, opening);
    for (const Surroundings::Draft& draft : surroundings.drafts) {
        if (migrate_draft(own, keeping_, draft.source, draft.scene)) draft.kept();
    }
    auto& library = own.part<Library>();
    resumed_ = resume_tab(own, keeping_);
    if (!resumed_) make_move(own, {opening});
    library.opening = resumed_ ? entry_for(own, opening) : library.trail.back().entry;
    if (!resumed_) offer_last_work(own, keeping_);
    settle();
}

Studio::Studio(Scene scene, SolverChoice solver, std::string source)
    : Studio(OpenScene{std::move(scene), std::move(source)}, Surroundings{solver}) {}

Workspace& Studio::workspace() { return *session_->part<Library>().trail.back().entry->workspace; }
const Workspace& Studio::workspace() const { return *session_->part<Library>().trail.back().entry->workspace; }

void Studio::open(Scene scene, std::string source) {
    make_move(*session_, {OpenScene{std::move(scene), std::move(source)}});
    settle();
}

void Studio::reopen_as(std::string opening) {
    keeping_.opening = std::move(opening);
    auto& library = session_->part<Library>();
    library.opening = library.trail.back().entry;
}

void Studio::tick(double seconds) {
    advance_time(workspace(), seconds);
    workspace().mode().advance(workspace(), seconds);
}

Needs Studio::settle() {
    while (!session_->moves.empty()) {
        for (const Move& move : std::exchange(session_->moves, {})) {
            try {
                make_move(*session_, move);
            } catch (const BadInput& bad) {
                workspace().say(in_a_sentence(bad), true);
            }
        }
    }
    Workspace& shown = workspace();
    const bool animated = shown.mode().advance(shown, 0);
    keep_up(shown);
    keep_stars(shown);
    return {animated || shown.playback().playing(), !shown.tasks().empty()};
}

void Studio::keep() {
    const auto& library = session_->part<Library>();
    const SharedEntry shown = library.trail.back().entry;
    // Keeping one may add another.
    for (const SharedEntry& entry : std::vector(library.entries)) {
        if (entry == shown || entry->work_is_due || entry->data_is_due)
            freebody::keep(*session_, *entry, !workspace().playback().playing());
    }
    write_bookmark(*session_, keeping_);
    // Moving a lab's slider is no reason for a question at the next visit. A download may never have arrived.
    const bool at_work =
        has_unsaved_work(workspace()) || !shown->work.downloads.empty() || !notes_in_words(shown->work.notes).empty();
    update_last(*session_, keeping_, at_work ? shown->id : "");
}

std::string Studio::keeping_trouble() const {
    const std::string cause = trouble_in_keeping(*session_);
    if (cause.empty()) return "";
    return "Your work cannot be kept, because " + cause + ". Before you leave, save the scene or a lab report.";
}

Frame Studio::frame() const { return drawing_of(workspace()).frame; }

std::vector<Request> Studio::take_requests() { return std::exchange(session_->requests, {}); }

void Studio::slice_ended(const std::shared_ptr<Task>& task, bool done, const std::string& trouble) {
    // Its scene may have been left while the slice ran on another thread.
    for (const SharedEntry& entry : session_->part<Library>().entries) {
        if (entry->workspace) entry->workspace->slice_ended(task, done, trouble);
    }
}

void Studio::finish_tasks() {
    while (settle().work) {
        const std::shared_ptr<Task> task = tasks().begin()->second;
        const auto [done, trouble] = run_slice(*task, [] { return true; });
        slice_ended(task, done, trouble);
    }
}

void perform(Studio& studio, std::string_view action) {
    perform(studio.workspace(), action);
    studio.settle();
}

bool set_field(Studio& studio, std::string_view panel, std::string_view field, const std::string& text) {
    const bool taken = set_field(studio.workspace(), panel, field, text);
    studio.settle();
    return taken;
}

}  // namespace freebody
