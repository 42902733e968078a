// All that a user works with. A shell hands in the pointer, actions, fields and elapsed time, and shows what comes out.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "physics/report.hpp"
#include "scene/setup.hpp"

namespace freebody {

class Document;
class Task;
struct Frame;
struct Request;
enum class Dock : std::uint8_t;

// The studio's parts, each in a header of its own. `parts.cpp` makes them and tells them of changes.
class Playback;
struct Analysis;
struct Classroom;
struct Files;
struct Gallery;
struct Game;
struct Graphs;
struct Instruments;
struct Overlays;
struct Overview;
struct Tools;
struct Viewpoint;
struct Visit;

struct Parts {
    std::shared_ptr<Overview> overview;
    std::shared_ptr<Playback> playback;
    std::shared_ptr<Viewpoint> viewpoint;
    std::shared_ptr<Overlays> overlays;
    std::shared_ptr<Tools> tools;
    std::shared_ptr<Instruments> instruments;
    std::shared_ptr<Graphs> graphs;
    std::shared_ptr<Analysis> analysis;
    std::shared_ptr<Gallery> gallery;
    std::shared_ptr<Classroom> classroom;
    std::shared_ptr<Files> files;
    std::shared_ptr<Game> game;
    std::shared_ptr<Visit> visit;
};

struct SceneChange {
    bool opened = false;                  ///< another scene altogether, or the first
    bool model = false;                   ///< it runs differently now; true if `opened`
    std::shared_ptr<const Setup> before;  ///< null for the first
};

/// A text that a field refused, kept for correction.
struct Draft {
    std::string text;
    std::string cause;
    bool typed = false;
};

/// A remark to show for a while.
struct Message {
    std::string text;
    bool error = false;
    int serial = 0;  ///< differs for each, so that the same words twice are seen twice
};

/// With a first letter from a to z in upper case.
std::string capitalised(std::string text);

/// `PLACE: CAUSE`, or the cause alone.
std::string place_and_cause(const Problem& problem);

/// The first problem, with a capital and a full stop.
std::string in_a_sentence(const BadInput& bad);

class Studio {
public:
    /// It starts paused at t = 0. Throws BadInput if the scene does not compile.
    explicit Studio(Scene scene, SolverChoice solver = SolverChoice::automatic, std::string source = "");
    Studio(Studio&& other) noexcept;
    Studio& operator=(Studio&& other) noexcept;
    ~Studio();

    // The scene. References to these last only until it next changes.

    const Scene& scene() const;
    const Setup& setup() const { return *shared_setup(); }
    const std::shared_ptr<const Setup>& shared_setup() const;  ///< a new pointer after every change
    const Document& document() const { return *document_; }
    Document& document() { return *document_; }
    SolverChoice solver() const { return solver_; }

    /// Changes a copy of the scene, and takes that if it compiles: one step to undo, called `label`. Else it throws
    /// BadInput, and nothing has changed.
    void edit(const std::string& label, const std::function<void(Scene&)>& change);

    /// All edits between these are one step.
    void begin_gesture();
    void end_gesture();
    void cancel_gesture();

    void undo();
    void redo();

    /// Puts another scene in its place, with no way back and no question: users' actions go through `files.hpp`.
    /// Throws BadInput, and nothing has changed.
    void open(Scene scene, std::string source);

    /// Shows a scene in place of the user's, which is kept with its history until `restore`. Throws BadInput.
    /// `afresh`, the parts take it for another scene altogether.
    void show_instead(Scene scene, bool afresh = false);
    void restore();
    bool is_showing_another() const { return kept_ != nullptr; }

    /// The user's own, whatever is shown.
    const Document& own_document() const { return kept_ ? *kept_ : *document_; }
    Document& own_document() { return kept_ ? *kept_ : *document_; }

    /// In the order chosen. It follows things through edits, and loses those that go.
    const std::vector<Thing>& selection() const { return selection_; }
    void select(std::vector<Thing> things);

    Parts& parts() { return parts_; }
    Overview& overview() { return *parts_.overview; }
    const Overview& overview() const { return *parts_.overview; }
    Playback& playback() { return *parts_.playback; }
    const Playback& playback() const { return *parts_.playback; }
    Viewpoint& viewpoint() { return *parts_.viewpoint; }
    const Viewpoint& viewpoint() const { return *parts_.viewpoint; }
    Overlays& overlays() { return *parts_.overlays; }
    const Overlays& overlays() const { return *parts_.overlays; }
    Tools& tools() { return *parts_.tools; }
    const Tools& tools() const { return *parts_.tools; }
    Instruments& instruments() { return *parts_.instruments; }
    const Instruments& instruments() const { return *parts_.instruments; }
    Graphs& graphs() { return *parts_.graphs; }
    const Graphs& graphs() const { return *parts_.graphs; }
    Analysis& analysis() { return *parts_.analysis; }
    const Analysis& analysis() const { return *parts_.analysis; }
    Gallery& gallery() { return *parts_.gallery; }
    const Gallery& gallery() const { return *parts_.gallery; }
    Classroom& classroom() { return *parts_.classroom; }
    const Classroom& classroom() const { return *parts_.classroom; }
    Game& game() { return *parts_.game; }
    const Game& game() const { return *parts_.game; }
    Visit& visit() { return *parts_.visit; }
    const Visit& visit() const { return *parts_.visit; }
    Files& files() { return *parts_.files; }
    const Files& files() const { return *parts_.files; }

    /// The viewport's picture.
    Frame frame() const;

    // Panels.

    /// The id of the one that shows there; empty if none does. One that is not available closes its dock, but on the
    /// right gives way to another.
    std::string_view shown_in(Dock dock) const;
    bool shows(std::string_view panel) const;
    void show(std::string_view panel);
    void hide(Dock dock);

    std::map<std::string, Draft>& drafts() { return drafts_; }
    const std::map<std::string, Draft>& drafts() const { return drafts_; }

    // Talk with the shell.

    void say(std::string text, bool error = false);
    const Message& message() const { return message_; }

    /// Runs `work`, and says any BadInput that it throws. Gives whether all went well.
    bool attempt(const std::function<void()>& work);

    void request(Request request);
    std::vector<Request> take_requests();

    /// In place of any task of that name.
    void start(const std::string& name, std::shared_ptr<Task> task);
    void cancel(const std::string& name) { tasks_.erase(name); }
    const std::map<std::string, std::shared_ptr<Task>>& tasks() const { return tasks_; }

    /// A shell calls this after each slice, with what the slice threw, if anything.
    void slice_ended(const std::shared_ptr<Task>& task, bool done, const std::string& trouble = "");

    /// Runs every task to its end, here and now, and those that they start.
    void finish_tasks();

private:
    void changed(const std::shared_ptr<const Setup>& before, bool opened);

    std::unique_ptr<Document> document_;
    std::unique_ptr<Document> kept_;
    SolverChoice solver_;
    std::vector<Thing> selection_;
    Parts parts_;
    std::map<Dock, std::string_view> shown_;
    std::map<std::string, Draft> drafts_;
    Message message_;
    std::vector<Request> requests_;
    std::map<std::string, std::shared_ptr<Task>> tasks_;
};

/// Nothing may be built or changed: this is a locked assignment, a level that is being played, or a visit.
bool is_locked(const Studio& studio);

// In parts.cpp.
void make_parts(Studio& studio);
void tell_parts(Studio& studio, const SceneChange& change);
void tell_parts_of_selection(Studio& studio);

}  // namespace freebody
