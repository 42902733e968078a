// Passive bodies' prescribed motion.
#include <cmath>

#include "math/expr_rates.hpp"
#include "scene/compile/steps.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

struct Way {
    std::string_view key;
    Given given = Given::velocity;
};

/// The one of several keys that is given, if any is.
std::optional<Way> way_among(const Fields& fields, std::initializer_list<Way> ways) {
    std::optional<Way> found;
    for (const Way& way : ways) {
        if (!fields.has(way.key)) continue;
        if (found) fields.refuse(way.key, "give " + in_quotes(found->key) + " or " + in_quotes(way.key) + ", not both");
        found = way;
    }
    return found;
}

void check_start(const Fields& fields, const Way& way, const Expr& formula) {
    const Derivatives start = rates_of(formula, 0, 1e-9);
    const bool sound = std::isfinite(evaluate(formula, std::array{0.0})) &&
                       std::abs(start.at(2 - static_cast<std::size_t>(way.given))) < 1e15;
    if (!sound) fields.refuse(way.key, "at t = 0 it has no value, or asks for an endless acceleration");
}

Drive drive_of(const Fields& fields, const Body& body) {
    Drive drive{.axis = fields.has("axis") ? fields.direction("axis") : rotate(body.pose.rotation, {0, 0, 1})};
    const std::optional<Way> travel = way_among(
        fields,
        {{"displacement", Given::displacement}, {"velocity", Given::velocity}, {"acceleration", Given::acceleration}});
    if (travel) {
        drive.travel = fields.vector_in_time(travel->key);
        drive.travel_given = travel->given;
        for (const Expr& formula : drive.travel) check_start(fields, *travel, formula);
    }
    if (const std::optional<Way> turn =
            way_among(fields, {{"angle", Given::displacement}, {"spin", Given::velocity}})) {
        drive.turn = fields.number_in_time(turn->key);
        drive.turn_given = turn->given;
        check_start(fields, *turn, drive.turn);
    }
    return drive;
}

}  // namespace

void add_drives(Compilation& work, const Sections& sections) {
    for (std::size_t i = 0; i < sections.bodies.size(); ++i) {
        const Fields& fields = sections.bodies[i];
        if (!fields.has("motion")) continue;
        Body& body = work.model.bodies[i];
        const Drive drive = drive_of(fields.section("motion"), body);
        if (drive.turn.code.empty() && drive.travel == std::array<Expr, 3>{}) continue;
        if (body.active) {
            fields.refuse("motion", R"(forces move an active body; to prescribe its motion, set "active" to false)");
        } else {
            body.drive = drive;
        }
    }
}

}  // namespace freebody
