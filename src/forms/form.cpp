#include "forms/form.hpp"

#include <algorithm>
#include <utility>

#include "forms/number_rows.hpp"
#include "forms/point_rows.hpp"
#include "scene/color.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/pose.hpp"
#include "scene/mesh/import.hpp"
#include "scene/text.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::string key_of(const Property& property) { return std::string(property.key); }

/// An empty text clears the key.
Setter text_setter(const Form& form, const Property& property) {
    return setter_for(
        form, property.label,
        [key = key_of(property)](Scene& scene, const Setup& /*unused*/, const Path& object, const std::string& text) {
            if (text.empty()) return erase_at(scene.root, object / key);
            make_at(scene.root, object / key) = {text};
        });
}

Field text_field(const Form& form, const Property& property) {
    const std::optional<Value> value = common_value(form, {key_of(property)});
    Field field = entry_field(form.prefix + key_of(property), std::string(property.label), plain_words(property.help),
                              value ? text_of(*value) : "", text_setter(form, property));
    field.placeholder = !value                         ? "mixed"
                        : property.fallback != Value{} ? text_of(property.fallback)
                                                       : default_in_words(property);
    return field;
}

Field flag_field(const Form& form, const Property& property) {
    const Change change = [&property](Scene& scene, const Setup& /*unused*/, const Path& object,
                                      const std::string& text) {
        const Value value{text == "true"};
        if (value == property.fallback) return erase_at(scene.root, object / key_of(property));
        make_at(scene.root, object / key_of(property)) = value;
    };
    const Value stated = common_value(form, {key_of(property)}).value_or(Value{false});
    const Value& value = stated == Value{} ? property.fallback : stated;
    return {Control::check,
            form.prefix + key_of(property),
            std::string(property.label),
            plain_words(property.help),
            value != Value{false} && value != Value{} ? "true" : "false",
            setter_for(form, property.label, change)};
}

/// As the scene's list spells it, since a mention may be in another letter case.
std::string as_listed(const std::string& text, const std::vector<Choice>& choices) {
    const auto found = std::find_if(choices.begin(), choices.end(),
                                    [&](const Choice& choice) { return fold(choice.value) == fold(trim(text)); });
    return found != choices.end() ? found->value : text;
}

Field chooser(const Form& form, const Property& property, std::vector<Choice> choices) {
    Field field = text_field(form, property);
    field.control = Control::choice;
    field.value = as_listed(field.value.empty() ? text_of(property.fallback) : field.value, choices);
    field.choices = std::move(choices);
    return field;
}

std::vector<Choice> choices_for(const Form& form, const Property& property) {
    if (property.holds == Holds::name && property.key != "mesh")
        return body_choices(form.workspace.setup(), property.required ? "" : "None");
    std::vector<Choice> choices;
    if (!property.required && property.fallback == Value{}) choices.push_back({"", "None"});
    for (const std::string_view word : property.words) choices.push_back({std::string(word), std::string(word)});
    if (property.key != "mesh") return choices;
    if (const Value* meshes = form.workspace.scene().root.find("meshes")) {
        for (const Member& mesh : *meshes->object()) choices.push_back({mesh.key, mesh.key});
    }
    for (const std::string& name : stock_mesh_names()) choices.push_back({name, name});
    return choices;
}

Row color_row(const Form& form, const Property& property) {
    Field swatch = text_field(form, property);
    swatch.control = Control::color;
    swatch.help = "Choose a color";
    const bool stated = !swatch.value.empty();
    if (stated) swatch.value = in_hex(parse_color(swatch.value));
    if (swatch.placeholder != "mixed") swatch.placeholder = "Automatic";
    Field clear = icon_field(swatch.id + ".clear", "Automatic " + swatch.label, "Let Freebody choose the color",
                             "reset", swatch.set);
    clear.enabled = stated;
    return {std::string(property.label), {swatch, clear}};
}

std::vector<Choice> hinge_choices(const Setup& setup) {
    std::vector<Choice> choices;
    for (std::size_t i = 0; i < setup.names.links.size(); ++i) {
        if (std::holds_alternative<Hinge>(setup.model->links[i].kind))
            choices.push_back({setup.names.links[i], setup.names.links[i]});
    }
    return choices;
}

