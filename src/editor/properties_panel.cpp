// The selection's properties.
#include <algorithm>
#include <utility>

#include "editor/derived_rows.hpp"
#include "editor/inspector.hpp"
#include "editor/mesh_import.hpp"
#include "editor/present_readings.hpp"
#include "editor/pulley_tools.hpp"
#include "editor/renaming.hpp"
#include "forms/form.hpp"
#include "forms/number_rows.hpp"
#include "forms/parameter_rows.hpp"
#include "forms/unknowns.hpp"
#include "scene/assignment.hpp"
#include "scene/color.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/excerpt.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/pulleys.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/edit/transform.hpp"
#include "scene/edit/upkeep.hpp"
#include "scene/face.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "viewport/sketch.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

Form form_of(const Workspace& workspace, const std::vector<EntityId>& entities, const std::string& prefix = "") {
    std::vector<Path> paths;
    paths.reserve(entities.size());
    for (const EntityId& entity : entities) paths.push_back(path_of(entity));
    return form_for(workspace, std::move(paths), prefix);
}

Row name_row(const Workspace& workspace, const EntityId& entity) {
    std::string kind = capitalised(variant_of(workspace, entity));
    std::replace(kind.begin(), kind.end(), '_', '-');
    return {kind,
            {entry_field("name", "Name", "Everything that mentions it follows a new name",
                         name_of(workspace.setup(), entity),
                         [entity](Workspace& own, const std::string& text) { rename(own, entity, text); })}};
}

Row parent_row(const Workspace& workspace, const std::vector<EntityId>& entities, const Property& property) {
    const Setup& setup = workspace.setup();
    std::vector<Choice> choices{{"", "None"}};
    for (const EntityType type : {EntityType::group, EntityType::body}) {
        for (EntityId other{type}; other.index < count_of(setup, type); ++other.index) {
            if (other != entities[0]) choices.push_back({name_of(setup, other), name_of(setup, other)});
        }
    }
    const std::optional<EntityId>& parent = placement_of(setup, entities[0]).parent;
    return {"Parent",
            {choice_field("parent", "Parent", plain_words(property.help), parent ? name_of(setup, *parent) : "",
                          std::move(choices), [entities](Workspace& own, const std::string& name) {
                              reparent(own, entities, entity_named(own.setup(), name));
                          })}};
}

/// It stays over the same spot if the face reaches that far, and else goes to the middle.
void choose_seat(Workspace& workspace, int body, const std::string& name) {
    const Setup& setup = workspace.setup();
    workspace.edit("Change the seat", [&](Scene& scene) {
        const std::optional<EntityId> base = entity_named(setup, name);
        if (!base) return unseat(scene, setup, body);
        const Body& under = setup.model->bodies[base->index];
        if (std::holds_alternative<Track>(under.shape)) return set_seat(scene, setup, body, base->index, {});
        const TopFace face = *top_face(under.shape, under.pose.rotation);
        const Vec3 at = to_local(under.pose * face.pose, setup.model->bodies[body].pose.position);
        set_seat(scene, setup, body, base->index,
                 std::abs(at.x) <= face.half_x && std::abs(at.z) <= face.half_z ? at : Vec3{});
    });
}

void add_seat_rows(const Form& form, int body, const Property& property, std::vector<Row>& rows) {
    const Setup& setup = form.workspace.setup();
    std::vector<Choice> choices{{"", "Nothing"}};
    for (int i = 0; i < count_of(setup, EntityType::body); ++i) {
        const Body& other = setup.model->bodies[i];
        if (i == body || !(top_face(other.shape, other.pose.rotation) || std::holds_alternative<Track>(other.shape)) ||
            is_placed_by(setup, {EntityType::body, i}, {EntityType::body, body}))
            continue;
        choices.push_back({setup.names.bodies[i], setup.names.bodies[i]});
    }
    const std::optional<int> seat = placement_of(setup, {EntityType::body, body}).seat;
    rows.push_back(
        {"Sits on",
         {choice_field("on", "Sits on", "It rests on that body's top face, and stays there when that changes",
                       seat ? setup.names.bodies[*seat] : "", std::move(choices),
                       [body](Workspace& own, const std::string& name) { choose_seat(own, body, name); })}});
    if (!seat) return;
    Form own = form;
    own.prepare = [path = form.paths[0] / "on"](Scene& scene, const Setup& /*unused*/) {
        Value& on = make_at(scene.root, path);
        if (on.text() != nullptr) on = {Value::Object{{"body", on}}};
    };
    add_vector_rows(own, *find_property(*property.table, "at"), {"on", "at"}, rows);
}

