// The fields in which each kind of question is answered.
#include <algorithm>
#include <cmath>
#include <limits>

#include "charts/chart_input.hpp"
#include "classroom/quiz.hpp"
#include "quiz/class_summary.hpp"
#include "quiz/grading.hpp"
#include "quiz/sketches.hpp"
#include "quiz/wording.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double blank = std::numeric_limits<double>::quiet_NaN();

std::string letter_of(std::size_t index) { return {static_cast<char>('A' + index)}; }

Row typed_row(const Workspace& workspace, const Question& question, const Paper& paper) {
    Field field = entry_field("answer", "Your answer", "", shown_answer(workspace), set_draft);
    field.live = true;
    field.placeholder = question.kind == QuestionKind::factor ? "A factor, such as 3, 1/3 or sqrt(3)"
                        : question.unit.empty()               ? "A number"
                                                              : "A number with its unit";
    if (question.kind != QuestionKind::formula) return {"", {field}};
    const std::vector<std::string> names = symbols_in(paper);
    field.placeholder = "A formula";
    for (const std::string& name : names)
        field.note += (field.note.empty() ? "You may use " : ", ") + name +
                      (symbol_of(name) != name ? " (" + symbol_of(name) + ")" : "");
    field.note += ", sqrt( ) and ^.";
    try {
        if (!trim(field.value).empty())
            field.note = "Read as  " + typeset_formula(spelt_out(field.value, names)) + "\n" + field.note;
    } catch (const BadInput& bad) {
        field.note = in_a_sentence(bad) + "\n" + field.note;
    }
    return {"", {field}};
}

std::vector<Row> option_rows(const Workspace& workspace, const Question& question, const Paper& paper) {
    std::vector<Row> rows;
    for (std::size_t i = 0; i < question.options.size(); ++i) {
        const std::string number = std::to_string(i + 1);
        const std::string text = worded(*paper.setup, question.options[i].text);
        Field button =
            button_field("option " + number, letter_of(i), text, [number](Workspace& own) { set_draft(own, number); });
        button.on = shown_answer(workspace) == number;
        Field words = note_field("text " + number, text);
        words.set = button.set;
        rows.push_back({"", {button, words}});
    }
    return rows;
}

/// Changes one of the numbers that make up an answer.
Setter number_setter(std::size_t index, std::size_t count, double otherwise) {
    return [=](Workspace& own, const std::string& text) {
        std::vector<double> numbers = numbers_in(shown_answer(own));
        numbers.resize(count, otherwise);
        numbers[index] = parse_number(text).value_or(otherwise);
        set_draft(own, numbers_text(numbers));
    };
}

std::vector<Row> ranking_rows(const Workspace& workspace, const Question& question, const Paper& paper) {
    const std::size_t count = question.options.size();
    std::vector<double> ranks = numbers_in(shown_answer(workspace));
    ranks.resize(count, blank);
    std::vector<Row> rows{note_row("how", "Give the greatest place 1. Equal ones share a place.")};
    for (std::size_t i = 0; i < count; ++i) {
        const std::string text = letter_of(i) + ". " + worded(*paper.setup, question.options[i].text);
        Row places;
        for (std::size_t place = 1; place <= count; ++place) {
            const std::string number = std::to_string(place);
            Field& button = places.fields.emplace_back(
                button_field("rank " + letter_of(i) + number, number, "The place of " + text,
                             [=](Workspace& own) { number_setter(i, count, blank)(own, number); }));
            button.radio = true;
            button.on = ranks[i] == static_cast<double>(place);
        }
        rows.push_back(note_row("case " + letter_of(i), text));
        rows.push_back(std::move(places));
    }
    return rows;
}

