#include "workspace/measure_results.hpp"

#include <utility>

#include "lab/sensing.hpp"
#include "workspace/task.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* results_task = "measures";

class FindResults final : public Task {
public:
    FindResults(Setup setup, SolverChoice solver) : setup_(std::move(setup)), solver_(solver) {}

    bool advance(const HasTime& has_time) override {
        if (!measuring_) measuring_.emplace(setup_, solver_);
        while (measuring_->step()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        if (!done) return;
        std::vector<Result> results = measuring_->measured().results;
        sense_results(setup_, results);
        workspace.part<MeasureResults>() = {setup_.measures, std::move(results)};
    }

private:
    Setup setup_;
    SolverChoice solver_;
    std::optional<Measuring> measuring_;
};

}  // namespace

void update_results(Workspace& workspace, const SceneChange& change) {
    const Setup& now = workspace.setup();
    if (!change.model && change.before->measures == now.measures && change.before->duration == now.duration) return;
    workspace.part<MeasureResults>() = {};
    workspace.cancel(results_task);
    if (now.measures.empty() || (now.puzzle && !now.lesson)) return;
    Setup setup = now;
    keep_visible_measures(setup);
    workspace.part<MeasureResults>().measures = setup.measures;
    workspace.start(results_task, std::make_shared<FindResults>(std::move(setup), workspace.solver()));
}

}  // namespace freebody
