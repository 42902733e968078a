// One open scene, with all that a user has done to it and the way that it is shown.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scene/setup.hpp"
#include "workspace/mode.hpp"
#include "workspace/notebook.hpp"
#include "workspace/session.hpp"

namespace freebody {

class Document;
class Playback;
class Task;
struct Overlays;
struct Overview;
struct Viewpoint;

struct SceneChange {
    bool opened = false;                  ///< the workspace has just been made
    bool model = false;                   ///< it runs differently now; true if `opened`
    std::shared_ptr<const Setup> before;  ///< null if `opened`
    bool instead = false;                 ///< it is another scene, and no edit of the one before
};

/// A text that a field refused, kept for correction.
struct Draft {
    std::string text;
    std::string cause;
    bool typed = false;
};

/// With a first letter from a to z in upper case.
std::string capitalised(std::string text);

/// `PLACE: CAUSE`, or the cause alone.
std::string place_and_cause(const Problem& problem);

/// The first problem, with a capital and a full stop.
std::string in_a_sentence(const BadInput& bad);

class Workspace {
public:
    /// It starts paused at t = 0, and has yet to enter `mode`. The session must outlive it.
    Workspace(Session& session, Document document, const Mode& mode);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    Session& session() { return session_; }
    const Session& session() const { return session_; }

    const Mode& mode() const { return *mode_; }
    bool is_in(ModeKind kind) const { return mode_->kind() == kind; }
    /// For the studio. All else asks for a change with `go`.
    void set_mode(const Mode& mode);
    void go(Move move) { session_.moves.push_back(std::move(move)); }

    // The scene. References to these last only until it next changes.

    const Scene& scene() const;
    const Setup& setup() const { return *shared_setup(); }
    const std::shared_ptr<const Setup>& shared_setup() const;  ///< a new pointer after every change
    const Document& document() const { return *document_; }
    Document& document() { return *document_; }
    SolverChoice solver() const { return session_.solver; }

    /// Changes a copy of the scene, and takes that if it compiles: one step to undo, called `label`. Else it throws
    /// BadInput, and nothing has changed.
    void edit(const std::string& label, const std::function<void(Scene&)>& change);

    /// The same, of the user's own scene while a copy is shown.
    void edit_own(const std::string& label, const std::function<void(Scene&)>& change);

    /// All edits between these are one step.
    void begin_gesture();
    void end_gesture();
    void cancel_gesture();

    void undo();
    void redo();

    /// Shows a mode's own copy in place of the user's scene, which is kept with its history until `restore`. The graphs
    /// and instruments that are chosen on the copy are the scene's too, if it `shares_instruments`. Throws BadInput.
    void show_instead(Scene scene, bool shares_instruments = true);
    void restore();
    /// The user's own, whatever is shown.
    const Document& own_document() const { return kept_ ? *kept_ : *document_; }
    Document& own_document() { return kept_ ? *kept_ : *document_; }

    /// In the order chosen. It follows things through edits, and loses those that go.
    const std::vector<EntityId>& selection() const { return selection_; }
    void select(std::vector<EntityId> entities);

    Notebook& notebook() { return notebook_; }
    const Notebook& notebook() const { return notebook_; }
    Playback& playback() { return *playback_; }
    const Playback& playback() const { return *playback_; }
    Overview& overview() { return *overview_; }
    const Overview& overview() const { return *overview_; }
    Viewpoint& viewpoint() { return *viewpoint_; }
    const Viewpoint& viewpoint() const { return *viewpoint_; }
    Overlays& overlays() { return *overlays_; }
    const Overlays& overlays() const { return *overlays_; }
    Tools& tools() { return tools_; }
    const Tools& tools() const { return tools_; }

    /// A feature's state for this scene.
    template <class Part>
    Part& part() {
        return parts_.get<Part>();
    }
    template <class Part>
    const Part& part() const {
        return parts_.get<Part>();
    }

    // Panels.

    /// The id of the one that shows there; empty if none does. One that is not available closes its dock, but on the
    /// right gives way to the mode's first.
    std::string_view shown_in(Dock dock) const;
    bool shows(std::string_view panel) const;
    void show(std::string_view panel);
    void hide(Dock dock);

    std::map<std::string, Draft>& drafts() { return drafts_; }
    const std::map<std::string, Draft>& drafts() const { return drafts_; }

    // Talk with the shell.

    void say(std::string text, bool error = false);
    const Message& message() const { return session_.message; }

    /// Runs `work`, and says any BadInput that it throws. Gives whether all went well.
    bool attempt(const std::function<void()>& work);

    void request(Request request);

    /// In place of any task of that name.
    void start(const std::string& name, std::shared_ptr<Task> task);
    void cancel(const std::string& name) { tasks_.erase(name); }
    const std::map<std::string, std::shared_ptr<Task>>& tasks() const { return tasks_; }

    /// After each slice, with what the slice threw, if anything. A task that is not its own is passed over.
    void slice_ended(const std::shared_ptr<Task>& task, bool done, const std::string& trouble = "");

private:
    void changed(const std::shared_ptr<const Setup>& before, bool instead = false);
    void pass_on_instruments();
    std::string_view first_panel() const;

    Session& session_;
    const Mode* mode_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<Document> kept_;
    bool shares_instruments_ = true;
    std::vector<EntityId> selection_;
    Notebook notebook_;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<Overview> overview_;
    std::unique_ptr<Viewpoint> viewpoint_;
    std::unique_ptr<Overlays> overlays_;
    Tools tools_;
    Parts parts_;
    std::map<Dock, std::string_view> shown_;
    std::map<std::string, Draft> drafts_;
    std::map<std::string, std::shared_ptr<Task>> tasks_;
};

/// Only sliders, graphs, instruments and the view may be changed: this is not the editor, or it is a locked assignment.
bool is_locked(const Workspace& workspace);

/// A lab's, once it has been played to its end or the user has asked.
bool derivation_revealed(const Workspace& workspace);

/// The selected bodies, in the order chosen.
std::vector<int> selected_bodies(const Workspace& workspace);

}  // namespace freebody
