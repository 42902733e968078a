// The Graphs panel: the graphs side by side, each under a line that says what it plots.
#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/fit.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/path.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "studio/actions.hpp"
#include "studio/analysis/exports.hpp"
#include "studio/analysis/graphs.hpp"
#include "studio/analysis/readings_sheet.hpp"
#include "studio/chart_input.hpp"
#include "studio/instruments/instruments.hpp"
#include "studio/playback.hpp"
#include "studio/preview.hpp"
#include "studio/sight.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

class SheetTask final : public Task {
public:
    SheetTask(const Studio& studio, const CsvStyle& style, TakeText then)
        : sheet_(studio, std::nullopt), style_(style), then_(std::move(then)) {}

    bool advance(const HasTime& has_time) override { return sheet_.advance(has_time); }

    void deliver(Studio& studio, bool done) override {
        if (!done) return;
        then_(studio, sheet_text(sheet_.table(), style_));
        for (const std::string& note : sheet_.table().notes)
            studio.say("The rows end early, because " + note + ".", true);
    }

private:
    ReadingsSheet sheet_;
    CsvStyle style_;
    TakeText then_;
};

constexpr Exportable readings{"readings", whole_charts,
                              [](Studio& studio, const CsvStyle& style, const TakeText& then) {
                                  studio.start("export", std::make_shared<SheetTask>(studio, style, then));
                              }};

/// The selected bodies that move; else the first two that do.
std::vector<int> subjects_of(const Studio& studio) {
    constexpr std::size_t most = 4;
    const std::vector<Body>& bodies = studio.setup().model->bodies;
    std::vector<int> subjects;
    for (const Thing& thing : studio.selection()) {
        if (thing.sort == Thing::Sort::body && can_move(bodies[thing.index]) && subjects.size() < most)
            subjects.push_back(thing.index);
    }
    if (!subjects.empty()) return subjects;
    for (int i = 0; i < std::ssize(bodies) && subjects.size() < 2; ++i) {
        if (can_move(bodies[i])) subjects.push_back(i);
    }
    return subjects;
}

/// For an entry to complete.
std::vector<Choice> reading_choices(const Studio& studio) {
    const Setup& setup = studio.setup();
    std::vector<Choice> choices;
    if (setup.assignment) {
        for (const Reading& reading : setup.assignment->readings)
            choices.push_back({reading_name(setup.names, reading)});
        return choices;
    }
    for (const int body : subjects_of(studio)) {
        for (const char* reading :
             {"x",  "y",      "z",     "vx",       "vy",         "vz",           "speed",    "ax",
              "ay", "px",     "py",    "distance", "angle",      "wz",           "alpha.z",  "L.z",
              "ke", "ke_rot", "F.net", "F.normal", "F.friction", "torque.net.z", "work.net", "impulse.net.x"})
            choices.push_back({setup.names.bodies[body] + "." + reading});
    }
    for (const char* reading : {"energy.kinetic", "energy.potential", "energy.thermal", "momentum.x", "momentum.y",
                                "angular_momentum.z", "com.x", "com.y"})
        choices.push_back({reading});
    return choices;
}

/// The curves and the x of `ball.y vs ball.x`. A name may hold `vs` too, so a cut that makes sense wins.
std::pair<std::string, std::string> cut_at_versus(const Setup& setup, const std::string& text) {
    const auto reads = [&](const std::string& list) {
        const std::vector<std::string> names = split_columns(setup, list);
        return std::all_of(names.begin(), names.end(),
                           [&](const std::string& name) { return visible_formula(setup, name).has_value(); });
    };
    std::pair<std::string, std::string> cut{text, "t"};
    if (reads(text)) return cut;
    for (const std::string_view word : {" vs ", " vs. ", " versus ", " against "}) {
        for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
            cut = {text.substr(0, at), std::string(trim(text.substr(at + word.size())))};
            if (reads(cut.first) && reads(cut.second)) return cut;
        }
    }
    return cut;
}

/// Puts what `text_of` gives into a graph's entry in the scene.
void write_formulas(const Setup& setup, const std::string& text, Value& entry) {
    const auto [curves, x] = cut_at_versus(setup, text);
    if (trim(curves).empty()) throw BadInput("give a reading or a formula, such as ball.y or ball.y vs ball.x");
    const auto checked = [&](const std::string& name) {
        if (!may_see(setup, parse_column(setup, name)))
            throw BadInput(in_quotes(name) + " is hidden in this assignment");
        return Value{name};
    };
    Value::List list;
    for (const std::string& name : split_columns(setup, curves)) list.push_back(checked(name));
    entry.set("y", list.size() == 1 ? list[0] : Value{list});
    entry.erase("x");
    if (x != "t") entry.set("x", checked(x));
}

void edit_graph(Studio& studio, std::size_t index, const std::function<void(Value&)>& change) {
    studio.edit("Change the graph", [&](Scene& scene) {
        change(make_at(scene.root, {"graphs", static_cast<int>(index)}));
    });
}

