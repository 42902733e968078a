// A scene in terms that every engine has. An engine supplies a World that builds one, and measures nothing itself.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace peers {

inline constexpr double g = 9.8;
inline constexpr double pi = 3.14159265358979323846;
inline constexpr double degree = pi / 180;
inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();
inline constexpr double tuned_step = 1e-3;
inline constexpr double frame_step = 1.0 / 60;

struct Vec {
    double x = 0, y = 0, z = 0;
};
inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec operator*(double s, Vec a) { return {s * a.x, s * a.y, s * a.z}; }
inline Vec scale(Vec a, Vec b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double norm(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }

struct Quat {
    double w = 1;
    Vec v;
};
inline Quat about_z(double angle) { return {std::cos(angle / 2), {0, 0, std::sin(angle / 2)}}; }
inline Vec rotate(Quat q, Vec a) { return a + 2 * cross(q.v, cross(q.v, a) + q.w * a); }
inline Vec unrotate(Quat q, Vec a) { return rotate({-q.w, q.v}, a); }

struct State {  // all in the world frame
    Vec pos;
    Quat rot;
    Vec vel, spin;
};

struct Body {
    double radius;  // 0: a box
    Vec half;       // with a radius, z > 0 makes it a cylinder along z, and else it is a sphere
    double mass;    // 0: static
    State start;
};
inline Body box(Vec half, double mass, Vec pos) { return {0, half, mass, {pos, {}, {}, {}}}; }
inline Body ball(double r, double mass, Vec pos) { return {r, {}, mass, {pos, {}, {}, {}}}; }
inline Body can(double r, double length, double mass, Vec pos) {
    return {r, {0, 0, length / 2}, mass, {pos, {}, {}, {}}};
}
inline bool is_can(const Body& body) { return body.radius > 0 && body.half.z > 0; }
inline Body ground() { return box({100, 1, 100}, 0, {0, -1, 0}); }

enum class Mount : std::uint8_t {
    free,
    hinge,  // body 0 swings about the world z axis through the origin
    rail,   // moving bodies only translate along x
};

struct Scene {
    std::vector<Body> bodies;  // moving bodies first
    double gravity = g;
    double friction = 0;  // effective value for a pair
    double restitution = 0;
    Mount mount = Mount::free;
    std::vector<std::array<int, 2>> rods{};  // between two bodies' centres, of which the first moves
};

// A step plus engine-specific options written as "key=value,key=value".
struct Settings {
    double dt;
    std::string options;
    int threads = 1;

    double get(const std::string& key, double fallback) const {
        std::istringstream in(options);
        for (std::string item; std::getline(in, item, ',');)
            if (item.starts_with(key + "=")) fallback = std::stod(item.substr(key.size() + 1));
        return fallback;
    }
};

class World {
public:
    virtual ~World() = default;
    virtual void step() = 0;
    virtual State state(int body) const = 0;

    /// From an engine that finds impacts between its readings, and flies exactly between them: how many there have
    /// been.
    virtual std::optional<double> impacts() const { return std::nullopt; }
};

struct Engine {
    std::string version;
    double default_step;
    bool threaded;
    std::vector<std::string> tunings;  // each is tried on every case at tuned_step
    std::unique_ptr<World> (*make)(const Scene&, const Settings&);
    bool has_rods = false;
};

template <class W>
std::unique_ptr<World> make(const Scene& scene, const Settings& settings) {
    return std::make_unique<W>(scene, settings);
}

}  // namespace peers
