// Wavefront files, as programs write them and people mend them.
#include <gmock/gmock.h>

#include "scene/edit/entities.hpp"
#include "scene/edit/excerpt.hpp"
#include "scene/edit/meshes.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/mesh/import.hpp"
#include "scene/path.hpp"
#include "scene/support.hpp"
#include "scene/text.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

const std::string corners = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\n";

ImportedMesh imported(const std::string& obj, const std::string& mtl = "") {
    const FileBeside beside = [&](const std::string&) { return mtl.empty() ? std::nullopt : std::optional(mtl); };
    return import_mesh(read_obj(plain_text(obj)), "model", beside);
}

double area_of(const std::string& obj) {
    double area = 0;
    const ImportedMesh mesh = imported(obj);
    for (const Surface::Part& part : mesh.mesh.surface->parts) {
        const std::vector<Vec3>& at = part.corners;
        for (std::size_t i = 0; i < at.size(); i += 3) area += length(cross(at[i + 1] - at[i], at[i + 2] - at[i])) / 2;
    }
    return area;
}

std::string fault_in(const std::string& obj) {
    try {
        imported(obj);
    } catch (const BadInput& bad) {
        return describe("model.obj", bad.problems());
    }
    return "";
}

TEST(Meshes, EveryWayOfWritingARectangleGivesItsArea) {
    for (const std::string& obj :
         {corners + "f 1 2 3 4", corners + "f -4 -3 -2 -1\n",
          corners + "f 1//1 2//2 3//3 4//4\nt crease 2/1/0 0 1 3.5\nvw 0 1 1\n",
          std::string("V 0 0 0\nv 2,0 0 0\nv 2 −1 0\nv 0 -1 0\nF 1 2 3 4"),
          corners + "vt 0 0\nvn 0 0 1\nf 1/1/1 2/1/1 3//1\nf 1/1 3/1 4/1\n",
          "# made by hand\no plate\ng front\ns off\n" + corners + "f 1 2 \\\n 3 4 # a quad\n",
          "\xEF\xBB\xBF" + corners + "f\t1\t2  3 4 \r\n\r\n",
          std::string("v 0 0 0 1 0 0\rv 2e0 0 0 1 0 0\rv +2. 1 0 1 0 0\rv -0 1.0 0 1 0 0\rf 1 2 3 4\r")}) {
        EXPECT_DOUBLE_EQ(area_of(obj), 2) << obj;
    }
}

// An L of three unit squares. A fan from its first corner would cover more.
TEST(Meshes, AConcaveFaceIsCutWithinItsOutline) {
    EXPECT_DOUBLE_EQ(area_of("v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6"), 3);
}

TEST(Meshes, AFaultIsToldWithItsLine) {
    for (const char* line :
         {"f 1 2 5", "f 0 1 2", "f 1 2", "f 1 2 -9", "f 1 2 x", "v 1 2", "v 1 2 nan", "v 1 2 1e999"}) {
        EXPECT_THAT(fault_in(corners + line + "\nf 1 2 3\n"), HasSubstr("line 5")) << line;
    }
    for (const std::string& empty : {std::string(), corners, corners + "f 1 1 1"}) EXPECT_NE(fault_in(empty), "");
}

TEST(Meshes, ColoursComeFromTheLibraryAndMissingOnesAreOnlyWarnedOf) {
    const std::string obj = "mtllib paint.mtl\n" + corners + "usemtl Brick\nf 1 2 3 4\n";
    EXPECT_THAT(imported(obj, "newmtl Brick\r\nKa 0 0 0\r\nKd 1 0.2 0\r\n").mesh.colors,
                testing::ElementsAre(Color{255, 51, 0}));
    EXPECT_THAT(imported(obj).warnings, testing::SizeIs(1));
}

TEST(Meshes, KeepTheDecimalsOfTheirFile) {
    const std::string obj = "v 0.3 0.123456789012 -1e-07\nv 1234.567 0 0\nv 0 0.7 0\nf 1 2 3\n";
    EXPECT_THAT(read_obj(obj).points,
                testing::ElementsAre(Vec3{0.3, 0.123456789012, -1e-7}, Vec3{1234.567, 0, 0}, Vec3{0, 0.7, 0}));
}

