#include "puzzle/plans.hpp"

#include <algorithm>
#include <cmath>

#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/outlines.hpp"
#include "scene/edit/references.hpp"
#include "scene/edit/stroke.hpp"
#include "scene/file/json.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

/// Of the ball's radius: how wide a part is along z.
constexpr double part_width = 6;

Value degrees_of(double angle) { return {tidied(angle * 180 / pi, 180)}; }

/// A steady stream, fast enough to push this ball with the stock's force.
Value fan_entry(const Level::Stock& stock, const Setup& setup, double width) {
    const Body& ball = setup.model->bodies[setup.puzzle->ball];
    Value entry = parse_json(R"({"type": "fan", "steady": true})");
    entry.set("size", list_of({stock.size, stock.size / 2, width}));
    entry.set("speed", {std::sqrt(2 * stock.force / (setup.model->world.air.density * ball.drag * ball.area))});
    return entry;
}

Value entry_for(const PlacedPart& part, const Setup& setup) {
    const double radius = bounding_radius(setup.model->bodies[setup.puzzle->ball].shape);
    const double width = part_width * radius;
    const Level::Stock* found = stock_of(*setup.level, part.kind);
    const Level::Stock stock = found != nullptr ? *found : Level::Stock{};
    Value entry;
    switch (part.kind) {
        case PartKind::fan:
            return fan_entry(stock, setup, width);
        case PartKind::magnet:
        case PartKind::repeller:
            entry = parse_json(R"({"type": "magnet", "falloff": 1})");
            entry.set("strength", {part.kind == PartKind::magnet ? stock.force : -stock.force});
            entry.set("core", {stock.size / 2});
            return entry;
        case PartKind::spring:
            return {Value::Object{{"type", {std::string("pad")}},
                                  {"size", {Value::List{{stock.size}, {width}}}},
                                  {"stiffness", {stock.stiffness}}}};
        case PartKind::ramp:
            entry = {
                Value::Object{{"shape", {std::string("box")}}, {"size", list_of({stock.size, 0.7 * radius, width})}}};
            break;
        case PartKind::ink:
            entry = body_entry_for(part.shape, width);
    }
    entry.set("active", {false});
    entry.set("restitution", {0.0});
    entry.set("color", {std::string(part.kind == PartKind::ink ? "#3d5afe" : "#e9a23b")});
    return entry;
}

void add_part(const PlacedPart& part, const Setup& setup, Scene& scene) {
    Value entry = entry_for(part, setup);
    const bool is_magnet = entry.find("core") != nullptr;
    // A fan's place is that of its blades, at the head of its stream.
    const Vec3 ahead{part.kind == PartKind::fan ? *entry.elements_at("size")[0].number() / 2 : 0};
    entry.set("name", {unique_name(scene, word_of(part.kind))});
    entry.set("position", list_of(part.position + rotate(rotation_about({0, 0, 1}, part.angle), ahead)));
    if (!is_magnet) entry.set("rotation", {Value::List{{0.0}, {0.0}, degrees_of(part.angle)}});
    if (is_magnet) entry_of(scene, {EntityType::body, setup.puzzle->ball}).set("magnetic", {true});
    const EntityType type = entry.find("shape") != nullptr ? EntityType::body : EntityType::effector;
    add_entity(scene, type, std::move(entry));
}

Value force_of(const Burn& burn, const Setup& setup) {
    const Level::Pilot& pilot = *setup.level->pilot;
    const double force =
        (burn.key == 1 || burn.key == 2 ? 1 : -1) * pilot.thrust * setup.model->bodies[setup.puzzle->ball].mass;
    if (pilot.ways != Level::Ways::along) return list_of(burn.key < 2 ? Vec3{force} : Vec3{0, force});
    const std::string ball = spelt_in_formulas(setup.names.bodies[setup.puzzle->ball]);
    const std::string share = "/sqrt(" + ball + ".vx^2 + " + ball + ".vy^2 + (0.001 m/s)^2)";
    const auto part = [&](const char* axis) {
        return Value{"(" + format_number(force) + " N)*" + ball + axis + share};
    };
    return {Value::List{part(".vx"), part(".vy")}};
}

