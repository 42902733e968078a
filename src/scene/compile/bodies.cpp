// Bodies but for their places, and the rules of their pairs.
#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "physics/vessel.hpp"
#include "scene/color.hpp"
#include "scene/compile/steps.hpp"
#include "scene/number.hpp"
#include "scene/part_types.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// So thin a thing would be lost against the ground in a passive body's grey.
constexpr Color track_color{214, 160, 92};

Shape shape_of(const Compilation& work, const Fields& fields) {
    return fields.has_variant() ? type_called(shape_types(), fields.variant())->compile(work, fields) : Box{};
}

/// The thickness of an open vessel's walls, which must leave it an inside.
double wall_of(const Fields& fields, const Shape& shape) {
    const double wall = fields.takes("wall") ? fields.stated_number("wall").value_or(0) : 0;
    const auto* can = std::get_if<Cylinder>(&shape);
    if (wall > 0 && can != nullptr && (can->inner_radius > 0 || fields.raw("hollow") == Value{true})) {
        fields.refuse("wall", "a tube is open at both ends, so it cannot be a cup");
    } else if (wall > 0 && min_dimension(cavity_of({.shape = shape, .wall = wall})) <= 0) {
        fields.refuse("wall", "it is so thick that nothing is left inside");
    } else {
        return wall;
    }
    return 0;
}

bool states_mass(const Fields& fields) { return fields.has("mass") || fields.has("density"); }

void add_mass(const Compilation& work, const Fields& fields, bool shape_sound, Body& body) {
    const FaultWatch watch(work);
    const bool is_ground = std::holds_alternative<Ground>(body.shape);
    if (fields.has("mass") && fields.has("density")) fields.refuse("density", R"(give "mass" or "density", not both)");
    if (is_ground && fields.has("density")) fields.refuse("density", "a ground is endless, and has no volume to fill");
    if (std::holds_alternative<Track>(body.shape) && fields.has("density"))
        fields.refuse("density", "a track is a sheet, and has no volume to fill");
    if (is_thin(body.shape) && fields.has("density"))
        fields.refuse("density", "a " + std::string(fields.variant()) + " has no volume to fill; give its \"mass\"");
    const Range allowed{.min = 0, .excludes_min = !is_particle(body.shape)};
    body.mass = body.active ? fields.number("mass", allowed) : fields.stated_number("mass").value_or(0);
    if (!body.active && !states_mass(fields) && work.model.world.gravitation != 0 &&
        (fields.variant() == "sphere" || fields.variant() == "point"))
        fields.refuse("mass", R"(it is missing; with "gravitation", give a passive )" + std::string(fields.variant()) +
                                  " its mass, or 0 for no pull");
    if (fields.has("density")) body.mass = fields.number("density") * solid_volume(body);

    const bool hollow = fields.flag("hollow");
    if (hollow && shape_sound && fields.variant() != "sphere" && fields.variant() != "cylinder") {
        fields.warn("hollow", "it changes only a sphere or a cylinder, and is ignored");
    }
    body.hollow = hollow;
    body.inertia = body.wall > 0 ? vessel_inertia(body) : inertia_of(body.shape, body.mass, hollow);
    if (is_particle(body.shape)) return;
    const std::optional<double> stated = fields.stated_number("inertia");
    if (stated && body.inertia.z.z > 0) body.inertia = *stated / body.inertia.z.z * body.inertia;

    const Vec3 moments{body.inertia.x.x, body.inertia.y.y, body.inertia.z.z};
    const bool usable = is_finite(moments) && (!body.active || std::isnormal(moments.x * moments.y * moments.z));
    if (!usable && shape_sound && watch.all_well()) {
        fields.refuse("", "its size and mass are too large or too small for its inertia to be positive and finite");
    }
}

void add_motion(const Fields& fields, Body& body) {
    if (fields.has("velocity")) body.velocity = fields.vector("velocity");
    if (fields.has("spin")) body.spin = fields.vector("spin");
    const auto ignore = [&](std::string_view key, Vec3& motion, const char* why) {
        if (motion != Vec3{}) fields.warn(key, std::string("it is ignored, because ") + why);
        motion = {};
    };
    const char* passive =
        fields.has("motion") ? "its \"motion\" says how it moves" : "a passive body is fixed in place";
    // A prescribed acceleration starts from the body's own velocity.
    if (!body.active && fields.raw("motion").find("acceleration") == nullptr)
        ignore("velocity", body.velocity, passive);
    if (!body.active) ignore("spin", body.spin, passive);
    if (is_particle(body.shape)) ignore("spin", body.spin, "a point does not turn");
    if (is_knot(body)) ignore("velocity", body.velocity, "a knot moves as its links make it");
    if (!body.rotates) ignore("spin", body.spin, "a body with \"rotates\": false cannot turn");
}

