// Scenery through the year and the night: leaves, lawns, windows, lamps and holiday lights.
#include <algorithm>
#include <array>
#include <cmath>

#include "math/scramble.hpp"
#include "viewport/draw_weather.hpp"

namespace freebody {
namespace {

constexpr Rgba lamplight = rgb(0xffcf8a);
constexpr std::array festive{rgb(0xff3b3b), rgb(0x3bff6a), rgb(0xffc83b), rgb(0x4a8cff), rgb(0xff4fd8)};

/// From 0 to 1: lights come on as the dusk deepens.
float lit_share(const WeatherState& weather_state) {
    return static_cast<float>(std::clamp(2.5 * weather_state.darkness - 1, 0.0, 1.0));
}

/// In the shade and in the light. Each tree has a tint of its own.
std::array<Rgba, 2> leaf_colors(const Color& own, Season season, int index) {
    const auto tint = static_cast<float>(fraction_of(scrambled(index)));
    switch (season) {
        case Season::spring:
            return {mix(rgb(0xe8709f), rgb(0xee92b8), tint), mix(rgb(0xffc4da), rgb(0xffe6ee), tint)};
        case Season::fall:
            return {mix(rgb(0x9c1c1c), rgb(0xb83418), tint), mix(rgb(0xe8402a), rgb(0xf88a2c), tint)};
        case Season::winter:
            return {rgb(0x5f6f70), rgb(0xa9b8bc)};
        case Season::summer:
            break;
    }
    return {mix(rgba_of(own), rgb(0x14482c), 0.4F), mix(rgba_of(own), rgb(0xc4dc50), 0.3F + 0.25F * tint)};
}

void add_halo(Frame& frame, const Vec3& centre, double radius, double forward, const Rgba& color) {
    const auto at = project(frame.camera, centre);
    if (!at) return;
    const double depth = depth_of(frame.camera, centre);
    const double pixels = std::min(radius / pixel_size(frame.camera, depth), frame.camera.height / 4.0);
    frame.outdoors->sprites.push_back({*at, depth - forward, {pixels, 0}, {0, pixels}, color, 1, 0, 0.8F});
}

void light_lamp(Sketch& sketch, const Prop& prop, Solid& glass) {
    const WeatherState& weather_state = *sketch.weather_state;
    const float lit = lit_share(weather_state);
    if (lit == 0) return;
    std::vector<Lamp>& lamps = sketch.frame.outdoors->lamps;
    const auto beat = static_cast<std::size_t>(weather_state.time / 1.5);
    const Rgba color = weather_state.holiday ? festive[(lamps.size() + beat) % festive.size()] : lamplight;
    glass.color = mix(glass.color, mix(color, rgb(0xffffff), 0.5F), lit);
    glass.second_color = glass.color;
    glass.coat.glow = lit;
    const double height = prop.scale.y * prop.mesh.surface->size.y;
    // Snow throws back far more of it.
    const auto strength = static_cast<float>(1.7 - 0.7 * weather_state.snow_cover);
    lamps.push_back({glass.pose.position, with_opacity(color, strength * lit), 2.8 * height});
    add_halo(sketch.frame, glass.pose.position, 0.4 * height, 0.2 * height, with_opacity(color, 0.8F * lit));
}

void hang_bulbs(Sketch& sketch, int index, const Solid& crown) {
    constexpr std::uint64_t bulbs = 60;
    const std::vector<Vertex>& vertices = crown.mesh->vertices;
    const double radius = 0.075 * length(crown.scale);
    for (std::uint64_t i = 0; i < bulbs; ++i) {
        const std::uint64_t chance = scrambled(bulbs * index + i);
        const Vec3 own = vector_of(vertices[chance % vertices.size()].position);
        const Vec3 at = to_world(crown.pose, diagonal(crown.scale) * own);
        const auto twinkle =
            static_cast<float>(0.8 + 0.2 * std::sin(3 * sketch.weather_state->time + static_cast<double>(i)));
        const Rgba color = mix(festive[i % festive.size()], rgb(0xffffff), 0.2F);
        add_halo(sketch.frame, at, radius, radius, with_opacity(color, twinkle * lit_share(*sketch.weather_state)));
    }
}

void paint(Solid& solid, const std::array<Rgba, 2>& colors) {
    solid.color = colors[0];
    solid.second_color = colors[1];
}

void play_role(Sketch& sketch, const Prop& prop, int index, Solid& solid) {
    const WeatherState& weather_state = *sketch.weather_state;
    switch (prop.role) {
        case Role::foliage:
            return paint(solid, leaf_colors(prop.color, weather_state.season, index));
        case Role::lawn:
            // Deep snow hangs over its sides too.
            solid.color = mix(lawn_colors(prop.color, weather_state.season)[0], rgb(0xe4ecf8),
                              static_cast<float>(square(weather_state.snow_cover)));
            solid.second_color = solid.color;
            return;
        case Role::lamp:
            return light_lamp(sketch, prop, solid);
        case Role::windows:
            paint(solid, {mix(solid.color, rgb(0xffb85a), lit_share(weather_state)),
                          mix(solid.color, rgb(0xffdc96), lit_share(weather_state))});
            solid.coat.glow = lit_share(weather_state);
            return;
        case Role::plain:
            return;
    }
}

}  // namespace

std::array<Rgba, 2> lawn_colors(const Color& own, Season season) {
    constexpr std::array tints{rgb(0x86cc54, 0.5F), rgb(0, 0), rgb(0xb0a040, 0.62F), rgb(0x8c9478, 0.7F)};
    const Rgba& tint = tints[static_cast<std::size_t>(season) - 1];
    const Rgba ground = mix(rgba_of(own), with_opacity(tint, 1), tint.a);
    return {ground, mix(ground, rgb(0xe4f08c), 0.4F)};
}

void dress_prop(Sketch& sketch, int index, std::span<Solid> solids) {
    const Prop& prop = sketch.setup.scenery->props[index];
    for (std::size_t i = 0; i < solids.size(); ++i) {
        Solid& solid = solids[i];
        const Rgba own = solid.color;
        paint(solid, {mix(own, rgb(0), 0.07F), mix(own, rgb(0xfff4dc), 0.07F)});
        solid.coat.snow = 1;
        if (!prop.mesh.colors[i]) play_role(sketch, prop, index, solid);
    }
    if (prop.role != Role::foliage || !sketch.weather_state->holiday) return;
    const auto smaller = [](const Solid& a, const Solid& b) { return length(a.scale) < length(b.scale); };
    hang_bulbs(sketch, index, *std::max_element(solids.begin(), solids.end(), smaller));
}

}  // namespace freebody
