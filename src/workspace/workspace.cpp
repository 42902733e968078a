#include "workspace/workspace.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "scene/assignment.hpp"
#include "scene/weather.hpp"
#include "workspace/document.hpp"
#include "workspace/overview.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/request.hpp"
#include "workspace/task.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

/// By its name; else, as after a rename, by its place in a list that has kept its length.
std::optional<EntityId> follow(const EntityId& entity, const Setup& before, const Setup& after) {
    const std::optional<EntityId> named = entity_named(after, name_of(before, entity));
    if (named && named->type == entity.type) return named;
    if (count_of(before, entity.type) == count_of(after, entity.type)) return entity;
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

Workspace::Workspace(Session& session, Document document, const Mode& mode)
    : session_(session),
      mode_(&mode),
      document_(std::make_unique<Document>(std::move(document))),
      playback_(std::make_unique<Playback>(setup(), session.solver)),
      overview_(std::make_unique<Overview>()),
      viewpoint_(std::make_unique<Viewpoint>()),
      overlays_(std::make_unique<Overlays>()) {
    changed(nullptr);
}

Workspace::~Workspace() = default;

const Scene& Workspace::scene() const { return document_->scene(); }
const std::shared_ptr<const Setup>& Workspace::shared_setup() const { return document_->setup(); }

void Workspace::set_mode(const Mode& mode) {
    if (&mode != mode_) mode_->leave(*this);
    mode_ = &mode;
    if (const std::string_view first = first_panel(); !first.empty()) show(first);
    mode.enter(*this);
}

void Workspace::changed(const std::shared_ptr<const Setup>& before, bool instead) {
    std::vector<EntityId> kept;
    std::set<std::pair<EntityType, int>> seen;
    for (const EntityId& entity : selection_) {
        const std::optional<EntityId> same = follow(entity, *before, setup());
        if (same && seen.insert({same->type, same->index}).second) kept.push_back(*same);
    }
    const bool lost = kept.size() != selection_.size();
    selection_ = std::move(kept);
    if (lost) drafts_.clear();
    const SceneChange change{!before, !before || !run_alike(*before, setup()), before, instead};
    update_playback(*this, change);
    session_.features.scene_changed(*this, change);
    if (lost) session_.features.selection_changed(*this);
}

void Workspace::edit(const std::string& label, const std::function<void(Scene&)>& change) {
    Scene next = scene();
    change(next);
    const std::shared_ptr<const Setup> before = shared_setup();
    if (!document_->change(std::move(next), label)) return;
    pass_on_instruments();
    changed(before);
}

void Workspace::edit_own(const std::string& label, const std::function<void(Scene&)>& change) {
    if (!kept_) return edit(label, change);
    Scene next = kept_->scene();
    change(next);
    kept_->change(std::move(next), label);
}

void Workspace::begin_gesture() { document_->begin_gesture(); }

void Workspace::end_gesture() {
    document_->end_gesture();
    pass_on_instruments();
    settle_playback(*this);
    session_.features.gesture_ended(*this);
}

void Workspace::cancel_gesture() {
    const std::shared_ptr<const Setup> before = shared_setup();
    if (document_->cancel_gesture()) changed(before);
    end_gesture();
}

void Workspace::undo() {
    if (!document_->can_undo()) return;
    const std::shared_ptr<const Setup> before = shared_setup();
    document_->undo();
    drafts_.clear();
    pass_on_instruments();
    changed(before);
}

void Workspace::redo() {
    if (!document_->can_redo()) return;
    const std::shared_ptr<const Setup> before = shared_setup();
    document_->redo();
    drafts_.clear();
    pass_on_instruments();
    changed(before);
}

void Workspace::pass_on_instruments() {
    if (!kept_ || !shares_instruments_ || document_->in_gesture()) return;
    Scene own = kept_->scene();
    for (const char* key : {"graphs", "instruments"}) {
        const Value* chosen = scene().root.find(key);
        chosen != nullptr ? void(own.root.set(key, *chosen)) : own.root.erase(key);
    }
    kept_->change(std::move(own), "Change the instruments");
}

void Workspace::show_instead(Scene scene, bool shares_instruments) {
    shares_instruments_ = shares_instruments;
    const std::shared_ptr<const Setup> before = shared_setup();
    auto next = std::make_unique<Document>(std::move(scene), document_->source());
    if (document_->in_gesture()) next->begin_gesture();
    if (!kept_) kept_ = std::move(document_);
    document_ = std::move(next);
    changed(before, true);
}

void Workspace::restore() {
    if (!kept_) return;
    const std::shared_ptr<const Setup> before = shared_setup();
    document_ = std::move(kept_);
    changed(before);
}

bool is_locked(const Workspace& workspace) {
    return !workspace.is_in(ModeKind::editor) || is_locked(workspace.setup());
}

bool derivation_revealed(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    return !setup.assignment && (workspace.notebook().revealed || workspace.playback().furthest() >= setup.duration);
}

std::vector<int> selected_bodies(const Workspace& workspace) {
    std::vector<int> bodies;
    for (const EntityId& entity : workspace.selection()) {
        if (entity.type == EntityType::body) bodies.push_back(entity.index);
    }
    return bodies;
}

void Workspace::select(std::vector<EntityId> entities) {
    tools_.just_typed = false;
    if (entities == selection_) return;
    selection_ = std::move(entities);
    std::erase_if(drafts_, [](const auto& draft) { return draft.first.starts_with("properties/"); });
    session_.features.selection_changed(*this);
}

std::string_view Workspace::shown_in(Dock dock) const {
    const auto found = shown_.find(dock);
    if (found == shown_.end()) return "";
    if (is_available(*this, panel_called(*this, found->second))) return found->second;
    return dock == Dock::right ? first_panel() : "";
}

std::string_view Workspace::first_panel() const {
    for (const std::string_view id : mode_->layout().panels) {
        const PanelInfo& info = panel_called(*this, id);
        if (info.dock == Dock::right && is_available(*this, info)) return info.id;
    }
    return "";
}

bool Workspace::shows(std::string_view panel) const { return shown_in(panel_called(*this, panel).dock) == panel; }

void Workspace::show(std::string_view panel) {
    const PanelInfo& info = panel_called(*this, panel);
    shown_[info.dock] = info.id;
}

void Workspace::hide(Dock dock) { shown_.erase(dock); }

void Workspace::say(std::string text, bool error) {
    session_.message = {std::move(text), error, session_.message.serial + 1};
}

bool Workspace::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const BadInput& bad) {
        say(in_a_sentence(bad), true);
        return false;
    }
}

void Workspace::request(Request request) { session_.requests.push_back(std::move(request)); }
void Workspace::start(const std::string& name, std::shared_ptr<Task> task) { tasks_[name] = std::move(task); }

void Workspace::slice_ended(const std::shared_ptr<Task>& task, bool done, const std::string& trouble) {
    const auto found =
        std::find_if(tasks_.begin(), tasks_.end(), [&](const auto& entry) { return entry.second == task; });
    if (found == tasks_.end()) return;
    const std::shared_ptr<Task> held = found->second;  // `task` may be the map's own
    if (done || !trouble.empty()) tasks_.erase(found);
    if (!trouble.empty()) return say(trouble, true);
    attempt([&] { held->deliver(*this, done); });
}

}  // namespace freebody