/// Two bodies or hinges; the second body of a hinge or a weld may be the world.
Row pair_row(const Form& form, const Property& property) {
    Row row{std::string(property.label)};
    const std::string key = key_of(property);
    for (const int i : {0, 1}) {
        const Change change = [=](Scene& scene, const Setup& /*unused*/, const Path& object, const std::string& name) {
            Value::List& names = *make_at(scene.root, object / key).list();
            names.resize(name.empty() ? 1 : std::max<std::size_t>(names.size(), i + 1));
            if (!name.empty()) names[i] = {name};
        };
        std::vector<Choice> choices =
            key == "hinges"
                ? hinge_choices(form.workspace.setup())
                : body_choices(form.workspace.setup(), i == 1 && property.label == "Bodies" ? "The world" : "");
        const std::string value = as_listed(text_of(common_value(form, {key, i}).value_or(Value{})), choices);
        row.fields.push_back(choice_field(form.prefix + id_of({key, i}), i == 0 ? "First body" : "Second body",
                                          plain_words(property.help), value, std::move(choices),
                                          setter_for(form, property.label, change)));
    }
    return row;
}

/// Where a link's point is in the world, so that it stays there when it is let go of a body.
Vec3 place_of_point(const Scene& scene, const Setup& setup, const Path& link, const Path& steps) {
    const EntityId entity{EntityType::link, std::get<int>(link.back())};
    const std::vector<LinkPoint> points = points_of_link(setup, entity.index);
    const auto found =
        std::find_if(points.begin(), points.end(), [&](const LinkPoint& point) { return point.path == steps; });
    return to_local(parent_pose(scene, setup, entity), starting_place(*setup.model, found->anchor));
}

void add_end_rows(const Form& form, const Property& property, int index, std::vector<Row>& rows) {
    const Path steps{key_of(property), index};
    const Value& end = *find_at(*form.values[0], steps);
    const Value* body = end.text() != nullptr ? &end : end.find("body");
    const std::string label = (property.required ? "End " : "Pulley ") + std::to_string(index + 1);
    const Change tie = [steps](Scene& scene, const Setup& setup, const Path& link, const std::string& name) {
        make_at(make_at(scene.root, link), steps) =
            name.empty() ? list_of(place_of_point(scene, setup, link, steps)) : Value{name};
    };
    std::vector<Choice> choices = body_choices(form.workspace.setup(), "A fixed point");
    const std::string chosen = body != nullptr ? as_listed(*body->text(), choices) : "";
    rows.push_back({label,
                    {choice_field(form.prefix + id_of(steps / "body"), label, "What it is fixed to", chosen,
                                  std::move(choices), setter_for(form, label, tie))}});
    if (!property.required) rows.back().fields.push_back(remover(form, steps, "this pulley"));
    Property point = *find_property(*property.table, "at");
    point.label = body != nullptr ? "At" : "Location";
    point.required = body == nullptr;
    if (body == nullptr) point.help = "Of the fixed point.";
    Form own = form;
    if (end.text() != nullptr) {
        own.prepare = [path = form.paths[0], steps](Scene& scene, const Setup& /*unused*/) {
            Value& name = make_at(make_at(scene.root, path), steps);
            name = {Value::Object{{"body", name}}};
        };
    }
    const auto* rope =
        std::get_if<Rope>(&form.workspace.setup().model->links[std::get<int>(form.paths[0].back())].kind);
    if (property.required || !rope->over[index].wheel)
        add_vector_rows(own, point, body != nullptr ? steps / "at" : steps, rows);
    if (end.find("spot") != nullptr)
        add_vector_rows(own, *find_property(*property.table, "spot"), steps / "spot", rows);
}

/// Half way along the rope's last span.
Row pulley_adder(const Form& form) {
    const Change add = [](Scene& scene, const Setup& setup, const Path& link, const std::string& /*unused*/) {
        const std::vector<LinkPoint> points = points_of_link(setup, std::get<int>(link.back()));
        const Vec3 from = place_of_point(scene, setup, link, points[points.size() - 2].path);
        const Vec3 to = place_of_point(scene, setup, link, points.back().path);
        make_at(scene.root, link / "over" / (static_cast<int>(points.size()) - 2)) = list_of((from + to) / 2);
    };
    return {" ",
            {{Control::button, form.prefix + "over.add", "Add a pulley", "Lead the rope over one more point", "",
              setter_for(form, "pulleys", add)}}};
}

void add_part_rows(const Form& form, const Table& table, std::vector<Row>& rows) {
    for (const Property& property : table.properties) add_rows(form, property, rows);
}

