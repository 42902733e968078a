#include "fuzz/readers.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>

#include "codecs/text_files.hpp"
#include "codecs/workbook.hpp"
#include "lab/column_formula.hpp"
#include "lab/data_file.hpp"
#include "quiz/marking.hpp"
#include "scene/mesh/import.hpp"
#include "scene/mesh/obj.hpp"
#include "scene/setup.hpp"
#include "scene/text.hpp"

namespace freebody::test {
namespace {

void require(bool kept, const char* promise) {
    if (!kept) throw std::logic_error(promise);
}

/// A refusal must say why.
template <class Work>
bool is_taken(Work work) {
    try {
        work();
        return true;
    } catch (const BadInput& bad) {
        require(!bad.problems().empty() && !bad.problems().front().cause.empty(), "a refusal names its cause");
        return false;
    }
}

void try_scene(std::string_view bytes) {
    Scene scene;
    Setup setup;
    if (!is_taken([&] { setup = compile(scene = read_scene(decode_text(bytes)).scene); })) return;
    for (const Body& body : setup.model->bodies)
        require(is_finite(body.pose.position) && is_finite(body.velocity), "a body starts somewhere");
    const std::string written = write_scene(scene);
    const Scene again = read_scene(written).scene;
    require(write_scene(again) == written, "a saved scene is saved the same again");
    require(compile(again).names == setup.names, "a saved scene has the same things");
}

const Scene& sample() {
    static const Scene scene = read_scene(R"({"freebody": 2,
        "parameters": {"L": "1 m", "theta": "20 deg", "m": {"value": "2 kg", "min": 1, "max": 3}, "n": 3},
        "bodies": [{"name": "red ball", "shape": "sphere", "radius": 0.1, "mass": "m"}, {"name": "b", "shape": "box",
                    "position": [3, 0, 0]}],
        "links": [{"name": "s", "type": "spring", "ends": ["red ball", "b"], "stiffness": 1}],
        "assignment": {"seed": "x", "hidden": [{"parameter": "n", "min": 1, "max": 4}]}})")
                                   .scene;
    return scene;
}

void try_formula(std::string_view bytes) {
    static const Setup setup = compile(sample());
    static const Dataset data = read_data("t (s),x (cm),a b (°)\n1,2,3\n2,5,7\n");
    const std::string text = decode_text(bytes);
    for (const Dimension& dimension : {dimensions::plain, dimensions::length, dimensions::angle})
        is_taken([&] { require(std::isfinite(evaluate_value(setup, text, dimension)), "a value is finite"); });
    is_taken([&] {
        for (const std::string& column : split_columns(setup, text)) parse_column(setup, column);
    });
    is_taken([&] { require(compute_column(data, text).values.size() == 2, "a column has a value for each row"); });
}

void try_data(std::string_view bytes) {
    Dataset data;
    if (!is_taken([&] { data = read_data(decode_text(bytes)); })) return;
    for (const DataColumn& column : data.columns) {
        require(column.values.size() == data.lines.size(), "a column has a value for each row");
        is_taken([&] { compute_column(data, column.name); });
    }
    require(!sheet_text(data, {}).empty(), "a table can be saved");
}

void try_model(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    ImportedMesh mesh;
    const auto beside = [&](const std::string& /*name*/) { return std::optional(text); };
    if (!is_taken([&] {
            const Obj obj = read_obj(plain_text(text));
            mesh = import_mesh(obj, "model", beside, likely_convention(obj, text));
        }))
        return;
    require(write_obj(read_obj(mesh.obj)) == mesh.obj, "a kept model reads back the same");
}

void try_codes(std::string_view bytes) {
    static const Examiner examiner(sample());
    is_taken([&] { marks_as_csv(examiner, mark(examiner, decode_text(bytes))); });
}

/// The bytes are its parts, with a form feed between each and the next, so that the fuzzer need not guess a zip's
/// checks.
void try_workbook(std::string_view bytes) {
    std::vector<ZipMember> parts;
    for (const char* name :
         {"worksheets/a.xml", "sharedStrings.xml", "styles.xml", "workbook.xml", "_rels/workbook.xml.rels"}) {
        parts.push_back({std::string("xl/") + name, std::string(bytes.substr(0, bytes.find('\f')))});
        bytes.remove_prefix(std::min(parts.back().bytes.size() + 1, bytes.size()));
    }
    is_taken([&] {
        for (const NamedText& sheet : sheets_in(parts)) try_data(sheet.text.substr(0, 5000));
    });
}

}  // namespace

void try_reader(std::string_view reader, std::string_view bytes) {
    static const std::map<std::string_view, void (*)(std::string_view)> readers{
        {"scene", try_scene}, {"formula", try_formula}, {"data", try_data},
        {"model", try_model}, {"codes", try_codes},     {"workbook", try_workbook}};
    readers.at(reader)(bytes);
}

}  // namespace freebody::test