/// In the scene, after it has been saved and opened.
Vec3 size_on_import(const std::string& text) {
    const Obj obj = read_obj(text);
    Scene scene = empty_scene();
    const ImportedMesh mesh = import_mesh(
        obj, "model", [](const std::string&) { return std::nullopt; }, likely_convention(obj, text));
    const std::string name = keep_mesh(scene, "model", mesh);
    add_entity(scene, EntityType::scenery, {Value::Object{{"name", {"thing"}}, {"mesh", {name}}}});
    return compile(read_scene(write_scene(scene)).scene).scenery->props.at(0).mesh.surface->size;
}

TEST(Meshes, ComeInUprightAndAtASensibleSize) {
    // A tent, 1 m wide, 2 m high and 0.5 m deep.
    for (const char* text :
         {"v -0.5 0 -0.25\nv 0.5 0 0.25\nv 0 2 0\n", "v -0.5 -0.25 0\nv 0.5 0.25 0\nv 0 0 2\n",
          "v -500 -250 0\nv 500 250 0\nv 0 0 2000\n", "v -19.685 0 -9.8425\nv 19.685 0 9.8425\nv 0 78.74 0\n",
          "# File units = centimeters\nv -50 0 -25\nv 50 0 25\nv 0 200 0\n",
          "# Rhino\nv 0 0 0\nv 1 0.5 0\nv 0.5 0.25 2\n"})
        EXPECT_LT(length(size_on_import(std::string(text) + "f 1 2 3") - Vec3{1, 2, 0.5}), 1e-4) << text;
}

TEST(Meshes, AreKeptInTheSceneOnceAndGoWithTheirLastUser) {
    Scene scene = empty_scene();
    const ImportedMesh plate = imported(corners + "f 1 2 3 4");
    const std::string name = keep_mesh(scene, "cart", plate);
    EXPECT_NE(name, "cart");
    EXPECT_EQ(keep_mesh(scene, "other", plate), name);
    add_entity(scene, EntityType::scenery, {Value::Object{{"name", {std::string("sign")}}, {"mesh", {name}}}});
    EXPECT_EQ(compile(read_scene(write_scene(scene)).scene).scenery->props.at(0).mesh.surface->size, (Vec3{2, 1, 0}));
    scene.root.erase("scenery");
    drop_unused_meshes(scene);
    EXPECT_EQ(scene, empty_scene());
}

/// A sign that wears a triangle `width` wide and 1 high, which the scene keeps as `kept` and the sign calls `called`.
Scene with_sign(const std::string& kept, const std::string& called, int width) {
    return scene_of("`scenery`: [{`name`: `sign`, `mesh`: `" + called + "`}], `meshes`: {`" + kept +
                    "`: {`obj`: `v 0 0 0\\nv " + std::to_string(width) + " 0 0\\nv 0 1 0\\nf 1 2 3`}}");
}

TEST(Meshes, GoWithACopyWhateverTheLetterCaseOfTheirNames) {
    const Scene source = with_sign("Plate", "PLATE", 2);
    const Scene copy = excerpt_of(source, compile(source), {{EntityType::scenery, 0}}, true);
    for (const int width : {2, 3}) {
        Scene scene = with_sign("plate", "plate", width);
        insert_excerpt(scene, copy, true);
        const auto scenery = compile(scene).scenery;
        EXPECT_EQ(scenery->props.at(0).mesh.surface->size.x, width);
        EXPECT_EQ(scenery->props.at(1).mesh.surface->size.x, 2);
        EXPECT_THAT(scenery->kept, testing::SizeIs(width == 2 ? 1 : 2));  // an equal one is shared
    }
}

TEST(Meshes, APastedOneNeverTakesThePlaceOfABuiltInOne) {
    const Scene source = with_sign("bench", "bench", 7);
    Scene scene = scene_of("`scenery`: [{`name`: `seat`, `mesh`: `bench`}]");
    insert_excerpt(scene, excerpt_of(source, compile(source), {{EntityType::scenery, 0}}, true), true);
    const auto scenery = compile(scene).scenery;
    EXPECT_EQ(scenery->props.at(0).mesh.surface, stock_mesh("bench")->surface);
    EXPECT_EQ(scenery->props.at(1).mesh.surface->size.x, 7);
}

TEST(Meshes, KeepAColourThatIsSpeltAsARenamedParameterWas) {
    Scene scene = with_sign("plate", "plate", 2);
    const Path paint{"meshes", "plate", "colors", "paint"};
    make_at(scene.root, paint) = {std::string("red")};
    make_at(scene.root, {"parameters", "red"}) = {1.0};
    rename_parameter(scene, "red", "m1");
    EXPECT_EQ(*find_at(scene.root, paint)->text(), "red");
}

}  // namespace
}  // namespace freebody::test