/// A track's segment is a line, an arc or a curve, and takes only that one's keys.
bool belongs_in_segment(const Value& segment, std::string_view key) {
    return key == "friction" || segment.find(key == "angle" ? "curve" : key) != nullptr;
}

Value new_segment(const Shape& track, const std::string& type) {
    const double size = round_step(longest_dimension(track) / 3);
    if (type == "line") return {Value::Object{{"line", {size}}}};
    if (type == "arc") return {Value::Object{{"arc", {45.0}}, {"radius", {size}}}};
    const Vec3 end = farthest_point(track, {1, 0, 0});
    return {Value::Object{{"curve", list_of({snapped(end.x + 2 * size, size), snapped(end.y, size) + size, 0})}}};
}

/// A list of like objects, such as a pipe's sections. A new one starts as a copy of the last.
void add_list_rows(const Form& form, const Property& property, std::vector<Row>& rows) {
    const std::string key = key_of(property);
    const Value* stated = form.values[0] != nullptr ? form.values[0]->find(key) : nullptr;
    if (stated == nullptr || stated->list()->empty()) return;
    if (key == "record") return rows.push_back({"Record", {remover(form, {key}, "what was recorded")}});
    const std::string noun(property.table->noun);
    for (int i = 0; i < std::ssize(*stated->list()); ++i) {
        Field heading = note_field(form.prefix + id_of({key, i}), capitalised(noun) + " " + std::to_string(i + 1));
        heading.primary = true;
        rows.push_back({"", {heading, remover(form, {key, i}, "this " + noun)}});
        const Value& element = (*stated->list())[i];
        for (const Property& part : table_for(property, element)->properties) {
            if (key != "path" || belongs_in_segment(element, part.key))
                add_rows(form_within(form, {key, i}), part, rows);
        }
    }
    const Change add = [key](Scene& scene, const Setup& setup, const Path& object, const std::string& type) {
        Value::List& list = *make_at(scene.root, object / key).list();
        list.push_back(key == "path" ? new_segment(setup.model->bodies[std::get<int>(object.back())].shape, type)
                                     : Value(list.back()));
    };
    Field adder{Control::button,
                form.prefix + key + ".add",
                (noun.starts_with('a') ? "Add an " : "Add a ") + noun,
                "Add one at the end",
                "",
                setter_for(form, property.label, add)};
    if (key == "path") adder.choices = {{"line", "A line"}, {"arc", "An arc"}, {"curve", "A curve to a point"}};
    rows.push_back({"", {adder}});
}

Field variant_field(const Form& form, const Property& property) {
    Field field =
        note_field(form.prefix + key_of(property), text_of(common_value(form, {key_of(property)}).value_or(Value{})));
    field.label = property.label;
    return field;
}

}  // namespace

Form form_for(const Workspace& workspace, std::vector<Path> paths, std::string prefix) {
    Form form{workspace, std::move(paths), {}, std::move(prefix)};
    for (const Path& path : form.paths) form.values.push_back(find_at(workspace.scene().root, path));
    return form;
}

Form form_within(const Form& form, const Path& steps) {
    Form inner = form;
    inner.prefix += id_of(steps) + ".";
    for (Path& path : inner.paths) path = joined(path, steps);
    for (const Value*& value : inner.values) value = value != nullptr ? find_at(*value, steps) : nullptr;
    return inner;
}

Path joined(Path path, const Path& steps) {
    path.insert(path.end(), steps.begin(), steps.end());
    return path;
}

std::string id_of(const Path& steps) {
    std::string id;
    for (const auto& step : steps) {
        const auto* key = std::get_if<std::string>(&step);
        id += (id.empty() ? "" : ".") + (key != nullptr ? *key : std::to_string(std::get<int>(step)));
    }
    return id;
}

std::optional<Value> common_value(const Form& form, const Path& steps) {
    static const Value absent;
    const Value* first = nullptr;
    for (const Value* object : form.values) {
        const Value* value = object != nullptr ? find_at(*object, steps) : nullptr;
        if (value == nullptr) value = &absent;
        if (first != nullptr && *value != *first) return std::nullopt;
        first = value;
    }
    return first != nullptr ? *first : absent;
}

