// A scene worked out into plain SI numbers, ready to run and to draw.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "physics/model.hpp"
#include "scene/entity.hpp"
#include "scene/reading.hpp"
#include "scene/scene.hpp"
#include "scene/throttle.hpp"

namespace freebody {

/// sRGB.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    bool operator==(const Color&) const = default;
};

struct Look {
    Color color;          ///< the body's own, else one from the palette
    bool hollow = false;  ///< a shell or a hoop
    bool shows_origin = false;
    bool shows_normals = false;
    bool shows_velocity = false;
    bool shows_acceleration = false;
    bool visible = true;
    bool operator==(const Look&) const = default;
};

struct StartingCamera {
    Vec3 position;  ///< m
    Vec3 target;    ///< m, the point that it looks at and orbits; never the position
    bool operator==(const StartingCamera&) const = default;
};

inline constexpr double frames_a_second = 60;

/// Frame 0 is t = 0.
struct FrameRange {
    double first = 0;
    double last = 0;
    bool operator==(const FrameRange&) const = default;
};

struct View {
    bool velocity_arrows = false;
    std::optional<StartingCamera> camera;  ///< without one, frame the scene
    std::optional<double> distance;        ///< m, of the starting camera from its target
    std::optional<double> near;            ///< m
    std::optional<double> far;             ///< m
    std::optional<Color> background;
    std::optional<FrameRange> frames;  ///< playback loops over it
    int figures = 3;                   ///< of readings on screen
    bool operator==(const View&) const = default;
};

/// In the model's order. A link or effector that states no name is called by its type and a number: `rope1`.
struct Names {
    std::vector<std::string> bodies;
    std::vector<std::string> links;
    std::vector<std::string> effectors;
    std::vector<std::string> groups;
    std::vector<std::string> scenery;
    bool operator==(const Names&) const = default;
};

struct Parameter {
    std::string name;
    double si = 0;              ///< as formulas see it
    double value = 0;           ///< in `unit`
    std::string unit;           ///< as its value is written; for a formula the SI one; empty if it has none
    std::optional<double> min;  ///< in `unit`
    std::optional<double> max;  ///< in `unit`
    bool operator==(const Parameter&) const = default;
};

struct Puzzle {
    struct Setting {
        std::string parameter;
        double value = 0;  ///< in the parameter's unit, for `set_parameter`
        bool operator==(const Setting&) const = default;
    };

    struct Ring {
        Vec3 position;      ///< m
        double radius = 0;  ///< m
        bool operator==(const Ring&) const = default;
    };

    int ball = 0;
    Vec3 exit;               ///< m
    double exit_radius = 0;  ///< m
    std::vector<std::string> controls;
    std::vector<Setting> solution;
    std::vector<Ring> rings;       ///< to pass before the exit counts
    std::vector<int> hazards;      ///< bodies whose touch ends the shot
    double exit_speed = infinity;  ///< m/s: a faster arrival is a crash
    bool operator==(const Puzzle&) const = default;
};

/// Where a thing stands in the scene's tree at the start.
struct Placement {
    std::optional<EntityId> parent;
    std::optional<int> seat;  ///< the body that it is `on`
    Pose base;                ///< in world axes: those in which its place is written, its parent's or its seat's face's
    Pose pose;                ///< in world axes; for a thing with no `position`, the same as `base`
};

struct Vocabulary;

// The sections that few files read. Each is declared in a header of its own, and is null if the scene has none.
struct AssignmentRules;
struct GraphSettings;
struct InstrumentSettings;
struct Lesson;
struct Level;
struct Scenery;
struct SweepPlan;
struct Weather;

struct Setup {
    std::string title;
    std::string notes;
    std::shared_ptr<const Model> model;
    double duration = 5;  ///< s
    Names names;
    std::vector<Look> looks;  ///< one for each body
    View view;
    std::vector<Parameter> parameters;
    std::vector<Measure> measures;
    std::optional<Puzzle> puzzle;
    std::vector<Throttle> throttles;
    std::array<std::vector<Placement>, entity_types.size()> placements;  ///< by sort, then by index
    std::shared_ptr<const AssignmentRules> assignment;
    std::shared_ptr<const GraphSettings> graphs;
    std::shared_ptr<const InstrumentSettings> instruments;
    std::shared_ptr<const Lesson> lesson;
    std::shared_ptr<const Level> level;  ///< whenever there is a puzzle
    std::shared_ptr<const Scenery> scenery;
    std::shared_ptr<const SweepPlan> sweep;
    std::shared_ptr<const Weather> weather;
    std::vector<Problem> warnings;
    std::shared_ptr<const Vocabulary> vocabulary;  ///< the names that the functions below understand
};

/// Throws BadInput with every problem. Several threads may compile one scene at once.
Setup compile(const Scene& scene);

/// As `compile(after)`, where `after` is a change to `before`. In an assignment the change must suit all the values
/// that a student could get, since a refusal that depended on their own would let them close in on it.
Setup compile_change(const Scene& before, const Scene& after);

int count_of(const Setup& setup, EntityType type);
const Placement& placement_of(const Setup& setup, const EntityId& entity);

/// A contact pair's is `A and B`.
std::string name_of(const Setup& setup, const EntityId& entity);

/// In any letter case. Contact pairs have no names to be found by.
std::optional<EntityId> entity_named(const Setup& setup, std::string_view name);

/// Null if there is none. A parameter's name keeps its letter case.
const Parameter* find_parameter(const Setup& setup, std::string_view name);

// These throw BadInput with no place: the caller knows where the text came from.

/// A reading (`ball.x`, `red cart.x`, `'red cart'.x`), or a formula of readings and parameters.
Formula parse_column(const Setup& setup, std::string_view text);

/// A list cut at its commas and trimmed, but not within quotes, brackets or the name of a body.
std::vector<std::string> split_columns(const Setup& setup, std::string_view list);

/// A number, quantity or formula of parameters, in SI: `250 ms` as dimensions::time is 0.25.
double evaluate_value(const Setup& setup, std::string_view text, const Dimension& dimension);

/// As a default column is headed: `red cart.vx`.
std::string reading_name(const Names& names, const Reading& reading);

}  // namespace freebody
