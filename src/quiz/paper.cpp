#include "quiz/paper.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/answer_code.hpp"
#include "math/scramble.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

double stepped_value(const Lesson::DrawnGiven& given, double share) {
    constexpr double slack = 1e-9;
    const double first = std::ceil(given.range.min / given.step - slack);
    const double count = std::floor(given.range.max / given.step + slack) - first + 1;
    const double value = (first + std::min(std::floor(share * count), count - 1)) * given.step;
    return std::clamp(rounded_to_figures(value, 12), given.range.min, given.range.max);
}

Question question_for_hidden(const Unknown& unknown, double tolerance) {
    return {.step = QuestionStep::observe,
            .text = "Find $" + unknown.name + "$.",
            .unit = unknown.unit,
            .tolerance = tolerance,
            .hidden = unknown.name};
}

}  // namespace

std::vector<Scene> pages_in(const Scene& scene, const Setup& setup) {
    return is_worksheet(setup) ? setup.assignment->pages : std::vector{scene};
}

const std::vector<Lesson::DrawnGiven>& givens_of(const Setup& setup) {
    static const std::vector<Lesson::DrawnGiven> none;
    return setup.lesson ? setup.lesson->givens : none;
}

Paper paper_at(Scene page, const std::vector<Lesson::DrawnGiven>& givens, const std::vector<double>& shares) {
    for (std::size_t i = 0; i < givens.size(); ++i)
        set_parameter(page, givens[i].range.name, stepped_value(givens[i], shares[i]));
    const auto setup = std::make_shared<const Setup>(compile(page));
    Paper paper{std::move(page), setup};
    if (setup->assignment) {
        for (const Unknown& unknown : asked_in(*setup->assignment))
            paper.questions.push_back(question_for_hidden(unknown, setup->assignment->tolerance));
    }
    if (setup->lesson)
        paper.questions.insert(paper.questions.end(), setup->lesson->questions.begin(), setup->lesson->questions.end());
    return paper;
}

// Worksheets that have been handed out rely on these draws never changing.
Paper paper_for(const Scene& scene, const Setup& setup, std::size_t page, std::string_view student) {
    const bool paged = is_worksheet(setup);
    Scene own = paged ? setup.assignment->pages.at(page) : scene;
    if (own.root.find("assignment") != nullptr) set_student(own, student);
    const std::vector<Lesson::DrawnGiven> givens = givens_of(paged ? compile(own) : setup);
    const std::uint64_t seed = setup.assignment ? student_seed(*setup.assignment, student)
                                                : scrambled(scrambled(0, setup.title), student_key(student));
    std::vector<double> shares;
    shares.reserve(givens.size());
    for (const Lesson::DrawnGiven& given : givens)
        shares.push_back(fraction_of(scrambled(scrambled(seed + page), given.range.name)));
    Paper paper = paper_at(std::move(own), givens, shares);
    for (const Question& question : paper.questions) {
        const std::string place = std::to_string(page + 1) + "." + std::to_string(paper.ids.size() + 1);
        paper.ids.push_back(paged || question.hidden.empty() ? place : question.hidden);
    }
    return paper;
}

void force_parameter(Scene& scene, const Parameter& parameter, double value) {
    Value& entry = *scene.root.find("parameters")->find(parameter.name);
    const Value written{format_number(value) + " " + parameter.unit};
    (entry.object() != nullptr ? *entry.find("value") : entry) = written;
    if (parameter.min && value < *parameter.min) entry.set("min", written);
    if (parameter.max && value > *parameter.max) entry.set("max", written);
}

Scene with_changes(Scene scene, const std::vector<ParameterChange>& changes) {
    if (changes.empty()) return scene;
    const Scene before = scene;
    const Setup setup = compile(before);
    for (const ParameterChange& change : changes)
        force_parameter(scene, *find_parameter(setup, change.parameter),
                        in_parameter_unit(before, change.parameter, change.to));
    return scene;
}

bool is_lab(const Setup& setup) { return setup.assignment || (setup.lesson && !setup.lesson->sliders.empty()); }

std::string part_name(const Paper& paper, std::size_t index) {
    return is_lab(*paper.setup) ? std::to_string(index + 1) : std::string{static_cast<char>('a' + index % 26)};
}

std::string question_number(std::size_t page, std::size_t index, std::size_t count) {
    constexpr std::size_t letters = 26;
    const std::string part =
        count > letters ? "." + std::to_string(index + 1) : std::string(1, static_cast<char>('a' + index));
    return std::to_string(page + 1) + (count > 1 ? part : "");
}

}  // namespace freebody
