#include "forms/point_rows.hpp"

#include "scene/edit/amend.hpp"
#include "scene/edit/outlines.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

Field number_at(const Form& form, const Path& steps, const std::string& id, const std::string& label,
                const std::string& letter) {
    const Change change = [steps](Scene& scene, const Setup& /*unused*/, const Path& object, const std::string& text) {
        make_at(scene.root, joined(object, steps)) = trim(text).empty() ? Value{0.0} : value_from_text(text);
    };
    Field field = entry_field(form.prefix + id + "." + letter, label + " " + letter,
                              "In the outline's own coordinates. A plain number is in m. Units and formulas work too.",
                              text_of(common_value(form, steps).value_or(Value{})), setter_for(form, "points", change));
    field.prefix = letter;
    return field;
}

Field arc_at(const Form& form, const Path& steps, const std::string& label) {
    const Change change = [steps](Scene& scene, const Setup& /*unused*/, const Path& object, const std::string& text) {
        Value& point = make_at(scene.root, joined(object, steps));
        const Value to = point.object() != nullptr ? *point.find("to") : point;
        const Value arc = trim(text).empty() ? Value{0.0} : value_from_text(text);
        point = arc == Value{0.0} ? to : Value{Value::Object{{"to", to}, {"arc", arc}}};
    };
    Field field =
        entry_field(form.prefix + id_of(steps) + ".arc", label + " arc",
                    "The degrees that the border turns on its way to this point: positive to the left.",
                    text_of(common_value(form, steps / "arc").value_or(Value{})), setter_for(form, "points", change));
    field.prefix = "↶";
    field.placeholder = "0";
    return field;
}

void add_path_rows(const Form& form, const Path& list, int path, std::vector<Row>& rows) {
    for (int i = 0; const Value* point = find_at(*form.values[0], list / i); ++i) {
        const Path place = point->object() != nullptr ? list / i / "to" : list / i;
        const std::string label =
            (path == 0 ? "Point " : "Hole " + std::to_string(path) + ", point ") + std::to_string(i + 1);
        const Change change = [=](Scene& scene, const Setup& setup, const Path& object, const std::string& what) {
            if (what == "remove") return erase_at(scene.root, joined(object, list / i));
            split_side(scene, setup, {std::get<int>(object[1]), path, i + 1});
        };
        Field more = icon_field(form.prefix + id_of(list / i) + ".more", "Change " + fold(label),
                                "Add a point after it, or remove it", "more", setter_for(form, "points", change));
        more.choices = {{"add", "Add a point after it"}, {"remove", "Remove it"}};
        rows.push_back(
            {std::to_string(i + 1),
             {number_at(form, place / 0, id_of(list / i), label, "x"),
              number_at(form, place / 1, id_of(list / i), label, "y"), arc_at(form, list / i, label), more}});
    }
}

}  // namespace

void add_point_rows(const Form& form, std::vector<Row>& rows) { add_path_rows(form, {"points"}, 0, rows); }

void add_hole_rows(const Form& form, std::vector<Row>& rows) {
    for (int i = 0; const Value* hole = find_at(*form.values[0], {"holes", i}); ++i) {
        const Path steps{"holes", i};
        const std::string label = "Hole " + std::to_string(i + 1);
        Field heading = note_field(form.prefix + id_of(steps), label);
        heading.primary = true;
        rows.push_back({"", {heading, remover(form, steps, "this hole")}});
        if (hole->list() != nullptr) {
            add_path_rows(form, steps, i + 1, rows);
            continue;
        }
        rows.push_back({"Center",
                        {number_at(form, steps / "center" / 0, id_of(steps), label, "x"),
                         number_at(form, steps / "center" / 1, id_of(steps), label, "y"),
                         number_at(form, steps / "radius", id_of(steps), label, "r")}});
    }
    const Change add = [](Scene& scene, const Setup& setup, const Path& object, const std::string& /*unused*/) {
        add_round_hole(scene, setup, std::get<int>(object[1]));
    };
    rows.push_back({"",
                    {{Control::button, form.prefix + "holes.add", "Add a hole",
                      "Add a round one, where there is most room", "", setter_for(form, "holes", add)}}});
}

}  // namespace freebody
