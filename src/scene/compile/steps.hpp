// The steps from a Scene to a Setup, in their order. None stops at a problem.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "scene/compile/fields.hpp"

namespace freebody {

/// The sections that several steps read, opened once so that their faults are told once.
struct Sections {
    Fields scene;
    Fields world;
    const Value::Object* parameters = nullptr;
    std::vector<Fields> groups;
    std::vector<Fields> bodies;
    std::vector<Fields> links;
    std::vector<Fields> effectors;
    std::vector<Fields> scenery;
    std::span<Compilation> samples;  ///< in an assignment, the parameters with values from across the hidden ranges
};

/// `value` is the key's, or an element of its list.
Anchor anchor_of(const Fields& fields, std::string_view key, const Value& value);

/// In a body's own axes: the point at the key's spot, or its centre if that is not stated.
Vec3 spot_on(const Fields& fields, std::string_view key, int body);

struct LessonStage;
LessonStage stage_of(const Compilation& work, const Fields& fields);

/// From the key `ends`.
std::array<Anchor, 2> two_ends_of(const Fields& fields);

/// From the key `friction`.
std::optional<Friction> friction_of(const Compilation& work, const Fields& owner);

/// The index of one that has a `min` and a `max`. Throws BadInput that says what `use` needs them: `a slider`.
int ranged_parameter(const Compilation& work, const Sections& sections, const std::string& name, const char* use);

/// Another value for a parameter, in its unit. It is refused as that of `key` if it is outside the range.
std::optional<double> setting_of(Compilation& work, const Sections& sections, int parameter, const Value& value,
                                 const Fields& fields, std::string_view key);

void add_names(Compilation& work, const Sections& sections);

/// Together, because `g` and the parameters may use each other.
void add_parameters_and_gravity(Compilation& work, const Sections& sections);

void add_world(Compilation& work, const Sections& sections);
void add_bodies(Compilation& work, const Sections& sections);

/// Places bodies and groups, and has everything else read its points and directions in its parent's axes.
void place_entities(Compilation& work, Sections& sections);

/// Passive bodies' prescribed motion. After they are placed, since one may turn about its own z.
void add_drives(Compilation& work, const Sections& sections);

void add_contacts(Compilation& work, const Sections& sections);
void add_links(Compilation& work, const Sections& sections);
void add_effectors(Compilation& work, const Sections& sections);
/// Checks the links of points, and gives each its scale, and each stick its inertia.
void finish_thin_bodies(Compilation& work, const Sections& sections);

void add_scenery(Compilation& work, const Sections& sections);
void add_weather(Compilation& work, const Sections& sections);

/// A puzzle's ball and exit.
void add_goal(Compilation& work, const Sections& sections);

// The steps from here on only watch or show the scene, and never see a student's hidden values.

/// In an assignment, the longest that a student needs.
void add_duration(Compilation& work, const Sections& sections);

void add_view(Compilation& work, const Sections& sections);
void add_measures(Compilation& work, const Sections& sections);
void add_instruments(Compilation& work, const Sections& sections);
void add_graphs(Compilation& work, const Sections& sections);
void add_sweep(Compilation& work, const Sections& sections);

/// Late, because a formula's unit is told by how the scene uses it.
void add_parameter_ranges(Compilation& work, const Sections& sections);

void add_assignment(Compilation& work, const Sections& sections, const Scene& scene);
void add_puzzle(Compilation& work, const Sections& sections);
void add_lesson(Compilation& work, const Sections& sections);

struct Lesson;
struct Unknown;

/// A parameter with the range from which it is drawn; none if it is faulty.
std::optional<Unknown> unknown_of(Compilation& work, const Sections& sections, const Fields& fields);

/// With their givens. If any is faulty, all are left out with a warning: an edit of a lab may take away what they ask
/// about.
void add_questions(Compilation& work, const Sections& sections, const Fields& fields, Lesson& lesson);

/// All that an assignment's hidden values depend on; none if it is faulty. It needs only the parameters worked out.
std::optional<AssignmentRules> drawing_rules(Compilation& work, const Sections& sections);

/// Of a list of points, which is `value`.
ClosedPath path_in(const Fields& fields, std::string_view key, const Value& value);

struct Level;

/// A level's bin, pilot and plans.
void add_plans(const Compilation& work, const Fields& fields, Level& level);

}  // namespace freebody
