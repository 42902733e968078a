#include "scene/formula/vocabulary.hpp"

#include <algorithm>

#include "scene/text.hpp"

namespace freebody {

std::optional<int> find_parameter(const Vocabulary& words, std::string_view name) {
    const auto found = words.parameter_index.find(std::string(trim(name)));
    if (found == words.parameter_index.end()) return std::nullopt;
    return found->second;
}

std::optional<EntityId> find_entity(const Vocabulary& words, std::string_view name) {
    const auto found = words.entities.find(fold(name));
    if (found == words.entities.end()) return std::nullopt;
    return found->second;
}

int parameter_called(const Vocabulary& words, std::string_view name) {
    if (const std::optional<int> index = find_parameter(words, name)) return *index;
    const std::string advice =
        words.parameters.empty() ? "; this scene has none" : suggestion(words, name, {parameter_names(words)});
    throw BadInput("there is no parameter called " + in_quotes(name) + advice);
}

int body_called(const Vocabulary& words, std::string_view name) {
    const std::optional<EntityId> entity = find_entity(words, name);
    if (entity && entity->type == EntityType::body) return entity->index;
    const std::string advice = suggestion(words, name, {words.names.bodies});
    if (entity) throw BadInput("the " + noun_of(entity->type) + " " + in_quotes(name) + " is not a body" + advice);
    throw BadInput("there is no body called " + in_quotes(name) + advice);
}

void refuse_if_hidden(const Vocabulary& words, std::string_view name) {
    if (std::find(words.hidden.begin(), words.hidden.end(), name) != words.hidden.end())
        throw BadInput(in_quotes(name) + " is hidden in this assignment");
}

std::vector<std::string> parameter_names(const Vocabulary& words) {
    std::vector<std::string> names;
    if (!words.suggests) return names;
    for (const ParameterMeaning& parameter : words.parameters) names.push_back(parameter.name);
    return names;
}

std::string suggestion(const Vocabulary& words, std::string_view word,
                       std::initializer_list<std::span<const std::string>> lists) {
    if (!words.suggests) return "";
    std::vector<std::string> finalists;
    for (const std::span<const std::string> list : lists) {
        if (!list.empty()) finalists.push_back(nearest(word, list));
    }
    return did_you_mean(word, finalists);
}

std::vector<Token> tokenize(const Vocabulary& words, std::string_view text) {
    return tokenize(text, [&](const std::string& word) { return word == "g" || words.parameter_index.contains(word); });
}

}  // namespace freebody
