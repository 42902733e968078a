#include "scene/parts/shared.hpp"

#include <algorithm>
#include <cmath>

#include "physics/liquids.hpp"
#include "physics/part_bodies.hpp"
#include "physics/start.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {

keys::Key radius_key() {
    return keys::number("radius", "Radius", dimensions::length, keys::positive, "Half the diameter.").required();
}

keys::Key wall_key() {
    return keys::number("wall", "Wall of an open top", dimensions::length, keys::positive,
                        "Makes it a boat or a cup, with walls and a floor so thick. It floats by all that it "
                        "displaces, until it is swamped.")
        .otherwise("solid");
}

keys::Key ends_key() {
    return keys::Key("ends", "Ends", Holds::ends, "Its two ends.")
        .of(dimensions::length)
        .with(keys::end_table())
        .required();
}

keys::Key length_key(const Range& range, keys::Text help) {
    return keys::number("length", "Length", dimensions::length, range, help).otherwise("as it is at `from`");
}

std::vector<ReadingRow> span_readings() {
    return {{"tension", Quantity::tension, dimensions::force, Detail::forces,
             [](const Reading& r, const Model&, const Snapshot& now) { return now.links[r.subject].tension; }},
            {"length", Quantity::length, dimensions::length, Detail::links,
             [](const Reading& r, const Model&, const Snapshot& now) { return now.links[r.subject].length; }}};
}

std::array<Anchor, 2> ends_of(const Compilation& work, const Fields& fields) {
    const std::array<Anchor, 2> ends = two_ends_of(fields);
    if (ends[0].body != the_world && ends[0].body == ends[1].body) {
        fields.refuse("ends", "it joins the body " + in_quotes(work.words.names.bodies[ends[0].body]) + " to itself");
    }
    return ends;
}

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

keys::Key joined_bodies_key() {
    return keys::Key("bodies", "Bodies", Holds::names, "Two bodies, or one to join to the world.").required();
}

keys::Key centre_key() { return keys::position("Of its center."); }
keys::Key extent_key() { return keys::size("Full edge lengths.").required(); }

keys::Key liquid_density_key() {
    return keys::number("density", "Density", dimensions::density, keys::not_negative, "Of the liquid.")
        .fallback("1000");
}

ReadingRow flow_reading() {
    const Reader flow = [](const Reading& r, const Model& model, const Snapshot& now) {
        const EffectorKind& kind = model.effectors[r.subject].kind;
        if (!now.effectors[r.subject].exists) return 0.0;
        const auto* pipe = std::get_if<Pipe>(&kind);
        return pipe != nullptr ? pipe->flow : flow_of(model.world, std::get<Tank>(kind), now.effectors[r.subject]).flow;
    };
    return {"flow", Quantity::flow, combine(dimensions::volume, dimensions::time, -1), Detail::links, flow};
}

std::vector<Observed> observed_in(const Compilation& work, const Fields& fields, std::string_view key,
                                  const std::vector<Reading>& readings) {
    using Of = Observed::Of;
    constexpr std::array<std::pair<Quantity, Of>, 5> observable{{{Quantity::position, Of::position},
                                                                 {Quantity::velocity, Of::velocity},
                                                                 {Quantity::spin, Of::spin},
                                                                 {Quantity::angle, Of::angle},
                                                                 {Quantity::length, Of::length}}};
    std::vector<Observed> observed;
    for (const Reading& reading : std::span(readings).subspan(1)) {
        const auto* found = std::find_if(observable.begin(), observable.end(),
                                         [&](const auto& each) { return each.first == reading.quantity; });
        const std::string name = in_quotes(reading_name(work.words.names, reading));
        bool changes = reading.quantity != Quantity::length;
        if (!changes) {
            each_body_of(work.model.links[reading.subject], [&](int body) {
                changes = changes || (body != the_world && can_move(work.model.bodies[body]));
            });
        }
        if (found == observable.end()) {
            fields.refuse(key,
                          "a force cannot depend on " + name +
                              "; it may use a body's position, velocity, speed, angle and spin, and a link's length");
        } else if (!changes) {
            fields.refuse(key, name + " cannot change, since that link holds no body that moves; write its value");
        }
        observed.push_back({found == observable.end() ? Of::position : found->second, reading.subject, reading.axis});
    }
    return observed;
}

void check_upright(const World& world, const Fields& fields, const std::string& what) {
    const Vec3 field = world.force_scale * world.gravity;
    if (field.x != 0 || field.z != 0 || field.y > 0)
        fields.refuse("", what + " needs gravity that points straight down");
}

}  // namespace freebody
