// All that a shell works with. It hands in the pointer, actions, fields and elapsed time, and shows what comes out.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "studio/bookmark.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

struct Frame;

/// What a shell knows at the start.
struct Surroundings {
    SolverChoice solver = SolverChoice::automatic;
    Keeping keeping;
    std::uint64_t seed = 0;
    std::function<std::string()> local_time;  ///< as in `Session`
    bool downloads = false;                   ///< as in `Files`
    bool reduced_motion = false;
    /// Scenes that a crash of the first release's window left. Each is told once it is kept, and may then go.
    struct Draft {
        std::string source;
        std::string scene;
        std::function<void()> kept;
    };
    std::vector<Draft> drafts;
};

/// What must follow with no further input.
struct Needs {
    bool frame = false;  ///< the picture goes on changing by itself
    bool work = false;   ///< a task is waiting for a slice
};

class Studio {
public:
    /// Opens on that scene, unless a reload has left it somewhere else. Throws BadInput if the scene does not compile.
    Studio(const OpenScene& opening, const Surroundings& surroundings);
    /// One that leaves nothing behind.
    explicit Studio(Scene scene, SolverChoice solver = SolverChoice::automatic, std::string source = "");

    Session& session() { return *session_; }
    const Session& session() const { return *session_; }

    /// The one that is shown. A reference to it lasts only until the studio next settles.
    Workspace& workspace();
    const Workspace& workspace() const;

    /// It took up where a reload had left it.
    bool resumed() const { return resumed_; }

    /// Goes there now. Throws BadInput, and nothing has changed.
    void open(Scene scene, std::string source);
    /// From now on it stands for another page, as after a link was followed within the tab.
    void reopen_as(std::string opening);

    /// That many seconds of the clock have gone by.
    void tick(double seconds);

    /// Draws the consequences of all that has happened, changes of scene and mode among them. A shell calls it after
    /// each input, and last of all after its ticks, slices and requests, since any of those may start something.
    Needs settle();

    /// Stores what has changed. A shell calls it within `keeping_delay` of any change, and at once on leaving.
    void keep();
    /// Why some work is not in storage, in a sentence or two; empty if all is.
    std::string keeping_trouble() const;

    Frame frame() const;

    std::vector<Request> take_requests();
    /// Those of the scene that is shown. Another's wait until the user comes back to it.
    const std::map<std::string, std::shared_ptr<Task>>& tasks() const { return workspace().tasks(); }
    /// A shell calls this after each slice, with what the slice threw, if anything.
    void slice_ended(const std::shared_ptr<Task>& task, bool done, const std::string& trouble = "");
    /// Runs every task to its end, here and now, and those that they start.
    void finish_tasks();

private:
    std::unique_ptr<Session> session_;
    Keeping keeping_;
    bool resumed_ = false;
};

inline constexpr int keeping_delay = 500;  ///< ms

// As for a workspace, after which the studio settles.
void perform(Studio& studio, std::string_view action);
bool set_field(Studio& studio, std::string_view panel, std::string_view field, const std::string& text);

}  // namespace freebody
