// What all of a studio's workspaces share: the user's settings, the talk with the shell, and where to go next.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "physics/report.hpp"
#include "scene/scene.hpp"
#include "workspace/actions.hpp"
#include "workspace/files.hpp"
#include "workspace/panel.hpp"
#include "workspace/parts.hpp"
#include "workspace/request.hpp"
#include "workspace/storage.hpp"

namespace freebody {

struct SceneChange;

/// All that is built on this layer, as the studio has put it together.
struct Features {
    std::span<const ActionInfo> actions;
    std::span<const PanelInfo> panels;
    void (*scene_changed)(Workspace&, const SceneChange&) = nullptr;
    void (*run_changed)(Workspace&) = nullptr;  ///< by a grab, a reset or a longer duration
    void (*gesture_ended)(Workspace&) = nullptr;
    void (*selection_changed)(Workspace&) = nullptr;
};

/// Goes to a scene, with whatever work the user has done on it before.
struct OpenScene {
    Scene scene;
    std::string source;            ///< its path or built-in id; empty for one that is new
    std::optional<ModeKind> mode;  ///< by default, the one that suits it
    Sequel then;                   ///< may be empty
    bool from_file = false;        ///< the user chose it, and so wants that version of it
};

struct EnterMode {
    ModeKind mode;
};

struct GoBack {};

/// Takes up work that was kept, by its id.
struct ResumeWork {
    std::string id;
};

/// Forgets the work of that id.
struct DiscardWork {
    std::string id;
};

/// Goes on with an assignment as another student, each of whom has work of their own. An empty name is nobody's.
struct ChangeStudent {
    std::string name;
};

/// Only the studio makes one, and only once whatever asked for it has returned.
struct Move {
    std::variant<OpenScene, EnterMode, GoBack, ResumeWork, DiscardWork, ChangeStudent> what;
};

/// A remark to show for a while.
struct Message {
    std::string text;
    bool error = false;
    int serial = 0;  ///< differs for each, so that the same words twice are seen twice
};

struct Session {
    const Features& features;
    SolverChoice solver = SolverChoice::automatic;
    std::shared_ptr<Storage> storage = std::make_shared<MemoryStorage>();
    Files files;
    std::uint64_t seed = 0;                   ///< a shell gives a random one
    std::function<std::string()> local_time;  ///< the shell's, as `2031-05-17 14:05`; empty if it has no clock

    bool dark = false;
    bool muted = false;
    bool reduced_motion = false;
    bool by_finger = false;  ///< the latest pointer was one

    Message message;
    std::vector<Request> requests;
    std::vector<Move> moves;

    Parts parts;

    template <class Part>
    Part& part() const {
        return parts.get<Part>();
    }
};

}  // namespace freebody