void switch_key(Studio& studio, std::size_t index, const std::string& key, bool on) {
    edit_graph(studio, index, [&](Value& entry) {
        entry.erase(key);
        if (on) entry.set(key, Value{true});
    });
}

void predict_afresh(Studio& studio, std::size_t index) {
    studio.graphs().sketches.erase(text_of(graphs_of(studio.setup()).at(index)));
    switch_key(studio, index, "predict", true);
    begin_predicting(studio);
}

void choose_option(Studio& studio, std::size_t index, const std::string& option) {
    const GraphPlan plan = graphs_of(studio.setup()).at(index);
    if (option == "slope" || option == "area")
        return switch_key(studio, index, option, !(option == "slope" ? plan.slope : plan.area));
    if (option == "predict" && plan.predict) return switch_key(studio, index, option, false);
    if (option == "predict" || option == "again") return predict_afresh(studio, index);
    if (option == "forget") return studio.graphs().earlier.clear();
    if (option == "remove")
        return studio.edit("Remove the graph", [&](Scene& scene) {
            erase_at(scene.root, {"graphs", static_cast<int>(index)});
        });
    edit_graph(studio, index, [&](Value& entry) {
        if (option == "span") {
            entry.erase("from");
            entry.erase("to");
        } else if (option == plan.fit) {
            entry.erase("fit");
        } else {
            entry.set("fit", Value{option});
        }
    });
}

Field options_field(const Studio& studio, std::size_t index, const GraphPlan& plan) {
    Field field = button_field("options/" + std::to_string(index), "Tools",
                               "Slope, area, fit, predict first, or remove this graph", {});
    field.choices = {{"slope", ticked(plan.slope, "Slope at the cursor")},
                     {"area", ticked(plan.area, "Area under the curve")}};
    if (plan.from || plan.to) field.choices.push_back({"span", "Let go of the chosen span"});
    field.choices.push_back({"predict", ticked(plan.predict, "Predict first")});
    if (plan.predict) field.choices.push_back({"again", "Rub out the sketch, and predict again"});
    for (const FitModelInfo& model : fit_models())
        field.choices.push_back({model.name, ticked(plan.fit == model.name, "Fit: " + model.name)});
    if (!studio.graphs().earlier.empty()) field.choices.push_back({"forget", "Forget earlier runs"});
    field.choices.push_back({"remove", "Remove this graph"});
    field.set = [index](Studio& own, const std::string& option) { choose_option(own, index, option); };
    return field;
}

void sketch_on(Studio& studio, const GraphPlan& plan, const ChartInput& input) {
    constexpr std::size_t most_points = 5000;
    std::vector<ChartPoint>& sketch = studio.graphs().sketches[text_of(plan)];
    if (sketch.size() >= most_points) return;
    if (input.act == ChartInput::Act::press && !sketch.empty()) sketch.push_back({no_number, no_number});
    if (sketch.empty() || sketch.back() != input.at) sketch.push_back(input.at);
}

/// A press moves the cursor. With an area or a fit, a drag also chooses their span.
void point_at(Studio& studio, std::size_t index, const ChartInput& input) {
    const GraphPlan plan = graphs_of(studio.setup()).at(index);
    if (is_predicting(studio, plan)) return sketch_on(studio, plan, input);
    Graphs& graphs = studio.graphs();
    const double duration = studio.playback().duration();
    double time = input.at.x;
    if (plan.x != "t") {
        const std::optional<Curve> curve = curve_of(graphs.now, plan.x, visible_curves(studio.setup(), plan).at(0));
        if (!curve) return;
        time = curve->time_nearest(input.at, bounds_of(live_chart(studio, index)));
    }
    time = tidied(std::clamp(snapped(time, round_step(duration / 400)), 0.0, duration));
    scrub(studio, time);
    if (!plan.area && plan.fit.empty()) return;
    if (input.act == ChartInput::Act::press) graphs.stroke = {index, {time, time}};
    if (!graphs.stroke) return;
    const double from = graphs.stroke->times.from;
    const bool spans = std::abs(time - from) > duration / 100;
    graphs.stroke->times.to = spans ? time : from;
    if (input.act != ChartInput::Act::release) return;
    graphs.stroke.reset();
    if (!spans) return;
    edit_graph(studio, index, [&](Value& entry) {
        entry.set("from", Value{std::min(from, time)});
        entry.set("to", Value{std::max(from, time)});
    });
}

