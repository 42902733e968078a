// The sky, the light that comes from it, and its clouds.
#include <algorithm>
#include <cmath>

#include "math/scramble.hpp"
#include "viewport/draw_scenery.hpp"
#include "viewport/draw_weather.hpp"

namespace freebody {
namespace {

struct Mood {
    Rgba top;
    Rgba horizon;
    Rgba bottom;
    Rgba sunlight;
    Rgba from_above;
    Rgba from_below;
};

constexpr Mood mood_of(std::array<std::uint32_t, 6> codes) {
    return {rgb(codes[0]), rgb(codes[1]), rgb(codes[2]), rgb(codes[3]), rgb(codes[4]), rgb(codes[5])};
}

// By season.
constexpr std::array clear_days{
    mood_of({0x4f9fe8, 0xbfe6f7, 0xfde3e4, 0xf6e8d2, 0xb4c2dc, 0xb2a49e}),
    mood_of({0x2b7fe0, 0x9cd8f8, 0xf6f0d6, 0xfdebc8, 0xa6badc, 0xb0a090}),
    mood_of({0x4a78b4, 0xf2cfa4, 0xf2a878, 0xffdcaa, 0xb0b2cc, 0xbc9c86}),
    mood_of({0x5c90d4, 0xc9e0f6, 0xf6e4e8, 0xffeedc, 0xb8c8e8, 0xb2b4cc}),
};
constexpr Mood overcast = mood_of({0x5d6f8c, 0xa9b7c9, 0xd2d3dc, 0xffffff, 0xccd4e6, 0xa8a8b4});
constexpr Mood dusk = mood_of({0x35387c, 0xd9758a, 0xffb268, 0xff9650, 0x8078a8, 0x946c70});
constexpr Mood clear_night = mood_of({0x060a24, 0x16275c, 0x3a3f7c, 0x000000, 0x4c5c98, 0x3c3f6c});
constexpr Mood cloudy_night = mood_of({0x0c1128, 0x222d54, 0x40426c, 0x000000, 0x4e588a, 0x3e3f66});

Mood mix(const Mood& a, const Mood& b, double share) {
    const auto of = [&](Rgba Mood::*part) { return mix(a.*part, b.*part, static_cast<float>(share)); };
    return {of(&Mood::top),      of(&Mood::horizon),    of(&Mood::bottom),
            of(&Mood::sunlight), of(&Mood::from_above), of(&Mood::from_below)};
}

/// From 0 under a clear sky to 1 under the thickest.
double gloom_of(const WeatherState& weather_state) {
    return std::clamp((1 - weather_state.sunlight) / 0.75 + (weather_state.raining ? 0.15 : 0), 0.0, 1.0);
}

Mood mood_in(const WeatherState& weather_state) {
    const double gloom = gloom_of(weather_state);
    const Mood& clear = clear_days[static_cast<std::size_t>(weather_state.season) - 1];
    Mood day = mix(clear, overcast, gloom * std::sqrt(gloom));
    day.sunlight = clear.sunlight;
    const double dark = weather_state.darkness;
    Mood mood = dark < 0.5 ? mix(day, dusk, 2 * dark) : mix(dusk, mix(clear_night, cloudy_night, gloom), 2 * dark - 1);
    // Light goes as a colour's square.
    mood.sunlight = mix(rgb(0), mood.sunlight, static_cast<float>(std::sqrt(weather_state.sunlight)));
    return mood;
}

/// The sky stays still while the island turns, so in the island's axes it turns back.
Quat sky_axes(const WeatherState& weather_state) { return rotation_about({0, 1, 0}, -weather_state.turn); }

void add_disc(Frame& frame, const Point& at, double radius, const Rgba& color, float blur = 0) {
    frame.outdoors->heavens.push_back({at, 0, {radius, 0}, {0, radius}, color, blur});
}

/// Seen from above, the sun would never be in view. It is painted high in the picture, on the side of its light.
Point place_of_sun(const Frame& frame) {
    const Camera& camera = frame.camera;
    const double side = rotate(inverse(camera.pose.rotation), frame.lighting.sun).x;
    return {camera.width * (0.5 + 0.4 * std::clamp(side / 0.7, -1.0, 1.0)), 0.17 * camera.height};
}

void draw_stars(Frame& frame, const WeatherState& weather_state, double strength) {
    constexpr std::uint64_t stars = 9000;
    static const std::vector<Vec3> directions = [] {
        std::vector<Vec3> all;
        for (std::uint64_t i = 0; i < stars; ++i) {
            const double y = 2 * fraction_of(scrambled(2 * i)) - 1;
            const double angle = 2 * pi * fraction_of(scrambled(2 * i + 1));
            all.push_back({std::sqrt(1 - y * y) * std::cos(angle), y, std::sqrt(1 - y * y) * std::sin(angle)});
        }
        return all;
    }();
    Camera lens = frame.camera;
    lens.pose = {{}, inverse(sky_axes(weather_state)) * lens.pose.rotation};
    lens.slope = Camera{}.slope;
    const Vec3 ahead = rotate(lens.pose.rotation, {0, 0, -1});
    for (std::uint64_t i = 0; i < stars; ++i) {
        const auto at = dot(directions[i], ahead) > 0.7 ? project(lens, directions[i]) : std::nullopt;
        if (!at) continue;
        const double chance = fraction_of(scrambled(~i));
        const double size = chance * chance * chance;
        const double twinkle = 0.85 + 0.15 * std::sin(weather_state.time * (1 + 3 * chance) + static_cast<double>(i));
        const double haze = std::clamp(1.15 - at->y / lens.height, 0.0, 1.0);
        add_disc(
            frame, *at, (0.6 + 0.9 * size) * frame.scale,
            rgb(i % 3 == 0 ? 0xffe9c8 : 0xdfe8ff, static_cast<float>(strength * twinkle * haze * (0.5 + size / 2))));
    }
}

void draw_moon(Frame& frame, const Point& at, double radius, float strength) {
    add_disc(frame, at, 3 * radius, rgb(0xb8c8ff, 0.4F * strength), 1);
    add_disc(frame, at, radius, rgb(0xf4f1de, strength));
    for (const auto& [x, y, size] : {std::array{-0.35, -0.25, 0.26}, {0.3, 0.35, 0.2}, {0.38, -0.38, 0.12}})
        add_disc(frame, at + radius * Point{x, y}, size * radius, rgb(0xd4d4cc, 0.7F * strength));
}

}  // namespace

Theme theme_in(const WeatherState& weather_state) {
    const Mood mood = mood_in(weather_state);
    Theme theme = weather_state.darkness > 0.5 ? dark_theme() : light_theme();
    theme.ground = light_theme().ground;
    theme.passive = light_theme().passive;
    theme.sky_top = mood.top;
    theme.sky_bottom = mood.bottom;
    theme.lighting = {rotate(sky_axes(weather_state), unit(Vec3{-0.68, 0.56, 0.46})), mood.sunlight, mood.from_above,
                      mood.from_below};
    return theme;
}

void draw_heavens(Sketch& sketch) {
    const WeatherState& weather_state = *sketch.weather_state;
    Frame& frame = sketch.frame;
    Outdoors& outdoors = frame.outdoors.emplace();
    outdoors.horizon = mood_in(weather_state).horizon;
    outdoors.snow = weather_state.snow_cover;
    outdoors.time = weather_state.time;
    // Even still air stirs the grass a little, and a gale only lays it flat.
    const Vec3 wind = weather_state.wind + Vec3{0.5, 0, 0.2};
    outdoors.lean = 0.4 / (length(wind) + 5) * wind;

    const auto clearness = static_cast<float>(1 - 0.8 * gloom_of(weather_state));
    const auto day = static_cast<float>(std::max(1 - 1.6 * weather_state.darkness, 0.0));
    const auto night = static_cast<float>(std::max(2.5 * weather_state.darkness - 1.5, 0.0));
    const double radius = 0.036 * std::min(frame.camera.width, frame.camera.height);
    const Point at = place_of_sun(frame);
    outdoors.glare_at = at;
    outdoors.glare = day > 0 ? rgb(0xfff6d8, 0.55F * day * clearness) : rgb(0x5a6cb4, 0.4F * night * clearness);
    if (day > 0) {
        const Point sinking = at + Point{0, 0.5 * weather_state.darkness * frame.camera.height};
        add_disc(frame, sinking, 4 * radius, rgb(0xfff8dc, 0.9F * day * clearness), 1);
        add_disc(frame, sinking, radius, rgb(0xfffdf0, day * clearness), 0.15F);
    }
    if (night > 0) {
        draw_stars(frame, weather_state, night * clearness);
        draw_moon(frame, at, radius, night * (0.4F + 0.6F * clearness));
    }
}

void draw_clouds(Sketch& sketch) {
    const WeatherState& weather_state = *sketch.weather_state;
    if (sketch.frame.wireframe) return;
    const auto gloom = static_cast<float>(gloom_of(weather_state));
    // A cloud scatters light through itself, so it is partly the sky's own colour whichever way it faces.
    const Rgba by_day = mix(rgb(0xffffff), rgb(weather_state.raining ? 0x9a9cb0 : 0xdde2ee), gloom);
    const Rgba color = mix(by_day, rgb(0x434b78), static_cast<float>(weather_state.darkness));
    for (const Cloud& cloud : weather_state.clouds) {
        const auto chance = [&](std::uint64_t which) { return fraction_of(scrambled(8 * cloud.seed + which)); };
        const Vec3 size = cloud.radius * Vec3{1 + 0.3 * chance(0), 0.85 + 0.35 * chance(1), 1.15};
        // One that is near the camera would fill the picture.
        const Vec3 centre = rotate(sky_axes(weather_state), cloud.centre);
        if (!(cloud.radius > 0) || length(centre - sketch.frame.camera.pose.position) < 6 * cloud.radius) continue;
        const Quat turn = rotation_about({0, 1, 0}, chance(2) - 0.5 + (chance(3) < 0.5 ? pi : 0));
        Solid solid = solid_of(cloud_mesh(), {centre, sky_axes(weather_state) * turn}, size, color);
        solid.casting = Casting::none;
        solid.coat.glow = 0.5F;
        sketch.frame.solids.push_back(solid);
    }
}

Rgba in_the_light(const Frame& frame, const Rgba& color) {
    const auto lit = [&](float Rgba::*part) {
        const float light = square(frame.lighting.from_above.*part) + 0.6F * square(frame.lighting.sunlight.*part);
        return color.*part * std::min(std::sqrt(light), 1.0F);
    };
    return {lit(&Rgba::r), lit(&Rgba::g), lit(&Rgba::b), color.a};
}

void finish_outdoors(Sketch& sketch) {
    Frame& frame = sketch.frame;
    for (GridPlane& grid : frame.grids) {
        const Rgba snow = rgb(0xf6f8ff, grid.fill.a);
        grid.fill = in_the_light(frame, mix(grid.fill, snow, static_cast<float>(frame.outdoors->snow)));
    }
    std::vector<Lamp>& lamps = frame.outdoors->lamps;
    if (std::ssize(lamps) <= max_lamps) return;
    const Vec3 focus = focus_point(frame.camera);
    std::stable_sort(lamps.begin(), lamps.end(), [&](const Lamp& a, const Lamp& b) {
        return length(a.position - focus) < length(b.position - focus);
    });
    lamps.resize(max_lamps);
}

}  // namespace freebody
