// The keys of bodies, their groups and their pairs.
#include "scene/part_types.hpp"
#include "scene/table/keys.hpp"

namespace freebody::keys {
namespace {

std::vector<std::pair<Text, Keys>> shapes() {
    std::vector<std::pair<Text, Keys>> variants;
    for (const ShapeType& type : shape_types()) variants.emplace_back(type.word, type.keys);
    return variants;
}

const Table* motion_table() {
    const auto travel = [](Text key, Text label, const Dimension& dimension, Text help) {
        return vector(key, label, dimension, help, Holds::vector_in_time).fallback("null");
    };
    return table(
        "motion",
        {travel("displacement", "Displacement", dimensions::length,
                "In world axes. Its value at t = 0 is where the body is placed."),
         travel("velocity", "Velocity", dimensions::speed, "In place of `displacement`: `[0, \"min(2*t, 3)\", 0]`."),
         travel("acceleration", "Acceleration", dimensions::acceleration,
                "In place of either. It starts at the body's own `velocity`."),
         Key("angle", "Angle", Holds::number_in_time, "About `axis`. Its value at t = 0 is how the body is placed.")
             .of(dimensions::angle),
         Key("spin", "Spin", Holds::number_in_time, "In place of `angle`.").of(dimensions::spin),
         direction("axis", "Axis", "Through its center, in world axes.").otherwise("its own z")});
}

}  // namespace

const Table* group_table() {
    return table("group", {name().required(), position("Of its origin."), rotation(), parent()});
}

const Table* body_table() {
    const Table* seat =
        table("seat", {body("The body that it rests on."),
                       Key("at", "At", Holds::pair,
                           "From the face's center. On a ramp, +x is downhill; on a track, x is the distance along it.")
                           .of(dimensions::length)
                           .fallback("[0, 0]")});
    const Table* show =
        table("show", {flag("origin", "Origin", false, "Marks its center of mass and its own axes."),
                       flag("normals", "Normals as color", false, "Colors each face by the way that it looks."),
                       flag("velocity", "Velocity vector", false, "Draws its velocity."),
                       flag("acceleration", "Acceleration vector", false, "Draws its acceleration.")});
    return family(
        "body", {name().required(), Key("shape", "Shape", Holds::choice, "One of the shapes below.").required()},
        shapes(),
        {position("Of the center of mass; of an outline, of the origin of its points."),
         rotation(),
         Key("on", "On", Holds::seat, "In place of `position` and `rotation`: rests it on another body's top face.")
             .with(seat),
         parent(),
         Key("edge", "From its edge", Holds::word,
             "Its place is from that end of its parent's top face, in the face's axes; or from that side of a wheel's "
             "rim.")
             .among({"left", "right"})
             .otherwise("the parent's center"),
         spot("spot", "From its spot", "Its place is from this spot of its parent, however that is sized."),
         spot("own_spot", "By its own spot", "Its `position` is that of this spot of its own, and not of its center."),
         vector("velocity", "Velocity", dimensions::speed, "At the start, in world axes."),
         vector("spin", "Spin", dimensions::spin, "At the start, in world axes."),
         number("mass", "Mass", dimensions::mass, not_negative,
                "Spread evenly. A point with 0 is a knot. A passive body has none unless it states one.")
             .fallback("1"),
         number("density", "Density", dimensions::density, positive, "In place of `mass`."),
         flag("hollow", "Hollow", false,
              "A sphere is a thin shell, a cylinder a hoop. It changes the inertia, the gravitation inside a shell, "
              "and the friction on a hoop's end."),
         number("inertia", "Moment of inertia", dimensions::inertia, positive,
                "About its own z axis; the other two keep their proportion.")
             .otherwise("by shape")
             .rare(),
         flag("active", "Active", true,
              "A passive body is fixed in place, or follows its `motion`. A ground, a track or a lathe is always "
              "passive."),
         Key("motion", "Prescribed motion", Holds::section, "Moves a passive body by formulas of the time `t`.")
             .with(motion_table())
             .rare(),
         flag("rotates", "Rotates", true, "`false` keeps its orientation, as if its mass were at its center."),
         flag("collides", "Collides", true, "`false` lets other bodies pass through it.").rare(),
         friction(),
         restitution(),
         rolling(),
         number("drag", "Drag coefficient", dimensions::plain, not_negative,
                "By shape: sphere and point 0.47, cylinder and stick 0.82, box, ramp and outline 1.05.")
             .otherwise("by shape")
             .rare(),
         number("area", "Area", dimensions::area, positive, "That the air meets.")
             .otherwise("a quarter of the surface")
             .rare(),
         flag("magnetic", "Magnetic", false, "Magnets act on it.").rare(),
         Key("color", "Color", Holds::color, R"(`"#rrggbb"`, `"#rgb"` or a CSS color name.)")
             .otherwise("a color in its name, else from a palette"),
         mesh("It is drawn as this mesh, stretched to its size. Its physics stays its shape's.").rare(),
         flag("visible", "Visible", true, "`false` suits a body that scenery stands in for. Selecting it shows it.")
             .rare(),
         Key("show", "Show", Holds::section, "What is drawn with it.").with(show)});
}

const Table* contact_table() {
    return table("contact",
                 {Key("between", "Between", Holds::names, "Two bodies.").required(), friction(), restitution(),
                  rolling(), flag("sticky", "Sticky", false, "They become one rigid body when they first touch.")});
}

}  // namespace freebody::keys
