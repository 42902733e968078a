// The Instruments panel: a switch for each kind, then the settings of each that is on, from the property table.
#include <algorithm>
#include <cmath>
#include <utility>

#include "forms/form.hpp"
#include "instruments/instrument_edits.hpp"
#include "instruments/instruments.hpp"
#include "lab/figures.hpp"
#include "lab/sensing.hpp"
#include "scene/number.hpp"
#include "scene/properties.hpp"
#include "scene/text.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_bodies_offered = 40;

/// `ball`, or `1, 2, 0`.
std::string listed(const Value& value) {
    if (value.text() != nullptr) return *value.text();
    if (value.number() != nullptr) return format_number(*value.number());
    if (const Value* body = value.find("body")) return listed(*body);
    std::string text;
    for (std::size_t i = 0; value.list() != nullptr && i < value.list()->size(); ++i)
        text += (i > 0 ? ", " : "") + listed((*value.list())[i]);
    return text;
}

/// Trying it first refuses what an assignment hides.
Value number_from(const Setup& setup, std::string_view text, const Dimension& kind) {
    evaluate_value(setup, text, kind);
    const std::optional<double> plain = parse_number(trim(text));
    return plain ? Value{*plain} : Value{std::string(trim(text))};
}

Value point_from(const Setup& setup, const std::string& text, bool may_be_body) {
    if (trim(text).empty()) return {};
    const std::vector<std::string> parts = split_columns(setup, text);
    if (may_be_body && (parts.size() == 1 || entity_named(setup, trim(text)))) return {std::string(trim(text))};
    if (parts.size() != 2 && parts.size() != 3) throw BadInput("give x and y, or x, y and z, with commas between them");
    Value::List list;
    for (const std::string& part : parts) list.push_back(number_from(setup, part, dimensions::length));
    return {list};
}

/// The moving ones first.
std::vector<Choice> offered_bodies(const Setup& setup) {
    std::vector<Choice> choices = body_choices(setup);
    std::stable_partition(choices.begin(), choices.end(), [&](const Choice& body) {
        return setup.model->bodies[entity_named(setup, body.value).value_or(EntityId{}).index].active;
    });
    choices.resize(std::min(choices.size(), max_bodies_offered));
    return choices;
}

/// From `270°` or `270°, 0.5`.
void add_guess(Workspace& workspace, int body, const std::string& text) {
    const std::vector<std::string> parts = split_columns(workspace.setup(), text);
    const double angle = evaluate_value(workspace.setup(), parts.front(), dimensions::angle);
    const double size = parts.size() > 1 ? evaluate_value(workspace.setup(), parts[1], dimensions::plain) : 1;
    if (parts.size() > 2 || size < 0.2 || size > 1) throw BadInput("give an angle, and perhaps a length from 0.2 to 1");
    workspace.notebook().guesses[body].push_back(size * Vec3{std::cos(angle), std::sin(angle), 0});
}

class InstrumentForm {
public:
    InstrumentForm(const Workspace& workspace, std::size_t index)
        : workspace_(workspace),
          index_(index),
          instrument_(instruments_of(workspace.setup()).all[index]),
          entry_(*find_at(workspace.scene().root, {"instruments", static_cast<int>(index)})) {}

    Section section() {
        const InstrumentKind& kind = kind_called(type_of(instrument_));
        const auto& all = instruments_of(workspace_.setup()).all;
        const auto same = [&](const Instrument& other) { return type_of(other) == kind.type; };
        const auto earlier = std::count_if(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(index_), same);
        section_.title = std::string(kind.title) + (earlier > 0 ? " " + std::to_string(earlier + 1) : "");
        const Table& table = *variant_for(*find_property(scene_table(), "instruments")->table, entry_);
        Row flags;
        for (const Property& property : table.properties) {
            if (property.holds == Holds::flag) flags.fields.push_back(flag_field(property));
            if (property.holds != Holds::flag && is_relevant(property.key)) add_property(property);
        }
        if (!flags.fields.empty()) section_.rows.push_back(std::move(flags));
        add_prediction();
        add_passages();
        add_buttons(kind, std::count_if(all.begin(), all.end(), same) > 1);
        return std::move(section_);
    }

private:
    std::string id_of(std::string_view key) const { return std::to_string(index_) + "/" + std::string(key); }

