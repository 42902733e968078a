#include "scene/assignment.hpp"

#include <algorithm>

#include "scene/compile/steps.hpp"
#include "scene/file/json.hpp"
#include "scene/lesson.hpp"
#include "scene/measure_formula.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_unknowns = 12;

/// In the parameter's unit. It is never a formula, since marking must not depend on where a student left a slider.
double limit_of(Compilation& work, const Fields& fields, std::string_view key, int parameter, const Value& entry) {
    const Value* value = fields.has(key) ? &fields.raw(key) : entry.find(key);
    if (value == nullptr) throw BadInput("it is missing, and the parameter has none of its own");
    if (!as_lone_number(work.words, *value)) throw BadInput("a number or a quantity is needed, not " + shown(*value));
    const OwnUnit own = own_unit(work.words, parameter, value_of_parameter(entry));
    return number_in_unit(work.words, *value, later_value(work, parameter, own, *value), own);
}

void check_range(const Fields& fields, const Unknown& unknown, const Parameter& parameter) {
    const auto in_words = [&](double number) { return with_unit_text(number, unknown.unit); };
    const double rounding = 1e-14 * std::max(std::abs(unknown.min), std::abs(unknown.max));
    if (unknown.min > unknown.max) {
        fields.refuse("min", in_words(unknown.min) + " is more than its max, " + in_words(unknown.max));
    } else if (parameter.min && unknown.min < *parameter.min - rounding) {
        fields.refuse("min", in_words(unknown.min) + " is below the parameter's own, " + in_words(*parameter.min));
    } else if (parameter.max && unknown.max > *parameter.max + rounding) {
        fields.refuse("max", in_words(unknown.max) + " is above the parameter's own, " + in_words(*parameter.max));
    } else if (unknown.asked && unknown.min <= 0 && unknown.max >= 0) {
        fields.warn("",
                    "its range reaches 0, near which the tolerance, being a share of the value, shrinks to nothing");
    }
}

/// All that the hidden values depend on.
AssignmentRules deal_of(Compilation& work, const Sections& sections, const Fields& fields) {
    AssignmentRules rules{.class_seed = fields.text("seed"),
                          .student = std::string(trim(fields.text("student"))),
                          .format_1_names = fields.flag("format_1_names")};
    const FaultWatch watch(work);
    const std::vector<Fields> list = fields.list("hidden");
    if (watch.all_well() && ((list.empty() && !fields.has("pages")) || list.size() > max_unknowns)) {
        fields.refuse("hidden", "an assignment hides from 1 to " + std::to_string(max_unknowns) + " parameters");
        return rules;
    }
    for (const Fields& entry : list) {
        std::optional<Unknown> unknown = unknown_of(work, sections, entry);
        if (!unknown) continue;
        if (std::find(rules.hidden.begin(), rules.hidden.end(), unknown->name) != rules.hidden.end())
            entry.refuse("parameter", in_quotes(unknown->name) + " is listed twice");
        rules.hidden.push_back(unknown->name);
        rules.unknowns.push_back(std::move(*unknown));
    }
    if (!rules.student.empty()) fields.attempt("student", [&] { return checked_student(rules.student); });
    rules.seed = student_seed(rules, rules.student);
    return rules;
}

std::vector<Reading> readings_of(const Compilation& work, const Fields& fields) {
    std::vector<Reading> readings;
    if (!fields.has("readings")) return readings;
    for (const std::string& text : fields.names("readings")) {
        const std::optional<Reading> reading = fields.attempt("readings", [&] {
            const Formula formula = formula_aside(work.words, Value{text});
            if (formula.readings.size() != 1 || formula.expr != reading_term(0, {}).expr)
                throw BadInput(in_quotes(text) + " is a formula; list the readings that it is made from");
            return formula.readings.front();
        });
        const bool is_new = reading && std::find(readings.begin(), readings.end(), *reading) == readings.end();
        if (is_new && reading->quantity != Quantity::time) readings.push_back(*reading);
    }
    return readings;
}

std::map<std::string, std::string> answers_of(const Fields& fields) {
    std::map<std::string, std::string> answers;
    for (const Member& member : fields.named("answers")) {
        if (member.value.number() != nullptr) {
            answers[member.key] = format_number(*member.value.number());
        } else if (member.value.text() != nullptr) {
            answers[member.key] = *member.value.text();
        } else {
            fields.refuse("answers, " + member.key, "a number or a quantity is needed, not " + shown(member.value));
        }
    }
    return answers;
}

