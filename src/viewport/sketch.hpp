// A frame in the making, and the pieces that its drawings share.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "physics/snapshot.hpp"
#include "render/frame.hpp"
#include "scene/setup.hpp"
#include "viewport/labels.hpp"
#include "viewport/theme.hpp"
#include "workspace/overview.hpp"
#include "workspace/pointer.hpp"

namespace freebody {

struct WeatherState;

/// A short text to stand beside something.
struct Tag {
    Point at;
    Point clearance;  ///< half the width and height of the thing, in pixels
    std::string name;
    std::string reading;
    Rgba reading_color;
    std::optional<Rgba> swatch;  ///< a body's colour, which tells whose tag it is among several
    bool below = false;          ///< by choice, to keep clear of what it hangs from
};

/// The parts of a frame that show one thing.
struct Drawn {
    struct Span {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    EntityId entity;
    Span solids;
    Span strokes;
    Span grids;
    Span overlay;
};

/// By sort, then by index; empty if nothing is highlighted.
using Highlights = std::array<std::vector<Highlight>, entity_types.size()>;

struct Sketch {
    const Setup& setup;
    const Overview& overview;
    const Snapshot& now;
    Frame& frame;
    const Theme& theme = light_theme();
    Rectangle area;  ///< the part of the picture that cards and axes leave for the scene
    std::vector<Label> labels;
    std::vector<Tag> tags;
    std::vector<Point> arrow_points;  ///< along every arrow, for labels to keep off
    double arrow_time = 1;            ///< s: a velocity's arrow reaches where the body would be after this long
    Highlights highlights;
    std::string hot_knob;  ///< the id of the one under the pointer
    std::vector<Drawn> drawn;
    std::vector<Knob> knobs;
    Vec3 frame_velocity;                          ///< m/s, of the frame of reference that velocities are shown in
    std::vector<int> diagrammed;                  ///< the bodies whose forces an instrument has drawn
    const WeatherState* weather_state = nullptr;  ///< if the scene has weather
    bool awaits_answer = false;                   ///< so that forces are not to be given away
};

/// All that is drawn while this lives shows `entity`: it is highlighted with it, and a click on it picks it.
class DrawnAs {
public:
    DrawnAs(Sketch& sketch, const EntityId& entity);
    DrawnAs(const DrawnAs&) = delete;
    DrawnAs& operator=(const DrawnAs&) = delete;
    ~DrawnAs();

private:
    Sketch& sketch_;
    Drawn drawn_;
};

Rgba rgba_of(const Color& color);

/// One that states no colour takes the theme's.
Rgba body_color(const Sketch& sketch, std::size_t body);

struct Overlays;

void draw_bodies(Sketch& sketch);
/// Its plain shape, somewhere else and in another colour.
void draw_body_as(Sketch& sketch, int body, const Pose& pose, const Rgba& color);
void draw_grid(Sketch& sketch, const std::optional<Pose>& pose);
void draw_links(Sketch& sketch);
void draw_effectors(Sketch& sketch);

/// Velocity arrows, tags, and dots for bodies too small to see or out of view. For a `visitor`, who has come for the
/// view, only what flies fast gets a dot.
void mark_bodies(Sketch& sketch, const Overlays& overlays, bool visitor);

/// How many pixels `metres` span at a place; none behind the camera, unless they reach round to it.
double pixels_across(const Sketch& sketch, const Vec3& at, double metres);

/// Metres: the size of fittings, such as pins and mounts, that the model gives no size.
double fitting_size(const Sketch& sketch, const Vec3& at);

void add_ball(Sketch& sketch, const Vec3& centre, double radius, const Rgba& color);
void add_bar(Sketch& sketch, const Vec3& from, const Vec3& to, double radius, const Rgba& color);
void add_block(Sketch& sketch, const Pose& pose, const Vec3& size, const Rgba& color);

// Widths are in fine lines.
void add_line(Sketch& sketch, std::span<const Vec3> points, double width, const Rgba& color);
void add_hoop(Sketch& sketch, const Vec3& centre, const Vec3& axis, double radius, double width, const Rgba& color);
void add_coil(Sketch& sketch, const Vec3& from, const Vec3& to, double radius, int turns);

/// Drawn over everything.
void add_vector(Sketch& sketch, const Vec3& from, const Vec3& to, double width, const Rgba& color);

/// A spiral, by which a knob takes the pointer anywhere on a disc.
std::vector<Point> path_over_disc(const Point& centre, double radius);

/// One that acts as soon as it is pressed.
Knob button_knob(std::string id, std::vector<Point> path, std::string hint,
                 const std::function<void(Workspace&)>& press);

void add_line_points(std::vector<Point>& points, const Point& from, const Point& to, double spacing);

/// In fine lines. A force whose arrow would be shorter gets a hollow one of this length.
inline constexpr double shortest_force_arrow = 13;

/// With each number in it that has an exponent as a book prints it: `at 2e-06 s` becomes `at 2×10⁻⁶ s`.
std::string typeset_numbers(const std::string& text);

/// `3.14 m/s`, in thousands of the unit from ten thousand up.
std::string with_unit(double value, const std::string& unit, int figures = 3);

}  // namespace freebody