/// A body that is made passive is given no bounce, and gets it back with its motion. Where bodies attract, it keeps
/// the mass that it had by default. A pulley that is made active is given an axle.
void set_active(Scene& scene, const Setup& setup, const Path& object, const std::string& text) {
    Value& entry = make_at(scene.root, object);
    const Value* restitution = entry.find("restitution");
    const bool usual = restitution == nullptr ? text == "false" : *restitution == Value{text == "true" ? 0.0 : 1.0};
    if (usual) entry.set("restitution", {text == "true" ? 1.0 : 0.0});
    const Value* mass = entry.find("mass");
    if (text == "true" && mass != nullptr && *mass == Value{0.0}) {
        entry.erase("mass");
    } else if (text == "false" && mass == nullptr && entry.find("density") == nullptr &&
               setup.model->world.gravitation != 0) {
        entry.set("mass", {Body{}.mass});
    }
    entry.erase(text == "true" ? "motion" : "active");
    text == "true" ? entry.erase("active") : void(entry.set("active", {false}));
    if (text == "true") pin_if_loose(scene, setup, std::get<int>(object[1]));
}

/// Of a body or a contact pair. Friction's is the static coefficient.
template <class Owner>
std::optional<double> stated_by(const Owner& owner, bool friction) {
    if (!friction) return owner.restitution;
    return owner.friction ? std::optional(owner.friction->static_coefficient) : std::nullopt;
}

std::optional<double> stated_for_pair(const Model& model, int a, int b, bool friction) {
    std::optional<double> stated;
    for (const ContactRule& rule : model.contacts) {
        if (std::minmax(rule.bodies[0], rule.bodies[1]) == std::minmax(a, b)) stated = stated_by(rule, friction);
    }
    return stated;
}

/// Of a pair, the smaller value holds, which surprises whoever raises only one. The note is of a body that this one
/// sits on or bears, and else of any that overrules it.
std::string pair_note(const Setup& setup, int index, bool friction) {
    const Model& model = *setup.model;
    const std::optional<double> own = stated_by(model.bodies[index], friction);
    std::string note;
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        if (i == index || !(model.bodies[i].active || model.bodies[index].active)) continue;
        const std::optional<double> other = stated_by(model.bodies[i], friction);
        const std::optional<double> ruled = stated_for_pair(model, i, index, friction);
        const std::optional<double> holds = ruled ? ruled : own && other ? std::min(own, other) : other;
        const bool touch = placement_of(setup, {EntityType::body, i}).seat == index ||
                           placement_of(setup, {EntityType::body, index}).seat == i;
        if (!holds || (holds == own && own == other) || !(touch || (holds != own && note.empty()))) continue;
        const char* whose = ruled ? " the contact pair's" : own ? " the smaller" : " its own";
        note = "With " + in_quotes(setup.names.bodies[i]) + whose + " holds: " + format_rounded(*holds, 3);
        if (friction && !own && !ruled && *holds > 0) note += ". Type 0 to make this one smooth";
        if (touch) break;
    }
    return note;
}

/// A pose in the world, for a thing whose own keys are in its parent's axes.
void add_world_rows(const Workspace& workspace, const EntityId& entity, std::vector<Row>& rows) {
    const Setup& setup = workspace.setup();
    Value stated;
    write_pose(setup, stated, placement_of(setup, entity).pose);
    for (const std::string key : {"position", "rotation"}) {
        const Property* property = property_of(workspace.scene(), entity, key);
        if (property == nullptr) continue;
        Row row{"World " + fold(property->label)};
        for (int axis = 0; axis < 3; ++axis) {
            const Setter set = [=](Workspace& own, const std::string& text) {
                Value wanted = stated;
                if (wanted.find(key) == nullptr) wanted.set(key, list_of({}));
                make_at(wanted, {key, axis}) = value_from_text(text);
                const auto part = [&](const char* name, const Dimension& dimension) {
                    return vector_in(own.setup(), make_at(wanted, {name}), dimension);
                };
                const Pose pose{part("position", dimensions::length),
                                rotation_from_angles(part("rotation", dimensions::angle))};
                own.edit("Move", [&](Scene& scene) { set_world_pose(scene, own.setup(), entity, pose); });
            };
            const std::string letter(1, static_cast<char>('x' + axis));
            const Value* number = find_at(stated, {key, axis});
            row.fields.push_back(entry_field(id_of({"world", key, letter}), row.label + " " + letter,
                                             "In the world's axes, whatever its parent",
                                             number != nullptr ? format_rounded(*number->number()) : "0", set));
            row.fields.back().prefix = letter;
        }
        rows.push_back(std::move(row));
    }
}

