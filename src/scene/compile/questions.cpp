#include <algorithm>
#include <cmath>

#include "scene/compile/steps.hpp"
#include "scene/lesson.hpp"
#include "scene/measure_formula.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Empty if the key is missing.
std::string written(const Fields& fields, std::string_view key) {
    if (!fields.takes(key) || !fields.has(key)) return "";
    const double* number = fields.raw(key).number();
    return number != nullptr ? format_number(*number) : std::string(trim(fields.text(key)));
}

class QuestionReader {
public:
    QuestionReader(const Compilation& work, const Lesson& lesson) : work_(work), lesson_(lesson) {}

    Question read(const Fields& fields) const {
        Question question;
        question.kind = static_cast<QuestionKind>(
            std::find(question_kind_words.begin(), question_kind_words.end(), fields.variant()) -
            question_kind_words.begin());
        question.step = fields.choice<QuestionStep>("step");
        question.text = fields.text("text");
        question.solution = fields.text("solution");
        question.equals = formula(fields, "equals");
        question.change = changes(fields);
        question.label = written(fields, "label");
        question.at = formula(fields, fields.takes("until") ? "until" : "at");
        if (fields.has("solve")) question.solve = solve(fields.section("solve"));
        if (fields.takes("answer")) read_answer(fields, question);
        if (fields.takes("tolerance")) question.tolerance = fields.number("tolerance");
        if (fields.takes("body")) question.body = fields.body("body");
        if (fields.takes("options") || fields.takes("cases")) read_options(fields, question);
        if (fields.takes("vary")) read_experiment(fields, question);
        if (fields.takes("y")) {
            question.reading = fields.text("y");
            fields.attempt("y", [&] { return formula_aside(work_.words, fields.raw("y")); });
        }
        for (const Fields& entry : fields.takes("mistakes") ? fields.list("mistakes") : std::vector<Fields>())
            question.mistakes.push_back({formula(entry, "equals"), entry.text("reply")});
        if (question.kind == QuestionKind::factor && question.change.empty())
            fields.refuse("change", "it is missing; say what is to change");
        return question;
    }

private:
    MeasureFormula parsed(const std::string& text) const {
        return parse_measure_formula(work_.words, work_.setup.measures, text);
    }

    std::string formula(const Fields& fields, std::string_view key) const {
        std::string text = written(fields, key);
        if (!text.empty()) fields.attempt(key, [&] { return parsed(text); });
        return text;
    }

    std::string comparison(const Fields& fields, std::string_view key, std::string_view signs) const {
        std::string text = written(fields, key);
        const std::size_t sign = text.find_first_of(signs);
        if (!text.empty())
            fields.attempt(key, [&] {
                if (sign == std::string::npos)
                    throw BadInput("it needs two formulas, with one of " + std::string(signs) + " between them");
                return parse_measure_equation(work_.words, work_.setup.measures, text.substr(0, sign),
                                              text.substr(sign + 1));
            });
        return text;
    }

    std::string parameter(const Fields& fields, std::string_view key) const {
        std::string name(trim(fields.text(key)));
        fields.attempt(key, [&] { return parameter_called(work_.words, name); });
        return name;
    }

    std::vector<ParameterChange> changes(const Fields& fields) const {
        std::vector<ParameterChange> all;
        for (const Fields& entry : fields.list("change")) {
            all.push_back({parameter(entry, "parameter"), written(entry, "to")});
            entry.attempt("to", [&] { return number_aside(work_.words, Value{all.back().to}, std::nullopt); });
        }
        return all;
    }

    Question::Solve solve(const Fields& fields) const {
        Question::Solve aim{parameter(fields, "for"), comparison(fields, "where", "="), formula(fields, "max"),
                            formula(fields, "min"), formula(fields, "edge")};
        const std::array aims{aim.where, aim.max, aim.min, aim.edge};
        if (std::count(aims.begin(), aims.end(), "") != 3)
            fields.refuse("", R"(it needs just one of "where", "max", "min" and "edge")");
        for (const Lesson::DrawnGiven& given : lesson_.givens) {
            if (given.range.name == aim.parameter)
                fields.refuse("for", in_quotes(aim.parameter) + " is a given, which students are told");
        }
        return aim;
    }

