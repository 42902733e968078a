#include "forms/number_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "forms/parameter_rows.hpp"
#include "forms/unknowns.hpp"
#include "lab/figures.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// One number of a row.
struct Slot {
    Path steps;
    std::string id;
    std::string part;  ///< `x`; empty if it is the row's only one
    Property property;
    Value otherwise;  ///< what holds while it is not stated

    /// Puts a value in its place in one object; a null one clears it.
    std::function<void(Scene&, const Path& object, Value)> put;
};

Dimension dimension_of(const Property& property) { return property.dimension.value_or(dimensions::plain); }

/// Keys of which an object takes only one. Those of a `motion` have namesakes in a body.
void erase_rivals(Scene& scene, const Path& object, const std::string& key) {
    using Keys = std::vector<std::string>;
    const bool in_motion = !object.empty() && object.back() == Path::value_type("motion");
    const auto groups = in_motion ? std::vector<Keys>{{"displacement", "velocity", "acceleration"}, {"angle", "spin"}}
                                  : std::vector<Keys>{{"mass", "density"}, {"speed", "flow", "torque"}};
    for (const Keys& group : groups) {
        if (std::find(group.begin(), group.end(), key) == group.end()) continue;
        for (const std::string& rival : group) {
            if (rival != key) make_at(scene.root, object).erase(rival);
        }
    }
}

void put_key(Scene& scene, const Path& object, const Path& steps, Value value) {
    if (value == Value{}) return erase_at(scene.root, joined(object, steps));
    make_at(scene.root, joined(object, steps)) = std::move(value);
    if (const auto* key = std::get_if<std::string>(&steps.back())) erase_rivals(scene, object, *key);
}

std::string worked_out(const Setup& setup, const Slot& slot, const Value& value) {
    if (!holds_formula(setup, value)) return "";
    try {
        const double si = number_in(setup, value, dimension_of(slot.property));
        const double number = slot.property.dimension == dimensions::angle ? si * 180 / pi : si;
        const std::string& unit = slot.property.unit;
        return "= " + typeset_quantity(number, unit, setup.view.figures);
    } catch (const BadInput&) {
        return "";  // it depends on the time, or on a hidden value
    }
}

/// A quantity typed over a parameter's name goes to that parameter, so that all that hangs on it follows.
void type_into(Scene& scene, const Setup& setup, const Path& object, const Slot& slot, const std::string& text) {
    const Value* present = find_at(scene.root, joined(object, slot.steps));
    const Parameter* parameter = present != nullptr ? parameter_behind(scene, setup, *present) : nullptr;
    const Value typed = trim(text).empty() ? Value{} : value_from_text(text);
    if (parameter == nullptr || typed == Value{} || holds_formula(setup, typed)) return slot.put(scene, object, typed);
    const bool lacks_unit = typed.number() != nullptr && !parameter->unit.empty() && !slot.property.unit.empty();
    type_parameter(scene, setup, *parameter, lacks_unit ? text_of(typed) + " " + slot.property.unit : text);
}

Field field_for(const Form& form, const Slot& slot) {
    const Property& property = slot.property;
    const std::optional<Value> value = common_value(form, slot.steps);
    const Setter set = setter_for(
        form, property.label, [slot](Scene& scene, const Setup& setup, const Path& object, const std::string& text) {
            type_into(scene, setup, object, slot, text);
        });
    const std::string unit = property.unit.empty()
                                 ? ""
                                 : " A plain number is in " + (property.unit == "°" ? "degrees" : property.unit) + ".";
    Field field = entry_field(
        form.prefix + slot.id, std::string(property.label) + (slot.part.empty() ? "" : " " + slot.part),
        plain_words(property.help) + unit + " Units and formulas work too.", value ? text_of(*value) : "", set);
    field.prefix = slot.part;
    field.unit = property.unit;
    field.placeholder = !value                      ? "mixed"
                        : slot.otherwise != Value{} ? text_of(slot.otherwise)
                                                    : default_in_words(property);
    if (value) field.note = worked_out(form.workspace.setup(), slot, *value);
    return field;
}

