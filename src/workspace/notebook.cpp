#include "workspace/notebook.hpp"

#include <array>
#include <utility>

#include "scene/number.hpp"
#include "workspace/note_values.hpp"

namespace freebody {
namespace {

/// For reading or writing, as `notebook` is const or not.
auto words_of(auto& notebook) {
    return std::array{std::pair{"prediction", &notebook.prediction}, std::pair{"conclusion", &notebook.conclusion},
                      std::pair{"author", &notebook.author}};
}

}  // namespace

void write_notebook(const Notebook& notebook, Value& notes) {
    for (const auto& [key, text] : words_of(notebook)) {
        if (!text->empty()) notes.set(key, {*text});
    }
    if (notebook.revealed) notes.set("revealed", {true});
    Value sketches;
    for (const auto& [graph, points] : notebook.sketches) {
        std::vector<double> numbers;
        for (const ChartPoint& point : points) numbers.insert(numbers.end(), {point.x, point.y});
        if (!numbers.empty()) sketches.set(graph, note_of(numbers));
    }
    if (sketches.object() != nullptr) notes.set("sketches", std::move(sketches));
    Value guesses;
    for (const auto& [body, forces] : notebook.guesses) {
        std::vector<double> numbers;
        for (const Vec3& force : forces) numbers.insert(numbers.end(), {force.x, force.y, force.z});
        if (!numbers.empty()) guesses.set(std::to_string(body), note_of(numbers));
    }
    if (guesses.object() != nullptr) notes.set("guesses", std::move(guesses));
}

Notebook read_notebook(const Value& notes) {
    Notebook notebook;
    for (const auto& [key, text] : words_of(notebook)) *text = noted_text(notes, key);
    notebook.revealed = noted_flag(notes, "revealed");
    for (const Member& sketch : notes.members_at("sketches")) {
        const std::vector<double> numbers = noted_numbers(*notes.find("sketches"), sketch.key);
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
            notebook.sketches[sketch.key].push_back({numbers[i], numbers[i + 1]});
    }
    for (const Member& guess : notes.members_at("guesses")) {
        const int body = static_cast<int>(parse_number(guess.key).value_or(-1));
        const std::vector<double> numbers = noted_numbers(*notes.find("guesses"), guess.key);
        for (std::size_t i = 0; i + 2 < numbers.size(); i += 3)
            notebook.guesses[body].push_back({numbers[i], numbers[i + 1], numbers[i + 2]});
    }
    return notebook;
}

}  // namespace freebody
