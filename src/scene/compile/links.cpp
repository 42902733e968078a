#include <algorithm>
#include <cmath>

#include "physics/start.hpp"
#include "scene/compile/lifetimes.hpp"
#include "scene/compile/steps.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::array<Anchor, 2> ends_of(const Compilation& work, const Fields& fields) {
    const std::array<Anchor, 2> ends = two_ends_of(fields);
    if (ends[0].body != the_world && ends[0].body == ends[1].body) {
        fields.refuse("ends", "it joins the body " + in_quotes(work.words.names.bodies[ends[0].body]) + " to itself");
    }
    return ends;
}

std::vector<Pulley> pulleys_of(const Compilation& work, const Fields& fields) {
    std::vector<Pulley> pulleys;
    const Value& over = fields.raw("over");
    if (over.list() == nullptr) {
        if (fields.has("over")) fields.refuse("over", "a list of pulleys in [ ] is needed, not " + shown(over));
        return pulleys;
    }
    if (!over.list()->empty() && over.list()->front().number() != nullptr) {
        fields.refuse("over", "it lists pulleys, so one point is written [[x, y, z]]");
        return pulleys;
    }
    for (const Value& value : *over.list()) {
        const Pulley pulley{anchor_of(fields, "over", value), value.text() != nullptr};
        const int body = pulley.anchor.body;
        const bool known = pulley.wheel && body != the_world && work.body_sound[body];
        if (known && !std::holds_alternative<Cylinder>(work.model.bodies[body].shape)) {
            fields.refuse("over",
                          shown(value) + R"( is not a cylinder; for an ideal pulley on it, write {"body", "at"})");
        }
        pulleys.push_back(pulley);
    }
    return pulleys;
}

void add_spool(const Compilation& work, const Fields& owner, std::string_view key, Rope& rope) {
    if (!owner.has(key)) return;
    const FaultWatch watch(work);
    const Fields fields = owner.section(key);
    const int body = fields.body("body");
    Spool spool{fields.stated_number("radius").value_or(0), fields.stated_number("wound").value_or(infinity)};
    if (fields.has("clockwise")) spool.clockwise = fields.flag("clockwise");
    if (!watch.all_well()) return;
    const std::string name = in_quotes(work.words.names.bodies[body]);
    const int end = rope.ends[0].body == body ? 0 : 1;
    if (rope.ends[end].body != body) return fields.refuse("body", name + " is not at either end of this rope");
    if (rope.spools[end]) return fields.refuse("body", name + " is the first spool already; name the other end's body");
    const Shape& shape = work.model.bodies[body].shape;
    if (!fields.has("radius")) {
        if (const auto* cylinder = std::get_if<Cylinder>(&shape)) spool.radius = cylinder->radius;
        if (const auto* sphere = std::get_if<Sphere>(&shape)) spool.radius = sphere->radius;
        if (spool.radius == 0) return fields.refuse("radius", "it is needed, because " + name + " is not round");
    }
    rope.spools[end] = spool;
}

