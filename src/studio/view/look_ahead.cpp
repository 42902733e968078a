#include "studio/view/look_ahead.hpp"

#include <utility>

#include "studio/document.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "studio/task.hpp"
#include "studio/view/overview.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

constexpr const char* task_name = "preview";

class LookAhead final : public Task {
public:
    explicit LookAhead(const Studio& studio) : setup_(studio.shared_setup()), previewer_(*setup_, studio.solver()) {}

    bool advance(const HasTime& has_time) override {
        while (previewer_.advance()) {
            if (!has_time()) return false;
        }
        overview_ = overview_of(*setup_, previewer_.preview());
        return true;
    }

    void deliver(Studio& studio, bool done) override {
        if (!done) return;
        const bool first = studio.overview().standing == Overview::Standing::guessed;
        studio.overview() = std::move(overview_);
        // Rain and snow are to be seen at their own speeds.
        studio.playback().set_pace(setup_->weather ? 1 : studio.overview().pace);
        studio.playback().foresee(previewer_.chronicle());
        overview_changed(studio, first);
    }

private:
    std::shared_ptr<const Setup> setup_;
    Previewer previewer_;
    Overview overview_;
};

Overview guessed_overview(const Studio& studio) {
    Overview overview = overview_of(studio.setup(), Previewer(studio.setup(), studio.solver()).preview());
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

void update_overview(Studio& studio, const SceneChange& change) {
    const Setup& setup = studio.setup();
    if (change.opened) {
        studio.parts().overview = std::make_shared<Overview>(guessed_overview(studio));
    } else if (change.model || setup.duration != change.before->duration) {
        Overview& overview = studio.overview();
        refit(overview, *change.before->model, *setup.model);
        if (overview.standing == Overview::Standing::current) overview.standing = Overview::Standing::stale;
    } else {
        return;
    }
    studio.cancel(task_name);
    if (!studio.document().in_gesture()) settle_overview(studio);
}

void settle_overview(Studio& studio) {
    if (studio.overview().standing == Overview::Standing::current || studio.tasks().contains(task_name)) return;
    studio.start(task_name, std::make_shared<LookAhead>(studio));
}

}  // namespace freebody