    const Value& value_of(std::string_view key) const {
        static const Value none;
        const Value* value = entry_.find(key);
        return value != nullptr ? *value : none;
    }

    bool is_relevant(std::string_view key) const {
        const auto* diagram = std::get_if<ForceDiagram>(&instrument_);
        if (diagram != nullptr && key == "tilt") return diagram->components;
        return diagram != nullptr && key == "torques_about" ? diagram->torques : key != "type";
    }

    Field flag_field(const Property& property) const {
        const std::string key(property.key);
        const bool on = key == "torques"
                            ? std::get<ForceDiagram>(instrument_).torques
                            : (entry_.find(key) != nullptr ? value_of(key) : property.fallback) == Value{true};
        return check_field(id_of(key), std::string(property.label), plain_words(property.help), on,
                           [index = index_, key](Workspace& workspace, bool wanted) {
                               set_in_instrument(workspace, index, {key}, Value{wanted});
                               if (key == "predict" && wanted) begin_predicting(workspace);
                           });
    }

    /// A menu in which each body is ticked or not.
    Field bodies_field(const Property& property) const {
        const Value& stated = value_of(property.key);
        const Value::List names = stated.list() != nullptr ? *stated.list()
                                  : stated == Value{}      ? Value::List{}
                                                           : Value::List{stated};
        const std::string usual(property.otherwise);
        const auto place_in = [](const Value::List& list, const std::string& name) {
            return std::find_if(list.begin(), list.end(),
                                [&](const Value& each) { return fold(listed(each)) == fold(name); });
        };
        Field field =
            button_field(id_of(property.key), names.empty() ? usual : listed({names}), plain_words(property.help), {});
        field.choices = {{"", ticked(names.empty(), usual)}};
        for (const Choice& body : offered_bodies(workspace_.setup()))
            field.choices.push_back({body.value, ticked(place_in(names, body.value) != names.end(), body.label)});
        field.set = [=, index = index_](Workspace& workspace, const std::string& name) {
            Value::List chosen = name.empty() ? Value::List{} : names;
            if (const auto at = place_in(chosen, name); at != chosen.end()) {
                chosen.erase(at);
            } else if (!name.empty()) {
                chosen.push_back({name});
            }
            set_in_instrument(workspace, index, {"bodies"}, chosen.empty() ? Value{} : Value{chosen});
        };
        return field;
    }

    void add_entry(const Property& property, const std::string& label, const Path& path, const Value& value) {
        const Setter set = [index = index_, path, &property](Workspace& workspace, const std::string& text) {
            const Setup& setup = workspace.setup();
            Value typed;
            if (property.holds != Holds::number) typed = point_from(setup, text, property.holds != Holds::vector);
            if (property.holds == Holds::number && !trim(text).empty())
                typed = number_from(setup, text, property.dimension.value_or(dimensions::plain));
            if (typed == Value{} && property.required) throw BadInput("give a body's name, or x, y");
            set_in_instrument(workspace, index, path, typed);
        };
        Field field = entry_field(id_of(property.key) + (path.size() > 1 ? "/" + label : ""), label,
                                  plain_words(property.help), listed(value), set);
        field.placeholder = property.otherwise.empty() ? listed(property.fallback) : std::string(property.otherwise);
        field.unit = property.unit;
        if (property.holds == Holds::seat || property.holds == Holds::ends)
            field.choices = offered_bodies(workspace_.setup());
        section_.rows.push_back({label, {std::move(field)}});
    }

    void add_property(const Property& property) {
        const std::string key(property.key);
        const std::string label(property.label);
        if (property.holds == Holds::names) {
            section_.rows.push_back({label, {bodies_field(property)}});
        } else if (property.holds == Holds::name || property.holds == Holds::word) {
            add_rows(form_for(workspace_, {{"instruments", static_cast<int>(index_)}}, id_of("")), property,
                     section_.rows);
        } else if (property.holds == Holds::ends) {
            add_entry(property, "From", {key, 0}, value_of(key).list()->front());
            add_entry(property, "To", {key, 1}, value_of(key).list()->back());
        } else {
            add_entry(property, label, {key}, value_of(key));
        }
    }