/// The letter that a textbook would use.
std::string symbol_for(const Slot& slot) {
    constexpr std::pair<std::string_view, std::string_view> symbols[] = {
        {"mass", "m"},     {"radius", "r"},      {"length", "L"},    {"angle", "theta"}, {"friction", "mu"},
        {"static", "mu"},  {"kinetic", "mu_k"},  {"speed", "v"},     {"stiffness", "k"}, {"velocity", "v"},
        {"position", ""},  {"restitution", "e"}, {"force", "F"},     {"spin", "w"},      {"density", "rho"},
        {"gravity", "g0"}, {"rotation", "a"},    {"rolling", "mu_r"}};
    std::string symbol(slot.property.key);
    for (const auto& [key, letter] : symbols) symbol = key == slot.property.key ? letter : symbol;
    const bool is_axis = slot.part.size() == 1;
    return symbol + (is_axis ? slot.part : "") + (symbol.empty() ? "0" : "");
}

void make_parameter(Scene& scene, const Setup& setup, const std::vector<Path>& objects, const Slot& slot) {
    const Value* stated = find_at(scene.root, joined(objects.front(), slot.steps));
    Value value = stated != nullptr && !text_of(*stated).empty() ? *stated : slot.otherwise;
    if (value == Value{} && slot.property.dimension == dimensions::plain && contains(slot.property.range, 0))
        value = {0.0};
    const std::string name = add_parameter_for(scene, setup, symbol_for(slot), value, slot.property);
    for (const Path& object : objects) slot.put(scene, object, {name});
}

const Parameter* parameter_of(const Form& form, const Slot& slot) {
    const std::optional<Value> value = common_value(form, slot.steps);
    return value ? parameter_behind(form.workspace.scene(), form.workspace.setup(), *value) : nullptr;
}

/// Opens Solve on a slot's parameter, which is made if there is none.
Setter solver_for(const Form& form, const Slot& slot) {
    return [slot, paths = form.paths, prepare = form.prepare](Workspace& own, const std::string& /*unused*/) {
        const auto bound = [&]() -> const Parameter* {
            const Value* value = find_at(own.scene().root, joined(paths.front(), slot.steps));
            return value != nullptr ? parameter_behind(own.scene(), own.setup(), *value) : nullptr;
        };
        if (bound() == nullptr) {
            own.edit("Make a parameter", [&](Scene& scene) {
                if (prepare) prepare(scene, own.setup());
                make_parameter(scene, own.setup(), paths, slot);
            });
        }
        const Parameter* parameter = bound();
        if (parameter == nullptr || is_hidden(own.setup(), parameter->name))
            throw BadInput("this value is hidden in this assignment");
        solve_for(own, parameter->name);
    };
}

/// Makes a parameter of a slot, or writes its parameter's value back into it. For several, it offers Solve too.
Field parameter_button(const Form& form, const std::vector<Slot>& slots, const std::string& id) {
    std::map<std::string, Setter> solvers;
    for (const Slot& slot : slots) {
        if (slots.size() > 1 && offers_solve(form.workspace)) solvers["solve " + slot.id] = solver_for(form, slot);
    }
    const auto toggle = [slots, solvers, paths = form.paths, prepare = form.prepare](Workspace& own,
                                                                                     const std::string& part) {
        if (solvers.contains(part)) return solvers.at(part)(own, "");
        const Slot& slot =
            *std::find_if(slots.begin(), slots.end() - 1, [&](const Slot& each) { return each.id == part; });
        own.edit("Make a parameter", [&](Scene& scene) {
            if (prepare) prepare(scene, own.setup());
            const Value* value = find_at(scene.root, joined(paths.front(), slot.steps));
            const Parameter* bound = value != nullptr ? parameter_behind(scene, own.setup(), *value) : nullptr;
            if (bound == nullptr) return make_parameter(scene, own.setup(), paths, slot);
            const Value number = value_of_parameter(*find_at(scene.root, {"parameters", bound->name}));
            for (const Path& object : paths) slot.put(scene, object, number);
        });
    };
    const std::string label(slots.front().property.label);
    Field button = icon_field(form.prefix + id + ".parameter", label + " as a parameter",
                              "Give it a slider, or take that away", "parameters", toggle);
    for (const Slot& slot : slots) {
        const bool bound = parameter_of(form, slot) != nullptr;
        button.on = button.on || bound;
        if (slots.size() > 1)
            button.choices.push_back({slot.id, (bound ? "No slider for " : "A slider for ") + slot.part});
    }
    if (solvers.empty()) return button;
    for (auto slot = slots.rbegin(); slot != slots.rend(); ++slot)
        button.choices.insert(button.choices.begin(), {"solve " + slot->id, "Solve for " + slot->part});
    button.icon = "solve";
    button.help = "Solve for one of these, or give it a slider";
    return button;
}