Setter setter_for(const Form& form, std::string_view label, Change change) {
    return [paths = form.paths, prepare = form.prepare, finish = form.finish, step = "Change " + fold(label),
            change = std::move(change)](Workspace& own, const std::string& text) {
        try {
            own.edit(step, [&](Scene& scene) {
                if (prepare) prepare(scene, own.setup());
                for (const Path& path : paths) change(scene, own.setup(), path, text);
                if (finish) finish(scene, own.scene(), own.setup());
            });
        } catch (const BadInput& bad) {
            // Beside the field, its own place goes without saying.
            const Problem& problem = bad.problems().front();
            const Path& path = paths.front();
            const Property* list =
                path.size() == 2 ? find_property(scene_table(), std::get<std::string>(path[0])) : nullptr;
            const Value* entry =
                list != nullptr && list->holds == Holds::list ? find_at(own.scene().root, path) : nullptr;
            const std::string own_place = entry != nullptr ? place_of(*list->table, *entry, std::get<int>(path[1]))
                                          : path.empty()   ? "?"
                                                           : id_of({path[0]});
            if (problem.place.starts_with(own_place)) throw BadInput(problem.cause);
            throw;
        }
    };
}

Field remover(const Form& form, const Path& steps, const std::string& what) {
    const Change change = [steps](Scene& scene, const Setup& /*unused*/, const Path& object,
                                  const std::string& /*unused*/) { erase_at(scene.root, joined(object, steps)); };
    return icon_field(form.prefix + id_of(steps) + ".remove", "Remove " + what, "Remove " + what, "delete",
                      setter_for(form, what, change));
}

void add_rows(const Form& form, const Property& property, std::vector<Row>& rows) {
    const std::string label(property.label);
    const Path steps{key_of(property)};
    const bool alone = form.paths.size() == 1;
    switch (property.holds) {
        case Holds::flag:
        case Holds::flag_or_number:
            return rows.push_back({"", {flag_field(form, property)}});
        case Holds::text:
        case Holds::formula:
        case Holds::condition:
            return rows.push_back({label, {text_field(form, property)}});
        case Holds::choice:
            return rows.push_back({label, {variant_field(form, property)}});
        case Holds::name:
        case Holds::word:
            return rows.push_back({label, {chooser(form, property, choices_for(form, property))}});
        case Holds::names:
            return rows.push_back(pair_row(form, property));
        case Holds::color:
            return rows.push_back(color_row(form, property));
        case Holds::number:
        case Holds::number_in_time:
        case Holds::time_or_condition:
        case Holds::whole_number:
            return add_number_rows(form, property, steps, rows);
        case Holds::number_or_vector:
        case Holds::vector:
        case Holds::vector_in_time:
        case Holds::vector_of_motion:
        case Holds::triple:
        case Holds::pair:
            return add_vector_rows(form, property, steps, rows);
        case Holds::numbers:
            for (int i = 0; alone && find_at(*form.values[0], steps / i) != nullptr; ++i)
                add_number_rows(form, property, steps / i, rows);
            return;
        case Holds::points:
            return alone ? add_point_rows(form, rows) : void();
        case Holds::holes:
            return alone ? add_hole_rows(form, rows) : void();
        case Holds::friction:
            return add_friction_rows(form, property, rows);
        case Holds::ends:
            for (int i = 0; alone && find_at(*form.values[0], steps / i) != nullptr; ++i)
                add_end_rows(form, property, i, rows);
            if (alone && !property.required) rows.push_back(pulley_adder(form));
            return;
        case Holds::section:
            return add_part_rows(form_within(form, steps), *property.table, rows);
        case Holds::list:
            return alone ? add_list_rows(form, property, rows) : void();
        case Holds::seat:
        case Holds::formulas:
        case Holds::scenes:
        case Holds::named:
            return;  // each has a panel or rows of its own
    }
}

std::string plain_words(std::string_view text) {
    std::string words(text);
    std::erase(words, '`');
    return words;
}

std::string default_in_words(const Property& property) {
    return property.otherwise.find('`') != std::string_view::npos ? "automatic" : std::string(property.otherwise);
}

std::vector<Choice> body_choices(const Setup& setup, const std::string& none) {
    std::vector<Choice> choices;
    if (!none.empty()) choices.push_back({"", none});
    for (const std::string& name : setup.names.bodies) choices.push_back({name, name});
    return choices;
}

void disable_if_locked(const Workspace& workspace, Panel& panel) {
    if (!is_locked(workspace)) return;
    for (Section& section : panel.sections) {
        for (Row& row : section.rows) {
            for (Field& field : row.fields)
                field.enabled = field.control == Control::note || field.control == Control::slider;
        }
    }
}

}  // namespace freebody