Body body_of(Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    Body body{shape_of(work, fields)};
    if (watch.all_well()) body.wall = wall_of(fields, body.shape);
    const bool shape_sound = watch.all_well();
    work.body_sound.push_back(shape_sound);

    body.active = fields.flag("active");
    if (std::holds_alternative<Ground>(body.shape)) {
        if (body.active && fields.has("active"))
            fields.refuse("active",
                          "a ground is always passive; give it a \"motion\", or use a box for a floor that moves");
        body.active = false;
    }
    if (std::holds_alternative<Track>(body.shape)) {
        if (body.active && fields.has("active"))
            fields.refuse("active", "a " + std::string(fields.variant()) +
                                        R"( is always passive; to move it, give it a "motion")");
        body.active = false;
    }
    body.rotates = fields.flag("rotates") && !is_particle(body.shape);
    body.collides = fields.flag("collides");
    body.magnetic = fields.flag("magnetic");
    add_mass(work, fields, shape_sound, body);
    body.collides = body.collides && !is_knot(body);
    work.words.body_lacks_mass[work.model.bodies.size()] = !body.active && fields.has("motion") && !states_mass(fields);
    add_motion(fields, body);
    body.friction = friction_of(work, fields);
    body.restitution = fields.stated_number("restitution");
    body.rolling = fields.stated_number("rolling");
    body.drag = fields.stated_number("drag").value_or(usual_drag(body.shape));
    body.area = fields.stated_number("area").value_or(surface_area(body.shape) / 4);
    return body;
}

}  // namespace

std::optional<Friction> friction_of(const Compilation& work, const Fields& owner) {
    if (!owner.has("friction")) return std::nullopt;
    if (owner.raw("friction").object() == nullptr) {
        const double both = owner.number("friction");
        return Friction{both, both};
    }
    const FaultWatch watch(work);
    const Fields fields = owner.section("friction");
    const std::optional<double> kinetic = fields.stated_number("kinetic");
    const double holding = kinetic && !fields.has("static") ? *kinetic : fields.number("static");
    if (watch.all_well() && kinetic > holding) {
        fields.refuse("kinetic", format_rounded(*kinetic) + " is more than static, " + format_rounded(holding) +
                                     "; it can be at most that");
    }
    return Friction{holding, kinetic.value_or(holding)};
}

void add_bodies(Compilation& work, const Sections& sections) {
    work.model.bodies.reserve(sections.bodies.size());
    std::size_t from_palette = 0;
    for (const Fields& fields : sections.bodies) {
        work.model.bodies.push_back(body_of(work, fields));
        Look look{fields.variant() == "ground" ? ground_color : passive_color, fields.raw("hollow") == Value{true}};
        look.visible = fields.flag("visible");
        if (fields.has("show")) {
            const Fields show = fields.section("show");
            look.shows_origin = show.flag("origin");
            look.shows_normals = show.flag("normals");
            look.shows_velocity = show.flag("velocity");
            look.shows_acceleration = show.flag("acceleration");
        }
        if (const std::optional<Color> stated = fields.stated_color("color")) {
            look.color = *stated;
        } else if (const auto named = color_in_name(work.words.names.bodies[work.model.bodies.size() - 1])) {
            look.color = *named;
        } else if (std::holds_alternative<Track>(work.model.bodies.back().shape)) {
            look.color = track_color;
        } else if (work.model.bodies.back().active) {
            look.color = palette_color(from_palette++);
        }
        work.setup.looks.push_back(look);
    }
}

void add_contacts(Compilation& work, const Sections& sections) {
    std::set<std::pair<int, int>> pairs;
    for (const Fields& fields : sections.scene.list("contacts")) {
        const FaultWatch watch(work);
        const std::array<int, 2> bodies = fields.bodies("between", 2);
        if (watch.all_well() && !pairs.insert(std::minmax(bodies[0], bodies[1])).second) {
            fields.refuse("between", "this pair is repeated; give it one entry");
        }
        work.model.contacts.push_back({bodies, friction_of(work, fields), fields.stated_number("restitution"),
                                       fields.flag("sticky"), fields.stated_number("rolling")});
    }
    work.setup.placements[slot_of(EntityType::contact)].resize(work.model.contacts.size());
}

}  // namespace freebody