void add_slots(const Form& form, const std::string& label, const std::string& id, const std::vector<Slot>& slots,
               std::vector<Row>& rows) {
    Row row{label};
    for (const Slot& slot : slots) row.fields.push_back(field_for(form, slot));
    if (slots.size() == 1 && offers_solve(form.workspace)) {
        row.fields.push_back(icon_field(form.prefix + id + ".solve", "Solve for " + label,
                                        "Solve: find the value with which something comes true", "solve",
                                        solver_for(form, slots.front())));
    }
    row.fields.push_back(parameter_button(form, slots, id));
    rows.push_back(std::move(row));
    for (const Slot& slot : slots) {
        const Parameter* parameter = parameter_of(form, slot);
        if (parameter == nullptr || is_hidden(form.workspace.setup(), parameter->name)) continue;
        Row slider = slider_row(form.workspace, *parameter);
        slider.fields.pop_back();
        if (slider.fields.empty()) continue;
        slider.fields[0].id = form.prefix + slot.id + ".slider";
        rows.push_back(std::move(slider));
    }
}

Slot key_slot(const Property& property, const Path& steps, std::string part = "") {
    return {
        steps,
        id_of(steps),
        std::move(part),
        property,
        property.fallback,
        [steps](Scene& scene, const Path& object, Value value) { put_key(scene, object, steps, std::move(value)); }};
}

std::vector<Slot> polar_slots(const Property& property, const Path& steps, const Value& value) {
    const char* size = value.find("speed") != nullptr ? "speed" : "size";
    Property angle = *find_property(*property.table, "angle");
    angle.label = property.label;
    std::vector slots{key_slot(property, steps / size, size), key_slot(angle, steps / "angle", "angle")};
    slots[0].otherwise = {};
    return slots;
}

std::vector<Slot> component_slots(const Property& property, const Path& steps) {
    const bool pair = property.holds == Holds::pair;
    const Value::List* stated = property.fallback.list();
    const Value::List defaults = stated != nullptr ? *stated : Value::List(pair ? 2 : 3, Value{0.0});
    std::vector<Slot> slots;
    for (int i = 0; i < std::ssize(defaults); ++i) {
        const std::string axis(1, pair && i == 1 ? 'z' : static_cast<char>('x' + i));
        const auto put = [=](Scene& scene, const Path& object, const Value& value) {
            const Value* present = find_at(scene.root, joined(object, steps));
            if (present != nullptr && present->object() != nullptr)
                throw BadInput("one of these is written as a size and an angle");
            Value::List parts = present != nullptr && present->list() != nullptr ? *present->list() : defaults;
            parts.resize(std::max<std::size_t>(parts.size(), i + 1), Value{0.0});
            parts[i] = value == Value{} ? defaults[i] : value;
            const bool cleared = value == Value{} && parts == defaults && !property.required;
            put_key(scene, object, steps, cleared ? Value{} : Value{parts});
        };
        const bool has_default = stated != nullptr || property.otherwise.empty();
        slots.push_back(
            {steps / i, id_of(steps) + "." + axis, axis, property, has_default ? defaults[i] : Value{}, put});
    }
    return slots;
}

