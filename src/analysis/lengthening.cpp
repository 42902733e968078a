#include "analysis/lengthening.hpp"

#include <algorithm>

#include "lab/sensing.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "workspace/measure_results.hpp"
#include "workspace/task.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::ptrdiff_t waiting_among(const std::vector<Result>& results) {
    return std::count_if(results.begin(), results.end(), [](const Result& result) {
        return result.cut_short || result.lack == Lack::never_happened || result.lack == Lack::too_few_maxima;
    });
}

/// Doubles the duration until fewer measures wait.
class Lengthen final : public Task {
public:
    Lengthen(const Workspace& workspace, bool say_if_in_vain)
        : basis_(workspace.shared_setup()),
          setup_(*basis_),
          solver_(workspace.solver()),
          say_if_in_vain_(say_if_in_vain) {
        keep_visible_measures(setup_);
    }

    bool advance(const HasTime& has_time) override {
        constexpr int max_steps = 20'000;
        constexpr double max_factor = 1e8;  // a year for the usual 5 s, and some
        while (++steps_ < max_steps) {
            if (!measuring_) measuring_.emplace(setup_, solver_);
            if (!measuring_->step()) {
                const std::ptrdiff_t waiting = waiting_among(measuring_->measured().results);
                if (measuring_->measured().failure) return true;
                helped_ = waiting < waiting_.value_or(0);
                if (helped_ || waiting == 0 || setup_.duration >= max_factor * basis_->duration) return true;
                waiting_ = waiting;
                setup_.duration = rounded_to_figures(2 * setup_.duration, 1);
                measuring_.reset();
            }
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        if (!done || workspace.shared_setup() != basis_) return;
        const std::string length = format_rounded(setup_.duration) + " s";
        if (helped_) {
            workspace.attempt([&] {
                workspace.edit("Lengthen the run", [&](Scene& scene) {
                    make_at(scene.root, {"world", "duration"}) = {setup_.duration};
                });
                workspace.say("The run now lasts " + length + ", so that the measure happens.");
            });
        } else if (say_if_in_vain_) {
            workspace.say("It did not happen in longer runs either, so the duration is as it was.");
        }
    }

private:
    std::shared_ptr<const Setup> basis_;
    Setup setup_;
    SolverChoice solver_;
    bool say_if_in_vain_;
    std::optional<Measuring> measuring_;
    std::optional<std::ptrdiff_t> waiting_;
    int steps_ = 0;
    bool helped_ = false;
};

}  // namespace

void lengthen_run(Workspace& workspace, bool say_if_in_vain) {
    if (workspace.is_in(ModeKind::editor) && !workspace.setup().assignment && !workspace.setup().puzzle)
        workspace.start("lengthen", std::make_shared<Lengthen>(workspace, say_if_in_vain));
}

std::optional<Row> lengthening_row(const Workspace& workspace) {
    if (workspace.setup().assignment || waiting_among(workspace.part<MeasureResults>().all) == 0) return std::nullopt;
    return Row{"",
               {button_field("lengthen", "Run until it happens",
                             "Lengthens the run, if a measure is waiting for something after its end",
                             [](Workspace& own) { lengthen_run(own, true); })}};
}

}  // namespace freebody
