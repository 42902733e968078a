// Holds docs/scenes.md to the property table. With FREEBODY_UPDATE_DOCS=1 it rewrites the page's tables.
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <utility>

#include "scene/file/json.hpp"
#include "scene/properties.hpp"
#include "scene/support.hpp"
#include "support/files.hpp"

namespace freebody {
namespace {

std::string manual() { return test::read_file(SCENES_MANUAL); }

std::string holds_in_words(const Property& property) {
    static const std::map<Holds, std::string> forms{{Holds::flag, "true or false"},
                                                    {Holds::text, "text"},
                                                    {Holds::name, "name"},
                                                    {Holds::names, "names"},
                                                    {Holds::choice, "word"},
                                                    {Holds::word, "word"},
                                                    {Holds::formulas, "list of formulas"},
                                                    {Holds::number_in_time, "value, may use `t`"},
                                                    {Holds::time_or_condition, "value or condition"},
                                                    {Holds::color, "colour"},
                                                    {Holds::number, "value"},
                                                    {Holds::whole_number, "whole number"},
                                                    {Holds::flag_or_number, "true, false or value"},
                                                    {Holds::number_or_vector, "value or vector"},
                                                    {Holds::vector, "vector"},
                                                    {Holds::vector_in_time, "vector, may use `t`"},
                                                    {Holds::vector_of_motion, "vector, may use `t` and the motion"},
                                                    {Holds::numbers, "list of values"},
                                                    {Holds::triple, "three values"},
                                                    {Holds::pair, "`[x, z]`"},
                                                    {Holds::friction, "value or object"},
                                                    {Holds::points, "list of points"},
                                                    {Holds::holes, "list of holes"},
                                                    {Holds::seat, "name or object"},
                                                    {Holds::ends, "list of ends"},
                                                    {Holds::formula, "formula"},
                                                    {Holds::condition, "condition"},
                                                    {Holds::section, "object"},
                                                    {Holds::list, "list"},
                                                    {Holds::scenes, "list of scenes"},
                                                    {Holds::named, "object by name"}};
    std::string words = forms.at(property.holds);
    for (const std::string_view word : property.words)
        words += (words == "word" ? ": `" : ", `") + std::string(word) + "`";
    if (!property.unit.empty()) words += " (" + property.unit + ")";
    if (const std::string range = in_words(property.range); !range.empty()) words += ", " + range;
    return words;
}

std::string row_of(const Property& property) {
    std::string fallback(property.required ? "required" : property.otherwise);
    if (property.fallback != Value{} && property.holds != Holds::text)
        fallback = "`" + json_line(property.fallback) + "`";
    return "| `" + std::string(property.key) + "` | " + holds_in_words(property) + " | " + fallback + " | " +
           std::string(property.help) + " |\n";
}

bool is_shared(const Table& table, const Property& property) {
    return std::all_of(table.variants.begin(), table.variants.end(),
                       [&](const Table& variant) { return find_property(variant, property.key) != nullptr; });
}

std::string reference(const Table& table) {
    std::string text = "| key | holds | default | meaning |\n|---|---|---|---|\n";
    for (const Property& property : table.properties) {
        if (is_shared(table, property)) text += row_of(property);
    }
    if (table.variants.empty()) return text;
    text += "\n| " + std::string(table.chosen_by) + " | key | holds | default | meaning |\n|---|---|---|---|---|\n";
    for (const Table& variant : table.variants) {
        std::string lead = "| `" + std::string(variant.noun) + "` ";
        for (const Property& property : variant.properties) {
            if (!is_shared(table, property)) text += std::exchange(lead, "| ") + row_of(property);
        }
        if (lead != "| ") text += lead + "| | | | It has no keys of its own. |\n";
    }
    return text;
}

void collect(const Table& table, std::map<std::string, std::string>& references) {
    if (table.noun != "vector") references[std::string(table.noun)] = reference(table);
    for (const Property& property : table.properties) {
        if (property.table != nullptr) collect(*property.table, references);
    }
}

TEST(Manual, ListsEveryKeyAsThePropertyTableDoes) {
    std::map<std::string, std::string> references;
    collect(scene_table(), references);
    std::string page = manual();
    for (const auto& [noun, text] : references) {
        const std::string mark = "<!-- keys of " + noun + " -->\n";
        ASSERT_NE(page.find(mark), std::string::npos) << mark;
        const std::size_t begin = page.find(mark) + mark.size();
        page.replace(begin, page.find("<!-- end -->", begin) - begin, text);
    }
    if (std::getenv("FREEBODY_UPDATE_DOCS") != nullptr) std::ofstream(SCENES_MANUAL) << page;
    EXPECT_TRUE(page == manual()) << "run this test with FREEBODY_UPDATE_DOCS=1";
}

TEST(Manual, ItsExamplesCompile) {
    const std::string page = manual();
    const std::string fence = "```json\n";
    int examples = 0;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at), ++examples) {
        at += fence.size();
        const std::string example = page.substr(at, page.find("```", at) - at);
        EXPECT_EQ(message_of([&] { EXPECT_TRUE(compile(read_scene(example).scene).warnings.empty()); }), "") << example;
    }
    EXPECT_GE(examples, 3);
}

}  // namespace
}  // namespace freebody
