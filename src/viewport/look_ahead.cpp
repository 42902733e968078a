#include "viewport/look_ahead.hpp"

#include <utility>

#include "viewport/framing.hpp"
#include "viewport/staging.hpp"
#include "workspace/document.hpp"
#include "workspace/playback.hpp"
#include "workspace/task.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* task_name = "preview";

class LookAhead final : public Task {
public:
    explicit LookAhead(const Workspace& workspace)
        : setup_(workspace.shared_setup()), previewer_(*setup_, workspace.solver()) {}

    bool advance(const HasTime& has_time) override {
        while (previewer_.advance()) {
            if (!has_time()) return false;
        }
        overview_ = overview_of(*setup_, previewer_.preview());
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        if (!done) return;
        const bool first = workspace.overview().standing == Overview::Standing::guessed;
        workspace.overview() = std::move(overview_);
        // Rain and snow are to be seen at their own speeds.
        workspace.playback().set_pace(setup_->weather ? 1 : workspace.overview().pace);
        workspace.playback().foresee(previewer_.chronicle());
        overview_changed(workspace, first);
    }

private:
    std::shared_ptr<const Setup> setup_;
    Previewer previewer_;
    Overview overview_;
};

Overview guessed_overview(const Workspace& workspace) {
    Overview overview = overview_of(workspace.setup(), Previewer(workspace.setup(), workspace.solver()).preview());
    overview.standing = Overview::Standing::guessed;
    return overview;
}

/// Each body takes its travel along with it.
void refit(Overview& overview, const Model& before, const Model& after) {
    overview.peak_forces.resize(after.effectors.size());
    const bool same_bodies = before.bodies.size() == after.bodies.size();
    overview.travels.resize(after.bodies.size());
    for (std::size_t i = 0; i < after.bodies.size(); ++i) {
        const Vec3& place = after.bodies[i].pose.position;
        Extent& travel = overview.travels[i];
        const Vec3 shift = same_bodies ? place - before.bodies[i].pose.position : Vec3{};
        travel = same_bodies ? Extent{travel.low + shift, travel.high + shift} : Extent{place, place};
    }
}

}  // namespace

void update_overview(Workspace& workspace, const SceneChange& change) {
    const Setup& setup = workspace.setup();
    if (change.opened) {
        workspace.overview() = guessed_overview(workspace);
    } else if (change.model || setup.duration != change.before->duration) {
        Overview& overview = workspace.overview();
        refit(overview, *change.before->model, *setup.model);
        if (overview.standing == Overview::Standing::current) overview.standing = Overview::Standing::stale;
    } else {
        return;
    }
    workspace.cancel(task_name);
    if (!workspace.document().in_gesture()) settle_overview(workspace);
}

void look_afresh(Workspace& workspace) {
    workspace.overview() = guessed_overview(workspace);
    workspace.cancel(task_name);
    settle_overview(workspace);
    reset_view(workspace);
}

void settle_overview(Workspace& workspace) {
    if (workspace.overview().standing == Overview::Standing::current || workspace.tasks().contains(task_name)) return;
    workspace.start(task_name, std::make_shared<LookAhead>(workspace));
}

}  // namespace freebody
