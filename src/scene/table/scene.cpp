// The top level of the property table.
#include "scene/table/keys.hpp"

namespace freebody {
namespace keys {
namespace {

const Table* make_scene_table() {
    return table(
        "scene",
        {Key("$schema", "Schema", Holds::text, "Where a text editor finds the JSON Schema. Freebody only keeps it.")
             .fallback("\"\""),
         Key("freebody", "Format", Holds::whole_number,
             "The format's version: 2. A file in format 1 is migrated as it is read.")
             .of(dimensions::plain)
             .required(),
         Key("title", "Title", Holds::text, "Free text.").fallback("\"\""),
         Key("notes", "Notes", Holds::text, "Free text.").fallback("\"\""),
         Key("parameters", "Parameters", Holds::named, "Named values for formulas and sweeps.").with(parameter_table()),
         Key("world", "World", Holds::section, "Gravity, air and duration.").with(world_table()),
         Key("view", "View", Holds::section, "How the window first shows the scene.").with(view_table()),
         Key("groups", "Groups", Holds::list, "Axes in which to place several bodies.").with(group_table()),
         Key("bodies", "Bodies", Holds::list, "Rigid bodies.").with(body_table()),
         Key("contacts", "Contacts", Holds::list, "Friction, restitution, rolling resistance and stickiness of pairs.")
             .with(contact_table()),
         Key("links", "Links", Holds::list, "Springs, rods, ropes, hinges, welds and rails.").with(link_table()),
         Key("effectors", "Effectors", Holds::list, "Pushes, fans, magnets, pads, fluids, tanks and pipes.")
             .with(effector_table()),
         Key("scenery", "Scenery", Holds::list, "Things that are seen, and take no part in the physics.")
             .with(scenery_table()),
         Key("weather", "Weather", Holds::section, "Switches weather on: seasons, clouds, rain and snow.")
             .with(weather_table()),
         Key("measures", "Measures", Holds::named, "Named single results.").with(measure_table()),
         Key("instruments", "Instruments", Holds::list, "The instruments that are on.").with(instrument_table()),
         Key("graphs", "Graphs", Holds::list, "The graphs that are shown.").with(graph_table()),
         Key("sweep", "Sweep", Holds::section, "The sweep that the window offers.").with(sweep_table()),
         Key("lesson", "Lesson", Holds::section, "Makes the scene a lab.").with(lesson_table()),
         Key("assignment", "Assignment", Holds::section, "Gives each student numbers of their own to find.")
             .with(assignment_table()),
         Key("puzzle", "Puzzle", Holds::section, "Makes the scene a level.").with(puzzle_table()),
         Key("meshes", "Meshes", Holds::named, "Imported models, kept in the scene so that it opens anywhere.")
             .with(mesh_table())});
}

}  // namespace
}  // namespace keys

const Table& scene_table() {
    static const Table* const scene = keys::make_scene_table();
    return *scene;
}

}  // namespace freebody
