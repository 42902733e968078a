// Bodies but for their places, and the rules of their pairs.
#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "math/portable.hpp"
#include "scene/color.hpp"
#include "scene/compile/steps.hpp"
#include "scene/compile/tracks.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// So thin a thing would be lost against the ground in a passive body's grey.
constexpr Color track_color{214, 160, 92};

Ramp ramp_of(const Compilation& work, const Fields& fields) {
    if (fields.has("size") == (fields.has("angle") || fields.has("length") || fields.has("width"))) {
        fields.refuse("size", R"(a ramp takes either "size", as [run, rise, width], or "angle", "length" and "width")");
        return {};
    }
    if (fields.has("size")) {
        const Vec3 size = fields.triple("size");
        return {size.x, size.y, size.z};
    }
    const FaultWatch watch(work);
    const double angle = fields.number("angle");
    if (watch.all_well() && (angle <= 0 || angle >= pi / 2)) {
        fields.refuse("angle", "it must be more than 0 and less than 90 deg, not " +
                                   format_rounded(from_si(angle, degree)) + " deg");
    }
    const double slope = fields.number("length");
    return {slope * portable::cos(angle), slope * portable::sin(angle), fields.number("width")};
}

Cylinder cylinder_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const Cylinder cylinder{fields.number("radius"), fields.number("length"), fields.number("inner_radius")};
    if (!watch.all_well() || cylinder.inner_radius == 0) return cylinder;
    if (cylinder.inner_radius >= cylinder.radius)
        fields.refuse("inner_radius", R"(it must be less than "radius"; for a thin hoop, use "hollow")");
    if (fields.raw("hollow") == Value{true})
        fields.refuse("inner_radius", R"(give "inner_radius" for a thick wall or "hollow" for a thin one, not both)");
    return cylinder;
}

Shape shape_of(const Compilation& work, const Fields& fields) {
    if (!fields.has_variant()) return Box{};
    const std::string_view shape = fields.variant();
    if (shape == "box") return Box{fields.triple("size")};
    if (shape == "sphere") return Sphere{fields.number("radius")};
    if (shape == "cylinder") return cylinder_of(work, fields);
    if (shape == "ramp") return ramp_of(work, fields);
    if (shape == "track") return track_of(work, fields);
    return Ground{};
}

bool states_mass(const Fields& fields) { return fields.has("mass") || fields.has("density"); }

void add_mass(const Compilation& work, const Fields& fields, bool shape_sound, Body& body) {
    const FaultWatch watch(work);
    const bool is_ground = std::holds_alternative<Ground>(body.shape);
    if (fields.has("mass") && fields.has("density")) fields.refuse("density", R"(give "mass" or "density", not both)");
    if (is_ground && fields.has("density")) fields.refuse("density", "a ground is endless, and has no volume to fill");
    if (std::holds_alternative<Track>(body.shape) && fields.has("density"))
        fields.refuse("density", "a track is a sheet, and has no volume to fill");
    constexpr Range positive{.min = 0, .excludes_min = true};
    body.mass = body.active ? fields.number("mass", positive) : fields.stated_number("mass").value_or(0);
    if (!body.active && !states_mass(fields) && work.model.world.gravitation != 0 && fields.variant() == "sphere")
        fields.refuse("mass", R"(it is missing; with "gravitation", give a passive sphere its mass, or 0 for no pull)");
    if (fields.has("density")) body.mass = fields.number("density") * volume(body.shape);

    const bool hollow = fields.flag("hollow");
    if (hollow && shape_sound && fields.variant() != "sphere" && fields.variant() != "cylinder") {
        fields.warn("hollow", "it changes only a sphere or a cylinder, and is ignored");
    }
    body.hollow = hollow;
    body.inertia = inertia_of(body.shape, body.mass, hollow);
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
    if (!body.rotates) ignore("spin", body.spin, "a body with \"rotates\": false cannot turn");
}

Body body_of(Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    Body body{shape_of(work, fields)};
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
            fields.refuse("active", R"(a track is always passive; to move it, give it a "motion")");
        body.active = false;
    }
    body.rotates = fields.flag("rotates");
    body.collides = fields.flag("collides");
    body.magnetic = fields.flag("magnetic");
    add_mass(work, fields, shape_sound, body);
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
        } else if (fields.variant() == "track") {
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