std::vector<Row> bar_rows(const Workspace& workspace) {
    std::vector<double> bars = numbers_in(shown_answer(workspace));
    bars.resize(energy_stores.size());
    std::vector<Row> rows{note_row(
        "how",
        "Set a bar for each store. Only their shares count. Kinetic is the energy of moving along, without turning. "
        "Gravitational is zero at the lowest that each body comes.")};
    for (std::size_t i = 0; i < bars.size(); ++i) {
        const std::string store(energy_stores.at(i));
        const double bar = bars[i] > 0 ? bars[i] : 0;
        const Field slider{.control = Control::slider,
                           .id = "bar " + store,
                           .label = capitalised(store) + " energy",
                           .value = format_number(bar),
                           .set = number_setter(i, bars.size(), 0),
                           .max = 10};
        rows.push_back({capitalised(store), {slider}});
    }
    return rows;
}

/// In a direction that no other arrow has, and that hints at nothing.
void add_arrow_called(Workspace& workspace, const std::string& word) {
    std::vector<ForceArrow> arrows = arrows_in(shown_answer(workspace));
    double angle = 40;
    while (angle < 1000 && std::any_of(arrows.begin(), arrows.end(), [&](const ForceArrow& each) {
               return std::abs(std::remainder(each.angle - angle, 360)) < 20;
           }))
        angle += 95;
    arrows.push_back({word, std::fmod(angle, 360), 5});
    set_draft(workspace, arrows_text(arrows));
}

Field arrow_entry(const ForceArrow& arrow, std::size_t index, const std::string& what, double ForceArrow::*number) {
    const Setter set = [=](Workspace& own, const std::string& text) {
        std::vector<ForceArrow> arrows = arrows_in(shown_answer(own));
        const double typed = typed_quantity(text).number;
        if (what == "length" && !(typed > 0 && typed <= 12)) throw BadInput("a length is more than 0, and 12 at most");
        arrows.at(index).*number = typed;
        set_draft(own, arrows_text(arrows));
    };
    Field field = entry_field(
        what + " " + std::to_string(index + 1), std::string(force_name(arrow.word).label) + ": " + what,
        what == "angle" ? "Counterclockwise from the right: 90 is up, and 270 is down" : "Only their proportions count",
        format_rounded(arrow.*number), set);
    field.prefix = what;
    field.unit = what == "angle" ? "°" : "";
    return field;
}

std::vector<Row> arrow_rows(const Workspace& workspace) {
    const std::vector<ForceArrow> arrows = arrows_in(shown_answer(workspace));
    std::vector<Row> rows;
    for (std::size_t i = 0; i < arrows.size(); ++i) {
        const std::string label(force_name(arrows[i].word).label);
        const Setter remove = [i](Workspace& own, const std::string& /*unused*/) {
            std::vector<ForceArrow> all = arrows_in(shown_answer(own));
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(i));
            set_draft(own, arrows_text(all));
        };
        rows.push_back(note_row("force " + std::to_string(i + 1), label));
        rows.push_back({"",
                        {arrow_entry(arrows[i], i, "angle", &ForceArrow::angle),
                         arrow_entry(arrows[i], i, "length", &ForceArrow::size),
                         icon_field("remove " + std::to_string(i + 1), "Remove " + label, "Remove this force", "delete",
                                    remove)}});
    }
    Field add = button_field("add force", "Add a force", "Name it, then drag its tip in the picture", {});
    add.set = add_arrow_called;
    add.note = "Directions count, and so does which force is larger. An angle of 0 is right, and 90 is up.";
    for (const ForceName& name : force_names())
        add.choices.push_back({std::string(name.word), std::string(name.label)});
    if (committed_answer(workspace) == nullptr) rows.push_back({"", {add}});
    return rows;
}

