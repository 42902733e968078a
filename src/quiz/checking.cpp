#include "quiz/checking.hpp"

#include <algorithm>
#include <cmath>

#include "math/scramble.hpp"
#include "quiz/grading.hpp"
#include "quiz/quantities.hpp"
#include "quiz/wording.hpp"
#include "scene/formula/evaluator.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

void check_solution(const Paper& paper, const Question& question, const AnswerKey& key) {
    constexpr double agreement = 1e-5;
    const bool is_numeric = question.kind == QuestionKind::number || question.kind == QuestionKind::formula ||
                            question.kind == QuestionKind::factor || question.kind == QuestionKind::experiment;
    if (question.equals.empty() || !is_numeric) return;
    const double theory = formula_value(*paper.setup, question.equals);
    // A question that is marked more loosely than is usual may rest on an approximation.
    const double usual = question.kind == QuestionKind::formula      ? 0.005
                         : question.kind == QuestionKind::experiment ? 0
                                                                     : 0.03;
    const auto agrees_with = [&](double value) {
        return is_within(theory, value, question.tolerance > usual ? question.tolerance / 3 : agreement);
    };
    if (key.value == 0 && std::abs(theory) > 1e-14 && are_alike(theory, 0))
        throw BadInput("its answer is too small to tell from zero; ask for it in a smaller unit, such as nN");
    if (!agrees_with(key.value) && std::none_of(key.values.begin(), key.values.end(), agrees_with))
        throw BadInput("its solution's formula gives " + format_rounded(theory, 7) + ", and the simulation " +
                       format_rounded(key.value, 7) + ", in SI");
}

AnswerKey checked_key(const Paper& paper, const Question& question, const AnswerKey* classmate) {
    AnswerKey key = key_for(paper, question, classmate);
    check_solution(paper, question, key);
    const std::string right = right_answer(paper, question, key);
    if (right.empty()) return key;
    const Grade own = grade(paper, question, key, right);
    if (own.score < 1) throw BadInput("even its own answer would be marked wrong: " + own.reply);
    return key;
}

std::string numbers_in_words(const Paper& paper) {
    std::string words;
    for (const Lesson::DrawnGiven& given : givens_of(*paper.setup))
        words += (words.empty() ? ", with " : ", ") + given.range.name + " = " +
                 worded(*paper.setup, "{" + given.range.name + "}");
    return words;
}

void check_page(const Scene& page, int students, const std::string& place) {
    const Setup setup = compile(page);
    for (const Problem& warning : setup.warnings) {
        if (warning.cause.starts_with("the questions are left out"))
            throw BadInput(place + warning.place, warning.cause);
    }
    if (!setup.lesson || setup.lesson->questions.empty()) return;
    const std::vector<Lesson::DrawnGiven>& givens = givens_of(setup);
    std::vector<std::vector<double>> draws = extreme_shares(givens.size());
    for (int student = 0; student < students && !givens.empty(); ++student) {
        std::vector<double>& shares = draws.emplace_back();
        for (const Lesson::DrawnGiven& given : givens)
            shares.push_back(fraction_of(scrambled(scrambled(student), given.range.name)));
    }
    std::vector<AnswerKey> keys;
    for (const std::vector<double>& shares : draws) {
        const Paper paper = paper_at(page, givens, shares);
        for (std::size_t i = 0; i < paper.questions.size(); ++i) {
            try {
                AnswerKey key = checked_key(paper, paper.questions[i], i < keys.size() ? &keys[i] : nullptr);
                if (i == keys.size()) keys.push_back(std::move(key));
            } catch (const BadInput& bad) {
                throw BadInput(place + "question " + std::to_string(i + 1) + numbers_in_words(paper),
                               bad.problems().front().cause);
            }
        }
    }
}

}  // namespace

void check_questions(const Scene& scene, int students) {
    const Setup setup = compile(scene);
    const std::vector<Scene> pages = pages_in(scene, setup);
    for (std::size_t i = 0; i < pages.size(); ++i)
        check_page(pages[i], students, is_worksheet(setup) ? "page " + std::to_string(i + 1) + ", " : "");
}

}  // namespace freebody