/// Lays out the keys that all the things take.
class Inspection {
public:
    Inspection(const Workspace& workspace, const std::vector<EntityId>& entities)
        : workspace_(workspace), setup_(workspace.setup()), entities_(entities), form_(form_of(workspace, entities)) {
        if (entities.size() == 1 && entities[0].type == EntityType::body) body_ = entities[0].index;
        for (const char* title : {"", "Place", "Motion", "Matter", "Look", "More"}) sections_.push_back({title});
        sections_.back().folded = true;
    }

    std::vector<Section> sections() {
        const Table& family = *find_property(scene_table(), list_key_of(entities_[0].type))->table;
        const Table* variant = variant_for(family, *form_.values[0]);
        for (const Property& property : (variant != nullptr ? variant : &family)->properties) {
            const auto takes_it = [&](const EntityId& entity) {
                const Property* own = property_of(workspace_.scene(), entity, property.key);
                return own != nullptr && own->holds == property.holds && own->dimension == property.dimension;
            };
            if (std::all_of(entities_.begin(), entities_.end(), takes_it) && applies(property.key))
                add(property, rows_for(property));
        }
        std::stable_partition(sections_.begin(), sections_.end(),
                              [](const Section& section) { return !section.folded; });
        std::erase_if(sections_, [](const Section& section) { return section.rows.empty(); });
        return std::move(sections_);
    }

private:
    bool states(std::string_view key) const { return common_value(form_, {std::string(key)}) != Value{}; }

    bool has_edges() const {
        const Placement& placement = placement_of(setup_, entities_[0]);
        if (placement.seat || !placement.parent || placement.parent->type != EntityType::body) return false;
        const Body& parent = setup_.model->bodies[placement.parent->index];
        return edge_of(parent.shape, parent.pose, Side::left).has_value();
    }

    /// Whether a key means anything, given the others.
    bool applies(std::string_view key) const {
        if (is_among(key, {"shape", "type"}) || (entities_.size() > 1 && is_among(key, {"name", "on"}))) return false;
        if (key == "edge") return body_ && has_edges();
        if (is_among(key, {"spot", "own_spot"}) && body_ && !states(key))
            return key == "own_spot" && !states("on") && spots_of(setup_.model->bodies[*body_].shape).size() > 1;
        if (!body_ || states(key)) return true;
        const Body& body = setup_.model->bodies[*body_];
        if (key == "mass" && body.drive) return true;
        if (is_knot(body)) return is_among(key, {"name", "mass", "position", "parent"});
        if (is_particle(body.shape) && is_among(key, {"rotation", "spin", "rotates", "inertia"})) return false;
        if (is_thin(body.shape) && is_among(key, {"density", "rolling", "mesh"})) return false;
        if (is_terrain(body.shape))
            return is_among(key, {"position", "rotation", "parent", "friction", "restitution", "rolling", "color",
                                  "collides", "start", "angle", "width"});
        if (std::holds_alternative<Ramp>(body.shape) && is_among(key, {"size", "angle", "length", "width"}))
            return key != "size" && !states("size");
        if (key == "hollow" && !std::holds_alternative<Sphere>(body.shape) &&
            !std::holds_alternative<Cylinder>(body.shape))
            return false;
        if (key == "spin" && !body.rotates) return false;
        return body.active
                   ? key != "motion"
                   : !is_among(key, {"velocity", "spin", "rotates", "hollow", "inertia", "drag", "area", "magnetic"});
    }

    std::vector<Row>& rows_for(const Property& property) {
        const std::string_view key = property.key;
        if (property.holds == Holds::list || property.holds == Holds::points || property.holds == Holds::holes ||
            (property.holds == Holds::section && key != "show")) {
            sections_.insert(sections_.end() - 1, {std::string(property.label), {}, !states(key)});
            return sections_[sections_.size() - 2].rows;
        }
        if (is_among(key, {"position", "rotation", "on", "parent", "edge"}) ||
            (body_ && is_among(key, {"spot", "own_spot"}) && states(key)))
            return sections_[1].rows;
        if (is_among(key, {"color", "show", "mesh"})) return sections_[4].rows;
        if (property.rare && !(key == "spot" && states(key))) return sections_.back().rows;
        if (entities_[0].type == EntityType::body && is_among(key, {"velocity", "spin", "active", "rotates"}))
            return sections_[2].rows;
        if (entities_[0].type == EntityType::body &&
            is_among(key, {"density", "hollow", "friction", "restitution", "rolling"}))
            return sections_[3].rows;
        return sections_[0].rows;
    }