/// A graph has one height at each time, so a later stroke takes the place of an earlier one.
void draw_stroke(Workspace& workspace, const std::string& text) {
    const std::optional<ChartInput> input = parse_chart_input(text);
    if (!input) return;
    std::optional<ChartPoint>& pen = workspace.part<Quiz>().pen;
    std::vector<double> sketch = numbers_in(shown_answer(workspace));
    sketch.resize(sketch_samples, blank);
    const ChartPoint to{std::round(std::clamp(input->at.x, 0.0, 1.0) * (sketch_samples - 1)),
                        std::clamp(input->at.y, -100.0, 100.0)};
    const ChartPoint from = input->act == ChartInput::Act::press ? to : pen.value_or(to);
    for (auto i = static_cast<std::size_t>(std::min(from.x, to.x));
         i <= static_cast<std::size_t>(std::max(from.x, to.x)); ++i) {
        const double share = from.x == to.x ? 1 : (static_cast<double>(i) - from.x) / (to.x - from.x);
        // An upright stroke is a jump, which must not rub out the height that it starts from.
        if (from.x != to.x ? share > 0 : input->act == ChartInput::Act::press || std::isnan(sketch[i]))
            sketch[i] = std::round(std::lerp(from.y, to.y, share));
    }
    pen = to;
    set_draft(workspace, numbers_text(sketch));
}

std::vector<Row> sketch_rows(const Workspace& workspace, const Question& question) {
    const Quiz& quiz = workspace.part<Quiz>();
    Chart chart = sketch_axes(question);
    const bool compared = quiz.grade && quiz.key;
    chart.series.push_back(
        sketch_series(numbers_in(shown_answer(workspace)), compared ? "yours" : "", Series::Style::sketch, 0xe69f00));
    if (compared)
        chart.series.push_back(sketch_series(as_sketch(quiz.key->values), "true", Series::Style::line, chart_color(0)));
    Field field{.control = Control::chart,
                .id = "sketch",
                .label = "Your sketch",
                .help = "Draw from left to right. By keyboard, the arrows move the pen, and Enter puts it down",
                .set = draw_stroke};
    field.chart = std::make_shared<const Chart>(std::move(chart));
    if (committed_answer(workspace) != nullptr) return {{"", {field}}};
    return {{"", {field}},
            {"",
             {note_field("how",
                         "Draw all the way across. Its shape counts, and its scale does not. By keyboard, use the "
                         "arrows and Enter."),
              button_field("clear", "Clear", "Rub out the sketch", [](Workspace& own) { set_draft(own, ""); })}}};
}

std::vector<Row> rows_of_kind(const Workspace& workspace, const Question& question, const Paper& paper) {
    switch (question.kind) {
        case QuestionKind::number:
        case QuestionKind::formula:
        case QuestionKind::factor:
            return {typed_row(workspace, question, paper)};
        case QuestionKind::choice:
            return option_rows(workspace, question, paper);
        case QuestionKind::ranking:
            return ranking_rows(workspace, question, paper);
        case QuestionKind::forces:
            return arrow_rows(workspace);
        case QuestionKind::energy:
            return bar_rows(workspace);
        case QuestionKind::sketch:
            return sketch_rows(workspace, question);
        case QuestionKind::experiment:
            return experiment_rows(workspace, question);
        case QuestionKind::reason:
            break;
    }
    Field field = paragraph_field("answer", "Your answer", "", shown_answer(workspace), set_draft);
    field.live = true;
    field.placeholder = "Your reasoning, in a few sentences";
    return {{"", {field}}};
}

}  // namespace

std::vector<Row> answer_rows(const Workspace& workspace, const Question& question) {
    const std::optional<Paper>& paper = workspace.part<Quiz>().paper;
    if (!paper) return {};
    const std::string* committed = committed_answer(workspace);
    const bool is_drawn = question.kind == QuestionKind::sketch || question.kind == QuestionKind::experiment;
    if (committed == nullptr) return rows_of_kind(workspace, question, *paper);
    std::vector<Row> rows = is_drawn || question.kind == QuestionKind::ranking
                                ? rows_of_kind(workspace, question, *paper)
                                : std::vector<Row>();
    std::erase_if(rows, [](const Row& row) {
        return row.fields[0].control != Control::chart && !row.fields[0].id.starts_with("case ");
    });
    if (question.kind != QuestionKind::sketch || committed->empty())
        rows.push_back(note_row("yours", committed->empty()
                                             ? "You skipped this one."
                                             : "Your answer: " + answer_in_words(*paper, question, *committed)));
    return rows;
}

}  // namespace freebody