std::vector<Scene> pages_of(const Fields& fields) {
    constexpr std::size_t max_pages = 40;
    std::vector<Scene> pages;
    if (!fields.has("pages")) return pages;
    const Value::List* list = fields.raw("pages").list();
    if (list == nullptr || list->empty() || list->size() > max_pages || fields.has("hidden")) {
        fields.refuse("pages", "a worksheet has a list of 1 to " + std::to_string(max_pages) +
                                   " scenes, and hides nothing itself");
        return pages;
    }
    for (std::size_t i = 0; i < list->size(); ++i) {
        try {
            if (find_at((*list)[i], {"assignment", "pages"}) != nullptr)
                throw BadInput("a page cannot have pages of its own");
            pages.push_back(read_scene(json_line((*list)[i])).scene);
            const Setup page = compile(pages.back());
            if (!page.assignment && (!page.lesson || page.lesson->questions.empty()))
                throw BadInput("it asks no question");
        } catch (const BadInput& bad) {
            const Problem& first = bad.problems().front();
            fields.refuse("page " + std::to_string(i + 1) + (first.place.empty() ? "" : ", " + first.place),
                          first.cause);
        }
    }
    return pages;
}

void drop_measures_that_tell(Compilation& work, const Sections& sections, const std::vector<std::string>& hidden) {
    const Value::Object& written = sections.scene.named("measures");
    std::erase_if(work.setup.measures, [&](const Measure& measure) {
        return std::any_of(written.begin(), written.end(), [&](const Member& member) {
            return member.key == measure.name && mentions_any(work.words, member.value, hidden);
        });
    });
    drop_orphans(work.setup.measures);
}

}  // namespace

std::optional<Unknown> unknown_of(Compilation& work, const Sections& sections, const Fields& fields) {
    const FaultWatch watch(work);
    const std::string name(trim(fields.text("parameter")));
    if (!watch.all_well()) return std::nullopt;
    const std::optional<int> index = fields.attempt("parameter", [&] { return parameter_called(work.words, name); });
    if (!index || !work.words.parameters[*index].term) return std::nullopt;
    const Value& entry = (*sections.parameters)[*index].value;
    if (!as_lone_number(work.words, value_of_parameter(entry))) {
        fields.refuse("parameter", in_quotes(name) + " is a formula; hide a parameter that it is made from");
        return std::nullopt;
    }
    const auto limit = [&](std::string_view key) {
        return fields.attempt(key, [&] { return limit_of(work, fields, key, *index, entry); }).value_or(0);
    };
    const Parameter& parameter = work.setup.parameters[*index];
    const Unknown unknown{name, parameter.unit, limit("min"), limit("max"),
                          fields.takes("asked") && fields.flag("asked")};
    if (watch.all_well()) check_range(fields, unknown, parameter);
    return watch.all_well() ? std::optional(unknown) : std::nullopt;
}

std::optional<AssignmentRules> drawing_rules(Compilation& work, const Sections& sections) {
    const FaultWatch watch(work);
    AssignmentRules rules = deal_of(work, sections, sections.scene.section("assignment"));
    return watch.all_well() ? std::optional(std::move(rules)) : std::nullopt;
}

void add_assignment(Compilation& work, const Sections& sections, const Scene& scene) {
    const std::optional<Fields> stated = sections.scene.stated_section("assignment");
    if (!stated) return;
    const Fields& fields = *stated;
    AssignmentRules rules = deal_of(work, sections, fields);
    rules.hidden = hidden_in(work.words, scene);
    rules.readings = readings_of(work, fields);
    rules.locked = fields.flag("locked");
    rules.noise = fields.number("noise");
    rules.tolerance = fields.number("tolerance");
    rules.instructions = fields.text("instructions");
    rules.marking_key = fields.text("marking_key");
    rules.answers = answers_of(fields);
    rules.pages = pages_of(fields);
    rules.feedback = fields.choice<Feedback>("feedback");
    drop_measures_that_tell(work, sections, rules.hidden);
    work.setup.assignment = std::make_shared<const AssignmentRules>(std::move(rules));
}

}  // namespace freebody