Value value_of(const PlacedPart& part) {
    Value entry{Value::Object{
        {"part", {word_of(part.kind)}}, {"position", list_of(part.position)}, {"angle", degrees_of(part.angle)}}};
    if (part.kind != PartKind::ink) return entry;
    write_paths({&part.shape.path, 1}, entry);
    entry.set("closed", {part.shape.closed});
    return entry;
}

}  // namespace

Scene with_try(const Scene& scene, const Setup& setup, const Try& chosen) {
    Scene whole = with_settings(scene, setup, chosen.controls);
    for (const PlacedPart& part : chosen.plan.parts) add_part(part, setup, whole);
    for (const Burn& burn : chosen.plan.burns) {
        if (!setup.level->pilot || !(burn.until > burn.from)) continue;
        add_entity(whole, EntityType::effector,
                   {Value::Object{{"name", {unique_name(whole, "thrust")}},
                                  {"type", {std::string("push")}},
                                  {"body", {setup.names.bodies[setup.puzzle->ball]}},
                                  {"force", force_of(burn, setup)},
                                  {"from", {burn.from}},
                                  {"until", {burn.until}}}});
    }
    return whole;
}

bool has_solution(const Setup& setup) { return !setup.puzzle->solution.empty() || setup.level->plan != Plan{}; }

const Level::Stock* stock_of(const Level& level, PartKind kind) {
    const auto found =
        std::find_if(level.bin.begin(), level.bin.end(), [&](const Level::Stock& stock) { return stock.kind == kind; });
    return found != level.bin.end() ? &*found : nullptr;
}

int parts_left(const Level& level, const Plan& plan, PartKind kind) {
    const Level::Stock* stock = stock_of(level, kind);
    const auto used =
        std::count_if(plan.parts.begin(), plan.parts.end(), [&](const PlacedPart& part) { return part.kind == kind; });
    return (stock != nullptr ? stock->count : 0) - static_cast<int>(used);
}

double ink_left(const Level& level, const Plan& plan) {
    double left = level.ink;
    for (const PlacedPart& part : plan.parts) left -= ink_of(part.shape);
    return left;
}

double fuel_used(const Plan& plan, double until) {
    double used = 0;
    for (const Burn& burn : plan.burns) used += std::max(0.0, std::min(burn.until, until) - burn.from);
    return used;
}

double cost_of(const Level& level, const Plan& plan, double until) {
    if (level.pilot)
        return tidied(level.pilot->kick > 0 ? std::ceil(fuel_used(plan, until) / level.pilot->kick - 1e-6)
                                            : fuel_used(plan, until));
    double cost = 0;
    for (const PlacedPart& part : plan.parts) cost += part.kind == PartKind::ink ? ink_of(part.shape) : 1;
    return cost;
}

std::string cost_in_words(const Level& level, double cost) {
    const std::string number = format_rounded(cost, cost < 1 ? 2 : 3);
    if (level.pilot && level.pilot->kick == 0) return number + " s of fuel";
    if (level.ink > 0) return level.bin.empty() ? number + " m of ink" : "a cost of " + number;
    return number + (level.pilot ? " kick" : " part") + (cost == 1 ? "" : "s");
}

std::set<Star> stars_at_cost(const Level& level, double cost) {
    std::set<Star> stars{Star::reached};
    if (cost <= level.limits[0]) stars.insert(Star::predicted);
    if (cost <= level.limits[1]) stars.insert(Star::understood);
    return stars;
}

Value value_of(const Plan& plan) {
    Value value{Value::Object{}};
    for (int i = 0; i < std::ssize(plan.parts); ++i) make_at(value, {"parts", i}) = value_of(plan.parts[i]);
    for (int i = 0; i < std::ssize(plan.burns); ++i) {
        const auto& [key, from, until] = plan.burns[i];
        make_at(value, {"burns", i}) = {Value::Object{
            {"key", {std::string(burn_words.at(key))}}, {"from", {tidied(from)}}, {"until", {tidied(until)}}}};
    }
    return value;
}

}  // namespace freebody