/// Checks a spring, rod or rope against the distance that it spans at the start.
void check_span(const Compilation& work, const Fields& fields, const Link& link, const std::vector<Anchor>& points,
                const std::optional<double>& stated) {
    const auto is_fixed = [](const Anchor& point) { return point.body == the_world; };
    if (std::all_of(points.begin(), points.end(), is_fixed))
        return fields.refuse("ends", "both are fixed points, so it holds no body");
    const auto is_known = [&](const Anchor& point) { return is_fixed(point) || work.body_sound[point.body]; };
    if (link.life.from > 0 || std::holds_alternative<Spring>(link.kind) ||
        !std::all_of(points.begin(), points.end(), is_known))
        return;

    const std::optional<double> span = starting_length(work.model, link);
    const bool wound = fields.has("spool") || fields.has("second_spool");
    if (!span) {
        return fields.refuse(fields.has("over") ? "over" : "ends",
                             std::string("the rope cannot be laid, because a point of it lies inside a ") +
                                 (wound ? "spool or a " : "") + "wheel that it passes");
    }
    const bool is_rod = std::holds_alternative<Rod>(link.kind);
    if (!stated) {
        if (*span == 0 && !is_rod && !wound) fields.refuse("ends", "they are at the same point, so it has no length");
        return;
    }
    // A rod of no length is a ball joint, and is measured against its body.
    const Anchor& held = *std::find_if_not(points.begin(), points.end(), is_fixed);
    const double scale = *stated > 0 ? *span : longest_dimension(work.model.bodies[held.body].shape);
    constexpr double tolerance = 1e-6;
    if ((is_rod ? std::abs(*span - *stated) : *span - *stated) <= tolerance * scale) return;
    constexpr int figures = 8;
    fields.refuse("length", "it is " + format_rounded(*stated, figures) + " m, but " +
                                (is_rod ? "the rod's ends are " : "the rope's path is ") +
                                format_rounded(*span, figures) + (is_rod ? " m apart" : " m") +
                                "; leave \"length\" out to take that");
}

Link span_of(Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const std::array<Anchor, 2> ends = ends_of(work, fields);
    const std::optional<double> stated = fields.stated_number("length");
    std::vector<Anchor> points(ends.begin(), ends.end());
    Link link{Rod{ends, stated}, lifetime_of(work, fields)};
    if (fields.variant() == "spring")
        link.kind = Spring{ends, fields.number("stiffness"), stated, fields.number("damping")};
    if (fields.variant() == "rope") {
        Rope rope{ends, stated, pulleys_of(work, fields)};
        for (const char* key : {"spool", "second_spool"}) {
            if (watch.all_well()) add_spool(work, fields, key, rope);
        }
        for (const Pulley& pulley : rope.over) points.push_back(pulley.anchor);
        link.kind = rope;
    }
    if (watch.all_well()) check_span(work, fields, link, points, stated);
    return link;
}

std::optional<Motor> motor_of(const Fields& fields) {
    const bool sets_speed = fields.has("speed");
    if (sets_speed && fields.has("torque"))
        fields.refuse("torque", R"(give "speed" or "torque", not both; to limit a speed's torque, use "max_torque")");
    if (!sets_speed && fields.has("max_torque"))
        fields.refuse("max_torque", R"(it limits the torque with which a motor keeps its "speed", so give one)");
    if (!sets_speed && !fields.has("torque")) return std::nullopt;
    const std::string_view key = sets_speed ? "speed" : "torque";
    Motor motor{fields.number_in_time(key), sets_speed, fields.stated_number("max_torque").value_or(infinity)};
    if (!std::isfinite(evaluate(motor.setting, std::array{0.0}))) fields.refuse(key, "it has no value at t = 0");
    return motor;
}

Hinge hinge_of(const Compilation& work, const Fields& fields) {
    Hinge hinge{fields.bodies("bodies", 1),
                {},
                fields.direction("axis"),
                fields.number("friction_torque"),
                motor_of(fields.section("motor"))};
    if (fields.has("at")) {
        hinge.at = fields.point("at");
    } else if (hinge.bodies[0] != the_world) {
        hinge.at = work.model.bodies[hinge.bodies[0]].pose.position;
    }
    return hinge;
}

Link link_of(Compilation& work, const Fields& fields) {
    if (!fields.has_variant()) return {};
    const std::string_view type = fields.variant();
    if (type == "hinge") return {hinge_of(work, fields), lifetime_of(work, fields)};
    if (type == "weld") return {Weld{fields.bodies("bodies", 1)}, lifetime_of(work, fields)};
    if (type == "rail") return {Rail{fields.body("body"), fields.direction("direction")}, lifetime_of(work, fields)};
    return span_of(work, fields);
}

}  // namespace

void add_links(Compilation& work, const Sections& sections) {
    for (const Fields& fields : sections.links) work.model.links.push_back(link_of(work, fields));
}

}  // namespace freebody
