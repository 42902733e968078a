#include <algorithm>
#include <cmath>

#include "physics/start.hpp"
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
    if (!span)
        return fields.refuse("over",
                             "the rope cannot be laid, because a point of it lies inside a wheel that it passes");
    const bool is_rod = std::holds_alternative<Rod>(link.kind);
    if (!stated) {
        if (*span == 0 && !is_rod) fields.refuse("ends", "they are at the same point, so it has no length");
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

Link span_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const std::array<Anchor, 2> ends = ends_of(work, fields);
    const std::optional<double> stated = fields.stated_number("length");
    std::vector<Anchor> points(ends.begin(), ends.end());
    Link link{Rod{ends, stated}, fields.lifetime()};
    if (fields.variant() == "spring")
        link.kind = Spring{ends, fields.number("stiffness"), stated, fields.number("damping")};
    if (fields.variant() == "rope") {
        const Rope rope{ends, stated, pulleys_of(work, fields)};
        for (const Pulley& pulley : rope.over) points.push_back(pulley.anchor);
        link.kind = rope;
    }
    if (watch.all_well()) check_span(work, fields, link, points, stated);
    return link;
}

Hinge hinge_of(const Compilation& work, const Fields& fields) {
    Hinge hinge{fields.bodies("bodies", 1), {}, fields.direction("axis")};
    if (fields.has("at")) {
        hinge.at = fields.point("at");
    } else if (hinge.bodies[0] != the_world) {
        hinge.at = work.model.bodies[hinge.bodies[0]].pose.position;
    }
    return hinge;
}

Link link_of(const Compilation& work, const Fields& fields) {
    if (!fields.has_variant()) return {};
    const std::string_view type = fields.variant();
    if (type == "hinge") return {hinge_of(work, fields), fields.lifetime()};
    if (type == "weld") return {Weld{fields.bodies("bodies", 1)}, fields.lifetime()};
    if (type == "rail") return {Rail{fields.body("body"), fields.direction("direction")}, fields.lifetime()};
    return span_of(work, fields);
}

}  // namespace

void add_links(Compilation& work, const Sections& sections) {
    for (const Fields& fields : sections.links) work.model.links.push_back(link_of(work, fields));
}

}  // namespace freebody
