#include "studio/studio.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "scene/assignment.hpp"
#include "scene/weather.hpp"
#include "studio/analysis/graphs.hpp"
#include "studio/document.hpp"
#include "studio/panel.hpp"
#include "studio/playing/playback.hpp"
#include "studio/request.hpp"
#include "studio/task.hpp"
#include "studio/view/look_ahead.hpp"

namespace freebody {
namespace {

/// By its name; else, as after a rename, by its place in a list that has kept its length.
std::optional<Thing> follow(const Thing& thing, const Setup& before, const Setup& after) {
    const std::optional<Thing> named = thing_named(after, name_of(before, thing));
    if (named && named->sort == thing.sort) return named;
    if (count_of(before, thing.sort) == count_of(after, thing.sort)) return thing;
    return std::nullopt;
}

bool run_alike(const Setup& a, const Setup& b) {
    return *a.model == *b.model && (a.weather && b.weather ? *a.weather == *b.weather : a.weather == b.weather);
}

}  // namespace

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string place_and_cause(const Problem& problem) {
    return problem.place.empty() ? problem.cause : problem.place + ": " + problem.cause;
}

std::string in_a_sentence(const BadInput& bad) {
    if (bad.problems().empty()) return "That cannot be used.";
    const std::string text = capitalised(place_and_cause(bad.problems().front()));
    return text.ends_with('?') || text.ends_with('.') ? text : text + ".";
}

Studio::Studio(Scene scene, SolverChoice solver, std::string source)
    : document_(std::make_unique<Document>(std::move(scene), std::move(source))), solver_(solver) {
    make_parts(*this);
    changed(nullptr, true);
}

Studio::Studio(Studio&& other) noexcept = default;
Studio& Studio::operator=(Studio&& other) noexcept = default;
Studio::~Studio() = default;

const Scene& Studio::scene() const { return document_->scene(); }
const std::shared_ptr<const Setup>& Studio::shared_setup() const { return document_->setup(); }

void Studio::changed(const std::shared_ptr<const Setup>& before, bool opened) {
    std::vector<Thing> kept;
    std::set<std::pair<Thing::Sort, int>> seen;
    for (const Thing& thing : selection_) {
        const std::optional<Thing> same = opened ? std::nullopt : follow(thing, *before, setup());
        if (same && seen.insert({same->sort, same->index}).second) kept.push_back(*same);
    }
    const bool lost = kept.size() != selection_.size();
    selection_ = std::move(kept);
    if (opened || lost) drafts_.clear();
    tell_parts(*this, {opened, opened || !run_alike(*before, setup()), before});
    if (lost) tell_parts_of_selection(*this);
}

void Studio::edit(const std::string& label, const std::function<void(Scene&)>& change) {
    Scene next = scene();
    change(next);
    const std::shared_ptr<const Setup> before = shared_setup();
    if (document_->change(std::move(next), label)) changed(before, false);
}

void Studio::begin_gesture() { document_->begin_gesture(); }

void Studio::end_gesture() {
    document_->end_gesture();
    settle_playback(*this);
    settle_overview(*this);
    settle_graphs(*this);
}

void Studio::cancel_gesture() {
    const std::shared_ptr<const Setup> before = shared_setup();
    if (document_->cancel_gesture()) changed(before, false);
    end_gesture();
}

void Studio::undo() {
    if (!document_->can_undo()) return;
    const std::shared_ptr<const Setup> before = shared_setup();
    document_->undo();
    drafts_.clear();
    changed(before, false);
}

void Studio::redo() {
    if (!document_->can_redo()) return;
    const std::shared_ptr<const Setup> before = shared_setup();
    document_->redo();
    drafts_.clear();
    changed(before, false);
}

void Studio::open(Scene scene, std::string source) {
    const std::shared_ptr<const Setup> before = shared_setup();
    *document_ = Document(std::move(scene), std::move(source));
    kept_.reset();
    changed(before, true);
}

void Studio::show_instead(Scene scene, bool afresh) {
    const std::shared_ptr<const Setup> before = shared_setup();
    auto next = std::make_unique<Document>(std::move(scene), document_->source());
    if (document_->in_gesture()) next->begin_gesture();
    if (!kept_) kept_ = std::move(document_);
    document_ = std::move(next);
    changed(before, afresh);
}

void Studio::restore() {
    if (!kept_) return;
    const std::shared_ptr<const Setup> before = shared_setup();
    document_ = std::move(kept_);
    changed(before, false);
}

bool is_locked(const Studio& studio) { return studio.is_showing_another() || is_locked(studio.setup()); }

void Studio::select(std::vector<Thing> things) {
    if (things == selection_) return;
    selection_ = std::move(things);
    std::erase_if(drafts_, [](const auto& draft) { return draft.first.starts_with("properties/"); });
    tell_parts_of_selection(*this);
}

std::string_view Studio::shown_in(Dock dock) const {
    const auto found = shown_.find(dock);
    if (found == shown_.end()) return "";
    if (is_available(*this, panel_called(found->second))) return found->second;
    if (dock != Dock::right) return "";
    return is_available(*this, panel_called("scene"))    ? "scene"
           : is_available(*this, panel_called("island")) ? "island"
                                                         : "level";
}

bool Studio::shows(std::string_view panel) const { return shown_in(panel_called(panel).dock) == panel; }

void Studio::show(std::string_view panel) {
    const PanelInfo& info = panel_called(panel);
    shown_[info.dock] = info.id;
}

void Studio::hide(Dock dock) { shown_.erase(dock); }

void Studio::say(std::string text, bool error) { message_ = {std::move(text), error, message_.serial + 1}; }

bool Studio::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const BadInput& bad) {
        say(in_a_sentence(bad), true);
        return false;
    }
}

void Studio::request(Request request) { requests_.push_back(std::move(request)); }
std::vector<Request> Studio::take_requests() { return std::exchange(requests_, {}); }

void Studio::start(const std::string& name, std::shared_ptr<Task> task) { tasks_[name] = std::move(task); }

SliceEnd run_slice(Task& task, const HasTime& has_time) {
    try {
        return {task.advance(has_time), ""};
    } catch (const BadInput& bad) {
        return {true, in_a_sentence(bad)};
    } catch (const std::exception& error) {
        return {true, error.what()};
    }
}

void Studio::slice_ended(const std::shared_ptr<Task>& task, bool done, const std::string& trouble) {
    const auto found =
        std::find_if(tasks_.begin(), tasks_.end(), [&](const auto& entry) { return entry.second == task; });
    if (found == tasks_.end()) return;
    const std::shared_ptr<Task> held = found->second;  // `task` may be the map's own
    if (done || !trouble.empty()) tasks_.erase(found);
    if (!trouble.empty()) return say(trouble, true);
    attempt([&] { held->deliver(*this, done); });
}

void Studio::finish_tasks() {
    while (!tasks_.empty()) {
        const std::shared_ptr<Task> task = tasks_.begin()->second;
        const auto [done, trouble] = run_slice(*task, [] { return true; });
        slice_ended(task, done, trouble);
    }
}

}  // namespace freebody