Section graph_section(const Studio& studio, std::size_t index, const GraphPlan& shown) {
    const std::string number = std::to_string(index);
    Field what =
        entry_field("plot/" + number, "What to plot",
                    "Readings or formulas with commas between them. For another x than the time: ball.y vs ball.x",
                    text_of(shown), [index](Studio& own, const std::string& text) {
                        edit_graph(own, index, [&](Value& entry) {
                            const Value before = entry;
                            write_formulas(own.setup(), text, entry);
                            if (entry != before) entry.erase("title");
                        });
                    });
    what.choices = reading_choices(studio);
    Field chart{.control = Control::chart, .id = "chart/" + number};
    chart.chart = std::make_shared<const Chart>(live_chart(studio, index));
    chart.set = [index](Studio& own, const std::string& text) {
        if (const std::optional<ChartInput> input = parse_chart_input(text)) point_at(own, index, *input);
    };
    return {"", {{"", {std::move(what), options_field(studio, index, shown)}}, {"", {std::move(chart)}}}};
}

Field adding_field(const Studio& studio) {
    Field field = button_field("add", "Add a graph", "Graph a reading of the selection, or of the whole scene", {});
    field.choices = suggested_graphs(studio);
    field.enabled = !field.choices.empty() && graphs_of(studio.setup()).size() < GraphSettings::most_graphs;
    field.set = add_graph;
    return field;
}

}  // namespace

std::vector<Choice> suggested_graphs(const Studio& studio) {
    const Setup& setup = studio.setup();
    if (setup.assignment) {
        std::vector<Choice> choices = reading_choices(studio);
        for (Choice& choice : choices) choice.label = choice.value;
        return choices;
    }
    const std::vector<int> subjects = subjects_of(studio);
    if (subjects.empty()) return {};
    const auto of_each = [&](const std::string& reading) {
        std::string list;
        for (const int body : subjects) list += (list.empty() ? "" : ", ") + setup.names.bodies[body] + "." + reading;
        return list;
    };
    const std::string& first = setup.names.bodies[subjects[0]];
    return {{of_each("x"), "Position, x"},
            {of_each("y"), "Height, y"},
            {of_each("vx"), "Velocity, x"},
            {of_each("vy"), "Velocity, y"},
            {of_each("speed"), "Speed"},
            {of_each("ax"), "Acceleration, x"},
            {of_each("ay"), "Acceleration, y"},
            {of_each("F.net"), "Net force"},
            {of_each("angle"), "Angle"},
            {of_each("wz"), "Angular velocity"},
            {first + ".y vs " + first + ".x", "Path of " + first},
            {of_each("px") + (subjects.size() > 1 ? ", momentum.x" : ""), "Momentum, x"},
            {"energy.kinetic, energy.potential, energy.thermal", "Energy"}};
}

void add_graph(Studio& studio, const std::string& text) {
    const auto count = static_cast<int>(graphs_of(studio.setup()).size());
    studio.edit("Add a graph", [&](Scene& scene) {
        write_formulas(studio.setup(), text, make_at(scene.root, {"graphs", count}));
    });
    studio.graphs().shows_last = true;
}

Panel graphs_panel(const Studio& studio) {
    Panel panel;
    const std::vector<GraphPlan>& plans = graphs_of(studio.setup());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        GraphPlan shown = plans[i];
        shown.y = visible_curves(studio.setup(), shown);
        if (!shown.y.empty()) panel.sections.push_back(graph_section(studio, i, shown));
    }
    constexpr std::ptrdiff_t side_by_side = 3;
    const std::ptrdiff_t spare = std::max<std::ptrdiff_t>(std::ssize(panel.sections) - side_by_side, 0);
    const bool shows_last = studio.graphs().shows_last;
    const auto unseen = shows_last ? panel.sections.begin() : panel.sections.end() - spare;
    panel.sections.erase(unseen, unseen + spare);
    Field add = adding_field(studio);
    const bool empty = panel.sections.empty();
    add.primary = empty;
    Section buttons;
    for (const Field& button : {add, export_field(studio, readings, !empty), action_field(studio, "report")})
        buttons.rows.push_back({"", {button}, true});
    if (spare > 0) {
        const auto turn = [shows_last](Studio& own) { own.graphs().shows_last = !shows_last; };
        buttons.rows.push_back(
            {"", {button_field("more", std::to_string(spare) + " more", "Show the other graphs", turn)}, true});
    }
    panel.sections.insert(panel.sections.begin(), buttons);
    if (!empty) return panel;
    Field typed =
        entry_field("new", "What to plot", "A reading or a formula, such as ball.y or ball.y vs ball.x", "", add_graph);
    typed.placeholder = "ball.y,  or  ball.y vs ball.x";
    typed.choices = reading_choices(studio);
    Field blank{.control = Control::chart, .id = "blank"};
    blank.chart = std::make_shared<const Chart>(Chart{.x = {"t", "s", ChartRange{0, studio.playback().duration()}},
                                                      .notes = {"Add a graph, or type a reading or a formula above"}});
    panel.sections.push_back({"", {{"", {std::move(typed)}}, {"", {std::move(blank)}}}});
    return panel;
}

Actions export_actions() {
    return {{"export_readings",
             "Export readings…",
             "Save the graphs' readings, or every position and velocity, as a CSV file",
             "File",
             {},
             [](Studio& studio) { export_from(studio, readings, "csv"); }}};
}

}  // namespace freebody
