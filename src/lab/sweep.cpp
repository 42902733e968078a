#include "lab/sweep.hpp"

#include <algorithm>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {

void Sweep::vary(std::string_view parameter, std::string_view from, std::string_view to, std::string_view step) {
    const double first = in_parameter_unit(scene_, parameter, from);
    const double last = in_parameter_unit(scene_, parameter, to);
    const double stride = in_parameter_unit(scene_, parameter, step);
    if (std::any_of(axes_.begin(), axes_.end(), [&](const Axis& axis) { return axis.parameter == parameter; })) {
        throw BadInput(in_quotes(parameter) + " is varied twice");
    }
    if (stride == 0) throw BadInput("the step must not be zero");
    if (last != first && (last > first) != (stride > 0)) {
        throw BadInput("steps of " + format_rounded(stride) + " from " + format_rounded(first) + " never reach " +
                       format_rounded(last) + "; the step must be " + (stride > 0 ? "negative" : "positive"));
    }
    const Grid grid = Grid::by_step(first, last, stride);
    const double runs = static_cast<double>(runs_) * grid.size();
    if (!(runs <= max_runs)) {
        throw BadInput("that makes more than " + std::to_string(max_runs) + " runs, the limit for one sweep");
    }
    runs_ = static_cast<std::int64_t>(runs);
    axes_.push_back({std::string(parameter), grid});
}

std::vector<double> Sweep::values(std::int64_t run) const {
    std::vector<double> values(axes_.size());
    for (std::size_t i = axes_.size(); i-- > 0;) {
        const auto size = static_cast<std::int64_t>(axes_[i].values.size());
        values[i] = axes_[i].values[run % size];
        run /= size;
    }
    return values;
}

std::string Sweep::label(std::int64_t run) const {
    const std::vector<double> chosen = values(run);
    std::string label;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        label += (i == 0 ? "with " : ", ") + axes_[i].parameter + "=" + format_number(chosen[i]);
    }
    return label;
}

Problem Sweep::labelled(std::int64_t run, Problem problem) const {
    if (!axes_.empty()) problem.place = label(run) + (problem.place.empty() ? "" : ", ") + problem.place;
    return problem;
}

Setup Sweep::setup(std::int64_t run) const {
    try {
        Scene scene = scene_;
        const std::vector<double> chosen = values(run);
        for (std::size_t i = 0; i < axes_.size(); ++i) set_parameter(scene, axes_[i].parameter, chosen[i]);
        return compile_change(scene_, scene);
    } catch (const BadInput& bad) {
        std::vector<Problem> problems = bad.problems();
        for (Problem& problem : problems) problem = labelled(run, problem);
        throw BadInput(problems);
    }
}

}  // namespace freebody
