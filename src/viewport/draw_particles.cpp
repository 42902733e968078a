// Whatever falls, and the water that it falls in. At its true size a drop would be far below a pixel, so each is drawn
// as the eye sees it: a drop as a streak, and nothing smaller than a few pixels.
#include <algorithm>
#include <cmath>

#include "math/scramble.hpp"
#include "viewport/draw_weather.hpp"

namespace freebody {
namespace {

constexpr double exposure = 0.06;  // s

/// Puts small things on the picture.
class Sprinkler {
public:
    explicit Sprinkler(Frame& frame)
        : frame_(frame),
          to_camera_(to_matrix(inverse(frame.camera.pose.rotation))),
          water_(in_the_light(frame, rgb(0xeaf4ff))),
          snow_(mix(in_the_light(frame, rgb(0xffffff)), rgb(0xffffff), 0.5F)) {}

    void add(const Particle& particle, bool lies) {
        if (!look_at(particle.position)) return;
        const double chance = fraction_of(particle.id);
        switch (particle.kind) {
            case Falling::drop:
                return add_streak(exposure * particle.velocity, 0.42 + 60 * particle.size,
                                  with_opacity(bright_water(), 0.6F));
            case Falling::spray:
                // From afar, hundreds share a few pixels.
                return add_streak(
                    0.6 * exposure * particle.velocity, 0.6 + 0.4 * chance,
                    with_opacity(bright_water(), static_cast<float>(std::clamp(0.02 / pixel_, 0.25, 0.8))));
            case Falling::flake:
                return add_streak({}, 0.75 + 0.8 * chance * chance, with_opacity(snow_, 0.9F));
            case Falling::leaf:
                return add_leaf(particle, lies, 2.6,
                                mix(rgb(0xd8341f), rgb(0xf5a62c), static_cast<float>(chance * chance)));
            case Falling::petal:
                return add_leaf(particle, lies, 1.7, mix(rgb(0xff9cc2), rgb(0xffe4ee), static_cast<float>(chance)));
        }
    }

    void add(const Splash& splash) {
        if (!look_at(splash.position)) return;
        const double radius = (0.3 + splash.age) * (splash.on_liquid ? 0.25 : 0.12);
        if (radius < pixel_) return;
        const Rgba color = with_opacity(water_, static_cast<float>(0.6 * (1 - splash.age)));
        add_flat({radius, 0, 0}, {0, 0, radius}, color).hollow = 0.6F;
    }

private:
    /// False if it is behind the camera.
    bool look_at(const Vec3& world) {
        const Camera& camera = frame_.camera;
        const Vec3 local = to_camera_ * (world - camera.pose.position);
        depth_ = -local.z;
        if (!(depth_ > 0.05 * camera.focus)) return false;
        pixel_ = pixel_size(camera, depth_);
        at_ = {camera.width / 2.0 + local.x / pixel_, camera.height / 2.0 - local.y / pixel_};
        return true;
    }

    Point seen(const Vec3& offset) const {
        const Vec3 local = to_camera_ * offset;
        return {local.x / pixel_, -local.y / pixel_};
    }

    /// Pixels in a fine line here: what is near looks larger.
    double fine() const { return frame_.scale * std::clamp(frame_.camera.focus / depth_, 0.7, 3.0); }

    Rgba bright_water() const { return mix(water_, rgb(0xffffff), 0.25F); }

    void add_streak(const Vec3& path, double width, const Rgba& color) {
        const double radius = width * fine();
        const Point half = 0.5 * seen(path);
        const double span = length(half);
        const Point along = span > 1e-6 ? (1 / span) * half : Point{1, 0};
        frame_.outdoors->sprites.push_back(
            {at_, depth_, (std::min(span, 22 * fine()) + radius) * along, radius * Point{-along.y, along.x}, color});
    }

    /// It stands forward by its size, so that the ground does not cut it in half.
    Sprite& add_flat(const Vec3& along, const Vec3& across, const Rgba& color) {
        frame_.outdoors->sprites.push_back({at_, depth_ - 2 * length(along), seen(along), seen(across), color});
        return frame_.outdoors->sprites.back();
    }

    void add_leaf(const Particle& particle, bool lies, double min, const Rgba& color) {
        const double radius = std::max(particle.size, min * fine() * pixel_);
        const double heading = 2 * pi * fraction_of(scrambled(particle.id)) + 0.3 * particle.phase;
        const double roll = lies ? 0 : 1.2 * std::sin(particle.phase);
        const Vec3 stem{std::cos(heading), lies ? 0 : 0.5 * std::cos(particle.phase), std::sin(heading)};
        const Vec3 side{-stem.z * std::cos(roll), std::sin(roll), stem.x * std::cos(roll)};
        add_flat(radius * stem, 0.55 * radius * side, in_the_light(frame_, color));
    }

    Frame& frame_;
    Mat3 to_camera_;
    Rgba water_;
    Rgba snow_;
    Point at_;
    double depth_ = 0;
    double pixel_ = 0;  ///< m
};

SharedMesh disc_mesh() {
    static const SharedMesh mesh = [] {
        constexpr std::uint32_t sides = 48;
        Mesh disc{.vertices = {{{0, 0, 0}, {0, 1, 0}}}};
        for (std::uint32_t i = 0; i < sides; ++i) {
            const auto angle = static_cast<float>(2 * pi * i / sides);
            disc.vertices.push_back({{std::sin(angle), 0, std::cos(angle)}, {0, 1, 0}});
            disc.indices.insert(disc.indices.end(), {0, 1 + i, 1 + (i + 1) % sides});
        }
        return std::make_shared<const Mesh>(std::move(disc));
    }();
    return mesh;
}

}  // namespace

void draw_particles(Sketch& sketch) {
    const WeatherState& weather_state = *sketch.weather_state;
    sketch.frame.outdoors->sprites.reserve(weather_state.lying.size() + weather_state.splashes.size() +
                                           weather_state.falling.size());
    Sprinkler sprinkler(sketch.frame);
    if (weather_state.snow_cover < 0.5) {
        for (const Particle& particle : weather_state.lying) sprinkler.add(particle, true);
    }
    for (const Splash& splash : weather_state.splashes) sprinkler.add(splash);
    for (const Particle& particle : weather_state.falling) sprinkler.add(particle, false);
}

void draw_pool(Sketch& sketch, const Basin& basin) {
    const bool frozen = sketch.weather_state->frozen;
    const double radius = 1.01 * basin.radius;  // into the wall
    Solid surface{disc_mesh(),
                  {basin.centre},
                  {radius, 0.01 * radius, radius},
                  frozen ? rgb(0x6cbce8, 0.42F) : rgb(0x3cb4d8, 0.2F),
                  rgb(0xd8f6ff)};
    surface.coat = {.glow = 0.12F, .ripples = frozen ? 0 : 0.55F};
    sketch.frame.solids.push_back(surface);
}

}  // namespace freebody