    void add(const Property& property, std::vector<Row>& rows) {
        const std::string_view key = property.key;
        const Placement& placement = placement_of(setup_, entities_[0]);
        if (key == "name") return rows.push_back(name_row(workspace_, entities_[0]));
        if (key == "on") return add_seat_rows(form_, *body_, property, rows);
        if (key == "parent") {
            rows.push_back(parent_row(workspace_, entities_, property));
            if (entities_.size() == 1 && placement.parent && !placement.seat && !setup_.assignment)
                add_world_rows(workspace_, entities_[0], rows);
            return;
        }
        const std::size_t first = rows.size();
        if (is_among(key, {"size", "radius", "length"}) && entities_[0].type != EntityType::link) {
            Form form = form_;
            form.finish = [](Scene& scene, const Scene& /*before*/, const Setup& setup) {
                keep_through_sizing(scene, setup);
            };
            add_rows(form, property, rows);
        } else if (!is_among(key, {"position", "rotation"})) {
            add_rows(form_, property, rows);
        } else {
            add_place_rows(property, rows);
        }
        if (rows.size() > first) refine(key, rows[first].fields[0]);
        if (body_ && !setup_.assignment) add_derived_rows(key, rows);
    }

    void add_derived_rows(std::string_view key, std::vector<Row>& rows) const {
        const Shape& shape = setup_.model->bodies[*body_].shape;
        if (key == "density" && volume(shape) > 0 && !states("wall") && !states("inner_radius") && !states("angle") &&
            !states("points")) {
            if (states("density")) rows.push_back(volume_row(setup_, entities_[0], true));
            rows.push_back(volume_row(setup_, entities_[0], false));
        }
        if (key == "path" && std::holds_alternative<Track>(shape)) rows.push_back(track_end_row(setup_, *body_));
        if (key != "velocity") return;
        if (const std::optional<Row> orbit = orbit_row(setup_, *body_)) rows.push_back(*orbit);
    }

    /// A seated body shows where its seat puts it, and typing there takes it off.
    void add_place_rows(const Property& property, std::vector<Row>& rows) const {
        Form form = form_;
        Value unseated;
        const Placement& placement = placement_of(setup_, entities_[0]);
        if (body_ && placement.seat && !setup_.assignment) {
            const Pose base = parent_pose(workspace_.scene(), setup_, entities_[0]);
            write_pose(setup_, unseated,
                       stated_pose(setup_, entities_[0],
                                   {to_local(base, placement.pose.position),
                                    inverse(base.rotation) * placement.pose.rotation}));
            for (Member& member : *unseated.object()) {
                for (Value& part : *member.value.list()) part = value_from_text(format_rounded(*part.number(), 3));
            }
            form.values = {&unseated};
        }
        form.prepare = [entities = entities_](Scene& scene, const Setup& setup) {
            for (const EntityId& entity : entities) {
                if (entity.type == EntityType::body) unseat(scene, setup, entity.index);
            }
        };
        if (body_ && property.key == "position") {
            form.finish = [body = entities_[0]](Scene& scene, const Scene& before, const Setup& setup) {
                keep_seat(scene, before, setup, body);
            };
        }
        add_rows(form, property, rows);
    }

    void refine(std::string_view key, Field& field) const {
        if (key == "active") field.set = setter_for(form_, "Active", set_active);
        if (!body_ || setup_.assignment) return;
        const Body& body = setup_.model->bodies[*body_];
        if (is_among(key, {"friction", "restitution"}) && field.note.empty())
            field.note = pair_note(setup_, *body_, key == "friction");
        if (key == "mass") field.placeholder = body.mass > 0 ? format_rounded(body.mass, 4) : "none";
        if (key == "density" && states(key) && field.note.empty())
            field.note = "With its size, that is a mass of " + format_rounded(body.mass, 4) + " kg";
        if (key == "restitution") field.placeholder = "none";
        if (key == "color") field.value = in_hex(setup_.looks[*body_].color);
    }

    const Workspace& workspace_;
    const Setup& setup_;
    const std::vector<EntityId>& entities_;
    Form form_;
    std::optional<int> body_;  ///< if one body is all there is
    std::vector<Section> sections_;
};

