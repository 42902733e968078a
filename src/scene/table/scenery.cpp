// The keys of things that are only seen.
#include "scene/mesh/convention.hpp"
#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* scenery_table() {
    return table(
        "scenery",
        {name().required(), mesh("What it looks like.").required(), position("Of its origin."), rotation(),
         Key("scale", "Scale", Holds::triple, "Stretches it along its own axes.")
             .of(dimensions::plain, positive)
             .fallback("[1, 1, 1]"),
         parent(), Key("color", "Color", Holds::color, "Of the faces that have none of their own.").otherwise("gray"),
         Key("role", "In weather", Holds::word,
             "What those faces are, in a scene with weather: `foliage` turns with the seasons and falls, a "
             "`lawn` grows grass, and a `lamp` and `windows` light up at night.")
             .among({"plain", "foliage", "lawn", "lamp", "windows"})
             .fallback("\"plain\"")});
}

const Table* mesh_table() {
    return table(
        "mesh", {Key("colors", "Colors", Holds::named, "A color for each material, by its name.").naming(Refers::other),
                 Key("up", "Up", Holds::word, "The axis that is up in its text.").among({"y", "z"}).fallback(R"("y")"),
                 Key("unit", "Unit", Holds::word, "That of its text.")
                     .among({MeshConvention::unit_words.begin(), MeshConvention::unit_words.end()})
                     .fallback(R"("m")"),
                 Key("obj", "Wavefront text", Holds::text, "Its points, normals and faces.").required()});
}

}  // namespace freebody::keys
