// What the engine says that a question's answer is. Every function throws BadInput if it has none.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lab/measures.hpp"
#include "quiz/answers.hpp"
#include "quiz/paper.hpp"

namespace freebody {

/// A scene that has been run.
class MeasuredScene {
public:
    explicit MeasuredScene(Scene scene);

    const Scene& scene() const { return scene_; }
    const Setup& setup() const { return setup_; }
    const std::vector<Result>& results() const { return results_; }

    /// In SI, of a formula of measures and parameters.
    double value_of(const std::string& formula) const { return value_with(formula, results_); }
    double value_with(const std::string& formula, const std::vector<Result>& results) const;

private:
    Scene scene_;
    Setup setup_;
    std::vector<Result> results_;
};

/// One set of givens with which a formula is tried.
struct FormulaTrial {
    std::shared_ptr<const Setup> setup;
    std::string varied;  ///< the one given in which it differs from the first trial; empty if several do
    double value = 0;
    std::vector<double> mistakes;
};

struct AnswerKey {
    Scene scene;                   ///< in which the answer comes true
    double value = 0;              ///< SI
    std::vector<double> values;    ///< other solutions; a ranking's cases; shares of energy; or a graph, from −1 to 1
    std::vector<double> mistakes;  ///< what each of the question's comes to
    std::size_t option = 0;
    std::vector<ForceArrow> arrows;  ///< in newtons
    double time = 0;                 ///< s: of a diagram, or the end of a graph
    double scale = 0;                ///< SI: a graph's greatest size
    std::vector<FormulaTrial> trials;
};

/// A formula's trials are the same for every student, and are taken from a `classmate`'s key if there is one.
AnswerKey key_for(const Paper& paper, const Question& question, const AnswerKey* classmate = nullptr);

/// Gives the same answer that a student would hand in.
std::string right_answer(const Paper& paper, const Question& question, const AnswerKey& key);

/// Two results of runs that differ only by the solver's error.
bool are_alike(double a, double b);

}  // namespace freebody