    void add_prediction() {
        const auto* diagram = std::get_if<ForceDiagram>(&instrument_);
        if (diagram == nullptr || !diagram->predict) return;
        if (const std::vector<int> bodies = bodies_of(workspace_, *diagram);
            !bodies.empty() && !has_played(workspace_)) {
            Field arrow = entry_field(id_of("guess"), "Add an arrow",
                                      "In place of a drag: its angle from +x, and perhaps its length, from 0.2 to 1",
                                      "", [body = bodies.front()](Workspace& workspace, const std::string& text) {
                                          add_guess(workspace, body, text);
                                      });
            arrow.placeholder = "270°, 0.5";
            section_.rows.push_back({"Add an arrow", {std::move(arrow)}});
        }
        section_.rows.push_back({"",
                                 {button_field(id_of("again"), "Predict again",
                                               "Rub out your arrows, and hide the true ones", [](Workspace& workspace) {
                                                   workspace.notebook().guesses.clear();
                                                   begin_predicting(workspace);
                                               })}});
    }

    void add_passages() {
        const auto& recording = workspace_.part<Instruments>().recording;
        if (!std::holds_alternative<Photogate>(instrument_) || !recording) return;
        TextTable table = passage_table(workspace_.setup(), *recording, index_, workspace_.playback().furthest());
        if (table.rows.empty()) return;
        Field field{.control = Control::table, .id = id_of("passages"), .label = "Passages through the photogate"};
        field.table = std::make_shared<const TextTable>(std::move(table));
        section_.rows.push_back({"", {std::move(field)}});
    }

    void add_buttons(const InstrumentKind& kind, bool one_of_several) {
        const std::string_view type = kind.type;
        const bool may_repeat = std::holds_alternative<Bars>(instrument_) || type == "ruler" || type == "protractor" ||
                                type == "photogate" || type == "pressure";
        if (!can_add_instrument(workspace_, type)) return;
        Row row;
        if (may_repeat) {
            row.fields.push_back(button_field(id_of("another"), "Add another", "Add one more of these",
                                              [type](Workspace& workspace) { add_instrument(workspace, type); }));
        }
        if (one_of_several) {
            row.fields.push_back(
                button_field(id_of("remove"), "Remove", "Take this one away",
                             [index = index_](Workspace& workspace) { remove_instrument(workspace, index); }));
        }
        if (!row.fields.empty()) section_.rows.push_back(std::move(row));
    }

    const Workspace& workspace_;
    std::size_t index_;
    const Instrument& instrument_;
    const Value& entry_;
    Section section_;
};

}  // namespace

TextTable passage_table(const Setup& setup, const Recording& recording, std::size_t gate, double until) {
    constexpr std::size_t max = 200;
    const int figures = setup.view.figures;
    TextTable table{{"body", "at (s)", "for (s)", "speed (m/s)"}};
    for (const Passage& passage : recording.records[gate].passages) {
        if (!passage.leaves || *passage.leaves > until || table.rows.size() == max) continue;
        const double gain = gauge_gain(setup, gate, passage.enters);
        table.rows.push_back({setup.names.bodies[passage.body], figures_text(passage.enters, figures),
                              figures_text((*passage.leaves - passage.enters) / gain, figures),
                              figures_text(gain * passage.speed, figures)});
    }
    return table;
}

Panel instruments_panel(const Workspace& workspace) {
    Section switches;
    std::vector<std::string> actions;
    for (const InstrumentKind& kind : instrument_kinds()) actions.emplace_back(action_of(kind));
    actions.emplace_back("stopwatch");
    for (const std::string& action : actions) {
        Field field = action_field(workspace, action);
        field.icon = field.id;
        field.value = field.label;
        if (switches.rows.empty() || switches.rows.back().fields.size() == 2) switches.rows.push_back({.even = true});
        switches.rows.back().fields.push_back(std::move(field));
    }
    Panel panel{{std::move(switches)}};
    // The latest comes first, where it needs no scrolling to.
    for (std::size_t i = instruments_of(workspace.setup()).all.size(); i-- > 0;)
        panel.sections.push_back(InstrumentForm(workspace, i).section());
    return panel;
}

}  // namespace freebody