/// Between x, y and z, and a size with an angle.
Field form_button(const Form& form, const Property& property, const Path& steps, bool polar) {
    const Change swap = [=](Scene& scene, const Setup& setup, const Path& object, const std::string& /*unused*/) {
        Value& value = make_at(scene.root, joined(object, steps));
        if (holds_formula(setup, value))
            throw BadInput(
                "the other form would lose its formula; type plain numbers first, and the formula afterwards");
        const Vec3 vector = vector_in(setup, value, dimension_of(property));
        if (!polar && vector.z != 0) throw BadInput("a size and an angle lie in the x-y plane, and this has a z part");
        const double degrees = tidied(std::atan2(vector.y, vector.x) * 180 / pi, 180);
        const char* size = property.dimension == dimensions::speed ? "speed" : "size";
        value = polar ? list_of(vector) : Value{Value::Object{{size, {tidied(length(vector))}}, {"angle", {degrees}}}};
    };
    const std::string label(property.label);
    Field button =
        icon_field(form.prefix + id_of(steps) + ".form", label + " by size and angle",
                   "Give it as a size and an angle, or as x, y and z", "protractor", setter_for(form, label, swap));
    button.on = polar;
    return button;
}

void put_friction(Scene& scene, const Path& object, bool kinetic, const Value& value) {
    const Value* present = find_at(scene.root, object / "friction");
    std::array<Value, 2> both;
    if (present != nullptr && present->object() == nullptr) both[0] = *present;
    for (const int i : {0, 1}) {
        if (const Value* part = find_at(scene.root, object / "friction" / (i == 0 ? "static" : "kinetic")))
            both[i] = *part;
    }
    both[kinetic ? 1 : 0] = value;
    // μs is at least μk, so whichever is typed takes the other along.
    if (both[0].number() != nullptr && both[1].number() != nullptr && *both[1].number() > *both[0].number())
        both = {value, {}};
    const bool one = both[0] == Value{} || both[1] == Value{};
    const Value whole =
        one ? both[both[0] == Value{} ? 1 : 0] : Value{Value::Object{{"static", both[0]}, {"kinetic", both[1]}}};
    put_key(scene, object, {"friction"}, whole);
}

}  // namespace

void add_number_rows(const Form& form, const Property& property, const Path& steps, std::vector<Row>& rows) {
    const int* place = std::get_if<int>(&steps.back());
    const std::string number = place != nullptr ? std::to_string(*place + 1) : "";
    const std::size_t first = rows.size();
    add_slots(form, std::string(property.label) + (number.empty() ? "" : " " + number), id_of(steps),
              {key_slot(property, steps, number)}, rows);
    rows[first].fields[0].prefix.clear();  // it would read as the value's first digit
}

void add_vector_rows(const Form& form, const Property& property, const Path& steps, std::vector<Row>& rows) {
    const std::optional<Value> value = common_value(form, steps);
    const bool polar = value && value->object() != nullptr;
    const std::size_t first = rows.size();
    add_slots(form, std::string(property.label), id_of(steps),
              polar ? polar_slots(property, steps, *value) : component_slots(property, steps), rows);
    if (polar || property.dimension == dimensions::speed || property.dimension == dimensions::force) {
        std::vector<Field>& fields = rows[first].fields;
        fields.insert(fields.end() - 1, form_button(form, property, steps, polar));
    }
}

void add_friction_rows(const Form& form, const Property& property, std::vector<Row>& rows) {
    const std::optional<Value> value = common_value(form, {"friction"});
    const bool split = value && value->object() != nullptr;
    std::vector<Slot> slots;
    for (const bool kinetic : {false, true}) {
        const char* key = kinetic ? "kinetic" : "static";
        Property own = *find_property(*property.table, key);
        own.label = property.label;
        own.otherwise = kinetic ? "same" : "not set";
        const Value otherwise = kinetic && value && !split ? *value : Value{};
        slots.push_back({split || kinetic ? Path{"friction", key} : Path{"friction"},
                         kinetic ? "friction.kinetic" : "friction", kinetic ? "μk" : "μs", own, otherwise,
                         [kinetic](Scene& scene, const Path& object, const Value& typed) {
                             put_friction(scene, object, kinetic, typed);
                         }});
    }
    add_slots(form, std::string(property.label), "friction", slots, rows);
}

}  // namespace freebody
