// The scene's own properties: its words, its world, its weather and its view.
#include <utility>

#include "editor/inspector.hpp"
#include "forms/form.hpp"
#include "forms/number_rows.hpp"
#include "scene/edit/amend.hpp"
#include "scene/weather.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

const Table& table_of(const Table& table, const char* key) { return *find_property(table, key)->table; }

Section section_of(std::string title, const Form& form, const Table& table, std::initializer_list<const char*> keys) {
    Section section{std::move(title)};
    for (const char* key : keys) add_rows(form, *find_property(table, key), section.rows);
    return section;
}

Section gravity_section(const Form& world, const Property& gravity) {
    const Value value = *common_value(world, {"gravity"});
    const bool is_vector = value.list() != nullptr || value.object() != nullptr;
    const Setup& setup = world.workspace.setup();
    const double usual = setup.model->world.gravitation > 0 ? 0 : *gravity.fallback.number();
    const Change choose = [](Scene& scene, const Setup& own, const Path& object, const std::string& text) {
        make_at(scene.root, object / "gravity") =
            text == "vector" ? list_of(own.model->world.gravity) : value_from_text(text);
    };
    Field preset = choice_field(world.prefix + "preset", "Gravity preset", "The usual values of gravity",
                                is_vector ? "vector" : text_of(value == Value{} ? Value{usual} : value),
                                {{"9.8", "Earth, 9.8"},
                                 {"10", "The exam's 10"},
                                 {"1.62", "Moon, 1.62"},
                                 {"3.71", "Mars, 3.71"},
                                 {"0", "None"},
                                 {"vector", "In any direction"}},
                                setter_for(world, "Gravity", choose));
    Section section{"World", {{"Preset", {preset}}}};
    Property property = gravity;
    property.fallback = is_vector ? Value{} : Value{usual};
    (is_vector ? add_vector_rows : add_number_rows)(world, property, {"gravity"}, section.rows);
    return section;
}

Row camera_row(const Workspace& workspace) {
    const auto keep = [](Workspace& own) {
        const Orbit orbit = turned(orbit_of(own), 0, 0);
        const auto rounded = [&](Vec3 point) {
            for (int axis = 0; axis < 3; ++axis) point[axis] = tidied(point[axis], 1e7 * orbit.distance);
            return list_of(point);
        };
        own.edit("Set the starting view", [&](Scene& scene) {
            erase_at(scene.root, {"view", "distance"});
            make_at(scene.root, {"view", "camera"}) = {Value::Object{
                {"position", rounded(camera_of(orbit, 1, 1).pose.position)}, {"target", rounded(orbit.target)}}};
        });
    };
    Field clear = icon_field(
        "view.camera.clear", "Automatic starting view", "Let Freebody frame the scene", "reset",
        [](Workspace& own, const std::string& /*unused*/) {
            own.edit("Clear the starting view", [](Scene& scene) { erase_at(scene.root, {"view", "camera"}); });
        });
    clear.enabled = workspace.setup().view.camera.has_value();
    return {"Starting view",
            {button_field("view.camera", "Use this view", "Open the scene as you see it now", keep), clear}};
}

/// Left out, rain and snow go by the season, so their boxes show what holds and not what is written.
Section weather_section(const Workspace& workspace) {
    const Weather* weather = workspace.setup().weather.get();
    const auto switch_weather = [](Workspace& own, bool on) {
        own.edit(on ? "Switch the weather on" : "Switch the weather off", [&](Scene& scene) {
            if (on) scene.root.set("weather", {Value::Object{{"season", {std::string("fall")}}}});
            if (!on) scene.root.erase("weather");
        });
    };
    const Row toggle{"",
                     {check_field("weather", "Weather", "Seasons, clouds, rain and snow, in the air's wind",
                                  weather != nullptr, switch_weather)}};
    if (weather == nullptr) return {"Weather", {toggle}};
    const Form form = form_for(workspace, {{"weather"}}, "weather.");
    const Table& keys = table_of(scene_table(), "weather");
    Section section = section_of("Weather", form, keys, {"season", "clouds"});
    section.rows.insert(section.rows.begin(), toggle);
    const auto box = [&](const char* key, bool on) {
        Field field = section_of("", form, keys, {key}).rows[0].fields[0];
        field.value = on ? "true" : "false";
        return field;
    };
    section.rows.push_back(
        {"", {box("night", weather->night), box("rain", weather->rain), box("snow", weather->snow)}, true});
    for (const char* key : {"ball", "visit"}) add_rows(form, *find_property(keys, key), section.rows);
    for (int i = 0; i < std::ssize(weather->fountains); ++i) {
        Property speed = *find_property(table_of(keys, "fountains"), "speed");
        speed.label = "Fountain's jet";
        add_rows(form_within(form, {"fountains", i}), speed, section.rows);
    }
    section.rows.push_back({"", {action_field(workspace, "visit")}});
    return section;
}

}  // namespace

Panel scene_panel(const Workspace& workspace) {
    const Table& world_keys = table_of(scene_table(), "world");
    const Table& view_keys = table_of(scene_table(), "view");
    const Form world = form_for(workspace, {{"world"}}, "world.");
    const Form view = form_for(workspace, {{"view"}}, "view.");

    Section words = section_of("", form_for(workspace, {{}}), scene_table(), {"title", "notes"});
    words.rows[1].fields[0].control = Control::paragraph;
    Section physics = gravity_section(world, *find_property(world_keys, "gravity"));
    for (const char* key : {"force_scale", "duration", "start", "gravitation"})
        add_rows(world, *find_property(world_keys, key), physics.rows);
    if (const Value attraction = *common_value(world, {"gravitation"});
        attraction != Value{} && attraction.flag() == nullptr) {
        Property constant = *find_property(world_keys, "gravitation");
        constant.label = "G";
        add_number_rows(form_for(workspace, {{"world"}}, "world.constant."), constant, {"gravitation"}, physics.rows);
    }
    Section looks = section_of("View", view, view_keys,
                               {"distance", "near", "far", "background", "frames", "figures", "velocity_arrows"});
    looks.rows.insert(looks.rows.begin(), camera_row(workspace));
    Section more = section_of("More", world, world_keys, {"sleep"});
    more.folded = true;

    Panel panel{{words, physics,
                 section_of("Air", form_within(world, {"air"}), table_of(world_keys, "air"),
                            {"resistance", "buoyancy", "density", "wind"}),
                 weather_section(workspace), looks, more}};
    disable_if_locked(workspace, panel);
    return panel;
}

}  // namespace freebody
