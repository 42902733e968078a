#include "quiz/ghost.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lab/run.hpp"
#include "quiz/grading.hpp"
#include "quiz/sketches.hpp"
#include "scene/measure_formula.hpp"
#include "scene/reading_table.hpp"

namespace freebody {
namespace {

constexpr int ghost_samples = 480;

std::vector<int> moving_bodies(const Model& model) {
    constexpr std::size_t max = 8;
    std::vector<int> bodies;
    for (int i = 0; i < std::ssize(model.bodies) && bodies.size() < max; ++i) {
        if (can_move(model.bodies[i])) bodies.push_back(i);
    }
    return bodies;
}

/// The scene's own motion, `pace` times as fast.
Ghost recorded(const Setup& setup, std::vector<int> bodies, double duration, double pace = 1) {
    Ghost ghost{duration, std::move(bodies)};
    ghost.poses.resize(ghost.bodies.size());
    Run run(script_of(setup, SolverChoice::automatic));
    for (int i = 0; i <= ghost_samples; ++i) {
        run.play_to(std::min(pace * duration * i / ghost_samples, setup.duration));
        for (std::size_t n = 0; n < ghost.bodies.size(); ++n)
            ghost.poses[n].push_back(run.snapshot(Detail::motion).bodies[ghost.bodies[n]].pose);
    }
    return ghost;
}

/// With all that the forces add to its steady motion along an axis, or all of its displacement, `ratio` times as large.
Ghost magnified(const Setup& setup, const Reading& reading, double ratio) {
    Ghost ghost = recorded(setup, {reading.subject}, setup.duration);
    const Body& body = setup.model->bodies[reading.subject];
    for (int i = 0; i <= ghost_samples; ++i) {
        const Vec3 steady =
            body.pose.position +
            (reading.quantity == Quantity::acceleration ? setup.duration * i / ghost_samples : 0) * body.velocity;
        Vec3& place = ghost.poses[0][i].position;
        for (int axis = 0; axis < 3; ++axis) {
            if (reading.quantity != Quantity::position || axis == reading.axis)
                place[axis] = steady[axis] + ratio * (place[axis] - steady[axis]);
        }
    }
    return ghost;
}

std::optional<Ghost> ghost_of_measure(const Setup& setup, const Measure& measure, double given, double truth) {
    const double ratio = given / truth;
    if (!std::isfinite(ratio) || measure.formula.readings.empty()) return std::nullopt;
    const Reading& reading = measure.formula.readings[0];
    const bool is_time =
        measure.form == MeasureForm::period || (reading.quantity == Quantity::time && measure.unit == "s");
    const bool is_rate = measure.form == MeasureForm::frequency || measure.unit == "m/s" || measure.unit == "rad/s";
    if ((is_time || is_rate) && ratio > 0)
        return recorded(setup, moving_bodies(*setup.model), setup.duration, is_time ? 1 / ratio : ratio);
    if (is_time || row_of(reading.quantity).of != ReadingRow::Of::body) return std::nullopt;
    if (reading.quantity == Quantity::position && measure.unit == "m") {
        const double start = measure.formula == formula_of(reading)
                                 ? setup.model->bodies[reading.subject].pose.position[reading.axis]
                                 : 0;
        return are_alike(truth, start) ? std::nullopt
                                       : std::optional(magnified(setup, reading, (given - start) / (truth - start)));
    }
    const bool moves = reading.quantity == Quantity::acceleration || reading.quantity == Quantity::velocity ||
                       reading.quantity == Quantity::distance;
    return moves ? std::optional(magnified(setup, reading, ratio)) : std::nullopt;
}

std::optional<Ghost> ghost_of_value(const Question& question, const AnswerKey& key, double given) {
    const Setup setup = compile(key.scene);
    if (question.solve && question.answer == question.solve->parameter) {
        const Parameter& parameter = *find_parameter(setup, question.answer);
        Scene own = key.scene;
        force_parameter(own, parameter, from_si(given, unit_called(parameter.unit)));
        Setup other = compile(own);
        other.duration = setup.duration;
        return recorded(other, moving_bodies(*other.model), setup.duration);
    }
    const MeasureFormula formula = parse_measure_formula(*setup.vocabulary, setup.measures, question.answer);
    for (const Measure& measure : setup.measures) {
        if (formula.measures != std::vector{measure.name} || formula.unit != measure.unit) continue;
        const double own = MeasuredScene(key.scene).value_of(measure.name);
        // A sign or a size may have been taken of it.
        if (are_alike(std::abs(own), std::abs(key.value)) || question.kind == QuestionKind::factor)
            return ghost_of_measure(setup, measure, given / key.value * own, own);
    }
    return std::nullopt;
}

/// It follows the sketch, drawn to the true graph's scale.
std::optional<Ghost> ghost_of_sketch(const Question& question, const AnswerKey& key, const std::vector<double>& drawn) {
    const Setup setup = compile(key.scene);
    const Formula formula = parse_column(setup, question.reading);
    if (formula.readings.size() != 1 || formula.expr != formula_of(formula.readings[0]).expr) return std::nullopt;
    const Reading& reading = formula.readings[0];
    if (reading.quantity < Quantity::position || reading.quantity > Quantity::acceleration || reading.axis == no_axis)
        return std::nullopt;
    const double size = std::accumulate(drawn.begin(), drawn.end(), 0.3,
                                        [](double most, double each) { return std::max(most, std::abs(each)); });
    Ghost ghost = recorded(setup, {reading.subject}, key.time);
    const Body& body = setup.model->bodies[reading.subject];
    const double step = key.time / ghost_samples;
    double place = body.pose.position[reading.axis];
    double velocity = body.velocity[reading.axis];
    for (int i = 0; i <= ghost_samples; ++i) {
        const double value = key.scale / size * graph_at(drawn, static_cast<double>(i) / ghost_samples);
        if (reading.quantity == Quantity::position) place = value;
        ghost.poses[0][i].position[reading.axis] = place;
        velocity = reading.quantity == Quantity::velocity ? value : velocity + value * step;
        place += velocity * step;
    }
    return ghost;
}

/// It goes as the arrows' sum would take it, with the longest standing for the largest true force.
Ghost ghost_of_arrows(const Question& question, const AnswerKey& key, const std::vector<ForceArrow>& arrows) {
    const Setup setup = compile(key.scene);
    const auto longest = [](const std::vector<ForceArrow>& all) {
        return std::max_element(all.begin(), all.end(),
                                [](const ForceArrow& a, const ForceArrow& b) { return a.size < b.size; })
            ->size;
    };
    Vec3 net;
    for (const ForceArrow& arrow : arrows)
        net += arrow.size / longest(arrows) * longest(key.arrows) *
               Vec3{std::cos(arrow.angle * pi / 180), std::sin(arrow.angle * pi / 180), 0};
    Ghost ghost = recorded(setup, {question.body}, setup.duration);
    Run run(script_of(setup, SolverChoice::automatic));
    run.play_to(key.time);
    const BodyState from = run.snapshot().bodies[question.body];
    for (int i = 0; i <= ghost_samples; ++i) {
        const double since = setup.duration * i / ghost_samples - key.time;
        if (since > 0)
            ghost.poses[0][i] = {from.pose.position + since * from.velocity +
                                     since * since / 2 / setup.model->bodies[question.body].mass * net,
                                 from.pose.rotation};
    }
    return ghost;
}

}  // namespace

std::optional<Ghost> ghost_for(const Paper& paper, const Question& question, const AnswerKey& key,
                               std::string_view answer) {
    try {
        if (question.kind == QuestionKind::sketch) return ghost_of_sketch(question, key, drawn_graph(answer));
        const bool has_arrows = question.kind == QuestionKind::forces && !arrows_in(answer).empty() &&
                                paper.setup->model->bodies[question.body].mass > 0;
        if (has_arrows) return ghost_of_arrows(question, key, arrows_in(answer));
        const std::optional<double> given =
            question.hidden.empty() ? answer_value(paper, question, answer) : std::nullopt;
        return given ? ghost_of_value(question, key, *given) : std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;  // such an answer makes no scene
    }
}

Pose ghost_pose(const Ghost& ghost, std::size_t n, double time) {
    const double place = ghost.duration > 0 ? std::clamp(time / ghost.duration, 0.0, 1.0) * ghost_samples : 0;
    const std::size_t i = std::min<std::size_t>(static_cast<std::size_t>(place), ghost_samples - 1);
    const std::vector<Pose>& poses = ghost.poses[n];
    return {poses[i].position + (place - static_cast<double>(i)) * (poses[i + 1].position - poses[i].position),
            poses[i].rotation};
}

}  // namespace freebody