    void read_answer(const Fields& fields, Question& question) const {
        question.answer = formula(fields, "answer");
        if (question.answer.empty() && question.solve) question.answer = question.solve->parameter;
        const bool has_others = question.kind == QuestionKind::choice || question.kind == QuestionKind::ranking;
        if (question.answer.empty() && !has_others)
            fields.refuse("answer", "it is missing; give a measure, or a formula of measures");
        if (question.answer.empty() || !fields.takes("unit")) return;
        question.unit = written(fields, "unit");
        if (!fields.has("unit"))
            question.unit = fields.attempt("answer", [&] { return parsed(question.answer).unit; }).value_or("");
        if (!fields.has("unit") && question.unit == "rad") question.unit = "deg";
        fields.attempt("unit", [&] { return number_aside({}, Value{"1 " + question.unit}, std::nullopt); });
    }

    void read_options(const Fields& fields, Question& question) const {
        const bool ranked = fields.takes("cases");
        for (const Fields& entry : fields.list(ranked ? "cases" : "options")) {
            Question::Option& option = question.options.emplace_back();
            option.text = entry.text("text");
            option.when = fold(written(entry, "when"));
            const bool by_change = option.when == "more" || option.when == "less" || option.when == "same";
            if (!by_change) option.when = comparison(entry, "when", "<=>");
            if (by_change && question.change.empty()) entry.refuse("when", R"(it needs the question's "change")");
            if (ranked) option.change = changes(entry);
            option.answer = formula(entry, "answer");
            option.right = !ranked && entry.flag("right");
            option.reply = written(entry, "reply");
            if ((ranked || by_change) && option.answer.empty() && question.answer.empty())
                entry.refuse("", R"(it needs the question's "answer")");
        }
        if (question.options.size() < 2 || question.options.size() > 8)
            fields.refuse(ranked ? "cases" : "options", "there must be from 2 to 8");
    }

    void read_experiment(const Fields& fields, Question& question) const {
        question.vary = fields.names("vary");
        for (const std::string& name : question.vary) {
            const Parameter* slider = find_parameter(work_.setup, name);
            if (slider == nullptr || !slider->min || !slider->max)
                fields.refuse("vary", in_quotes(name) + " is no parameter with a min and a max");
        }
        question.measure = fields.text("measure");
        const std::vector<Measure>& all = work_.setup.measures;
        if (std::none_of(all.begin(), all.end(), [&](const Measure& each) { return each.name == question.measure; }))
            fields.refuse("measure", "there is no measure called " + in_quotes(question.measure));
        if (question.step != QuestionStep::observe)
            fields.refuse("step", R"(an experiment's is "observe", so that the scene plays)");
    }

    const Compilation& work_;
    const Lesson& lesson_;
};

/// A power of ten that leaves from 12 to 120 values.
double round_given_step(const Unknown& range) {
    double step = 1;
    const double span = range.max - range.min;
    while (span > 0 && 12 * step > span) step /= 10;
    while (120 * step <= span) step *= 10;
    return step;
}

void read_givens_and_questions(Compilation& work, const Sections& sections, const Fields& fields, Lesson& lesson) {
    for (const Fields& entry : fields.list("givens")) {
        const std::optional<Unknown> range = unknown_of(work, sections, entry);
        if (range)
            lesson.givens.push_back({*range, entry.text("label"),
                                     entry.has("step") ? entry.number("step") : round_given_step(*range),
                                     entry.flag("shown")});
    }
    bool observed = false;
    for (const Fields& entry : fields.list("questions")) {
        if (!entry.has_variant()) continue;
        const QuestionStep step = lesson.questions.emplace_back(QuestionReader(work, lesson).read(entry)).step;
        if (observed && step == QuestionStep::predict)
            entry.refuse("step", R"(a prediction cannot follow an observation; move it up, or make it "apply")");
        observed = observed || step == QuestionStep::observe;
    }
}

}  // namespace

void add_questions(Compilation& work, const Sections& sections, const Fields& fields, Lesson& lesson) {
    if (work.faults > 0) return;
    read_givens_and_questions(work, sections, fields, lesson);
    if (work.faults == 0) return;
    if (!work.problems.empty()) {
        const Problem& first = work.problems.front();
        work.setup.warnings.push_back({first.place, "the questions are left out: " + first.cause});
    }
    work.problems.clear();
    work.faults = 0;
    lesson.givens.clear();
    lesson.questions.clear();
}

}  // namespace freebody