/// Of an assembly's moving bodies and its links, so that its answers show without opening it.
std::vector<Section> present_readings_within(const Workspace& workspace, const EntityId& group) {
    constexpr std::size_t max = 4;
    std::vector<Section> sections;
    for (const EntityId& member : with_contents(workspace.setup(), {group})) {
        Section now = present_readings(workspace, member);
        if (now.rows.empty()) continue;
        if (sections.size() == max) return {};
        const std::string name = name_of(workspace.setup(), member);
        now.title += ": " + name;
        for (Row& row : now.rows) row.fields[0].id = name + "." + row.fields[0].id;
        sections.push_back(std::move(now));
    }
    return sections;
}

/// What a teacher changes first in an assembly, without opening it: its sliders, masses, friction and springs.
void add_members(const Workspace& workspace, const EntityId& group, std::vector<Row>& rows) {
    constexpr std::size_t max = 24;
    const Setup& setup = workspace.setup();
    const std::vector<EntityId> members = with_contents(setup, {group});
    if (members.size() > max) return;
    const Scene excerpt = setup.parameters.empty() ? Scene{} : excerpt_of(workspace.scene(), setup, {group}, false);
    for (const Parameter& parameter : setup.parameters) {
        const bool used = find_at(excerpt.root, {"parameters", parameter.name}) != nullptr;
        if (!used || is_hidden(setup, parameter.name)) continue;
        rows.push_back(slider_row(workspace, parameter));
        if (offers_solve(workspace))
            rows.back().fields.push_back(icon_field(
                "solve " + parameter.name, "Solve for " + parameter.name,
                "Solve: find the value with which something comes true", "solve",
                [name = parameter.name](Workspace& own, const std::string& /*unused*/) { solve_for(own, name); }));
    }
    for (const EntityId& member : members) {
        const std::string name = name_of(setup, member);
        for (const char* key : {"mass", "friction", "stiffness", "velocity"}) {
            const Value* stated = entry_of(workspace.scene(), member).find(key);
            if (stated == nullptr || (std::string_view(key) == "velocity" && holds_formula(setup, *stated))) continue;
            const std::size_t first = rows.size();
            add_rows(form_of(workspace, {member}, name + "."), *property_of(workspace.scene(), member, key), rows);
            rows.resize(first + 1);
            rows[first].label += " of " + name;
        }
    }
}

}  // namespace

std::string variant_of(const Workspace& workspace, const EntityId& entity) {
    const Value* word = entry_of(workspace.scene(), entity).find(entity.type == EntityType::body ? "shape" : "type");
    return word != nullptr ? *word->text() : noun_of(entity.type);
}

Panel properties_panel(const Workspace& workspace) {
    const std::vector<EntityId>& entities = workspace.selection();
    if (entities.empty()) {
        const char* advice = "Click something in the scene or in the outliner, and its properties show here.";
        return {{{"", {note_row("nothing", advice)}}}};
    }
    Panel panel{Inspection(workspace, entities).sections()};
    if (entities.size() == 1 && entities[0].type == EntityType::link) {
        std::vector<Row> legs = leg_rows(workspace.setup(), entities[0].index);
        if (const std::optional<Row> slant = slant_row(workspace, entities[0].index)) legs.push_back(*slant);
        if (!legs.empty()) panel.sections.insert(panel.sections.begin() + 1, {"At the start", std::move(legs)});
    }
    if (const std::optional<Section> model = model_section(workspace, entities[0]); model && entities.size() == 1)
        panel.sections.insert(panel.sections.begin() + 1, *model);
    if (entities.size() > 1) {
        const Row count = note_row("count", std::to_string(entities.size()) + " things", true);
        panel.sections.insert(panel.sections.begin(), {"", {count}});
    } else if (entities[0].type == EntityType::group) {
        add_members(workspace, entities[0], panel.sections[0].rows);
        const std::vector<Section> now = present_readings_within(workspace, entities[0]);
        panel.sections.insert(workspace.playback().cursor() > 0 ? panel.sections.begin() : panel.sections.end(),
                              now.begin(), now.end());
    } else if (Section now = present_readings(workspace, entities[0]); !now.rows.empty()) {
        // Once there has been a run, the answers are what is wanted first.
        panel.sections.insert(workspace.playback().cursor() > 0 ? panel.sections.begin() : panel.sections.end(),
                              std::move(now));
    }
    disable_if_locked(workspace, panel);
    return panel;
}

}  // namespace freebody
