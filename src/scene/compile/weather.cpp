#include "scene/weather.hpp"

#include <algorithm>
#include <memory>

#include "scene/compile/steps.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_fountains = 8;
constexpr std::size_t max_fish = 32;

/// None if it is missing, or not active or passive as wanted.
std::optional<int> body_that_is(bool active, const Compilation& work, const Fields& fields, std::string_view key,
                                const Value& name) {
    const int body = fields.body(key, name);
    if (body == the_world) return std::nullopt;
    if (work.model.bodies[body].active == active) return body;
    fields.refuse(key, in_quotes(work.words.names.bodies[body]) + " must be " + (active ? "active" : "passive"));
    return std::nullopt;
}

std::optional<int> water_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const std::string name = fields.text("water");
    if (!watch.all_well()) return std::nullopt;
    const std::optional<EntityId> entity = find_entity(work.words, name);
    if (!entity || entity->type != EntityType::effector) {
        fields.refuse(
            "water", "there is no effector called " + in_quotes(name) + did_you_mean(name, work.words.names.effectors));
        return std::nullopt;
    }
    // An effector of no known type was left out, and has been complained of.
    if (work.model.effectors.size() != work.words.names.effectors.size()) return std::nullopt;
    const auto* fluid = std::get_if<Fluid>(&work.model.effectors[entity->index].kind);
    if (fluid != nullptr && fluid->round) return entity->index;
    fields.refuse("water", in_quotes(name) + R"( must be a fluid with "round": true)");
    return std::nullopt;
}

Fountain fountain_of(const Compilation& work, const Fields& fields, std::vector<int>& all_fish) {
    Fountain fountain{.nozzle = fields.vector("jet"), .speed = fields.number("speed")};
    if (const std::optional<int> water = water_of(work, fields)) {
        const auto& fluid = std::get<Fluid>(work.model.effectors[*water].kind);
        fountain.water = *water;
        fountain.nozzle += fluid.position + Vec3{0, fluid.size.y / 2, 0};
    }
    if (fields.has("ice")) fountain.ice = body_that_is(false, work, fields, "ice", fields.raw("ice"));
    const std::vector<std::string> names = fields.has("fish") ? fields.names("fish") : std::vector<std::string>{};
    if (fields.is_too_long("fish", names.size(), max_fish)) return fountain;
    for (const std::string& name : names) {
        const std::optional<int> fish = body_that_is(true, work, fields, "fish", Value{name});
        if (!fish) continue;
        if (std::find(all_fish.begin(), all_fish.end(), *fish) != all_fish.end())
            fields.refuse("fish", in_quotes(name) + " is listed twice");
        all_fish.push_back(*fish);
        fountain.fish.push_back(*fish);
    }
    return fountain;
}

Season season_of(const Fields& fields) {
    const std::string_view word = fields.word("season");
    for (const Season season : {Season::spring, Season::fall, Season::winter}) {
        if (sky_of(season).word == word) return season;
    }
    return Season::summer;
}

}  // namespace

void add_weather(Compilation& work, const Sections& sections) {
    if (!sections.scene.has("weather")) return;
    const Fields fields = sections.scene.section("weather");
    Weather weather{.season = season_of(fields), .night = fields.flag("night")};
    const SeasonalSky& usual = sky_of(weather.season);
    weather.clouds = static_cast<int>(fields.stated_number("clouds").value_or(usual.clouds));
    weather.rain = fields.has("rain") ? fields.flag("rain") : usual.rain;
    weather.snow = fields.has("snow") ? fields.flag("snow") : usual.snow;
    weather.opens_visiting = fields.flag("visit");
    if (fields.has("ball")) weather.ball = body_that_is(true, work, fields, "ball", fields.raw("ball"));
    const std::vector<Fields> fountains = fields.list("fountains");
    if (fields.is_too_long("fountains", fountains.size(), max_fountains)) return;
    std::vector<int> all_fish;
    for (const Fields& fountain : fountains) weather.fountains.push_back(fountain_of(work, fountain, all_fish));
    work.setup.weather = std::make_shared<const Weather>(std::move(weather));
}

}  // namespace freebody
