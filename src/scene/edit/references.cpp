#include "scene/edit/references.hpp"

#include <algorithm>
#include <array>

#include "scene/edit/amend.hpp"
#include "scene/formula/cursor.hpp"
#include "scene/properties.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::optional<Reference::Role> role_of(const Property& property) {
    if (property.refers == Refers::other) return std::nullopt;
    switch (property.holds) {
        case Holds::name:
        case Holds::names:
            if (property.refers == Refers::parameters) return Reference::Role::parameter;
            if (property.key == "name") return std::nullopt;
            return Reference::Role::entity;
        case Holds::seat:
        case Holds::ends:
            return Reference::Role::entity;
        case Holds::formula:
        case Holds::formulas:
        case Holds::vector_of_motion:
        case Holds::condition:
        case Holds::time_or_condition:
            return Reference::Role::readings;
        case Holds::text:
        case Holds::choice:
        case Holds::word:
        case Holds::color:
            return std::nullopt;
        default:
            return Reference::Role::value;
    }
}

class Finder {
public:
    std::vector<Reference> found;

    void walk_object(const Value& object, const Table& table, const Path& path, const Path& owner) {
        for (const Member& member : *object.object()) {
            const Property* property = find_property(table, member.key);
            if (property == nullptr) continue;
            const Holds holds = property->holds;
            const bool can_go_alone = !property->required && (holds == Holds::name || holds == Holds::seat ||
                                                              holds == Holds::time_or_condition);
            const Path own = path / member.key;
            walk(member.value, *property, own, can_go_alone || path.empty() ? own : owner);
        }
    }

private:
    void walk(const Value& value, const Property& property, const Path& path, const Path& owner) {
        const Holds holds = property.holds;
        if (holds == Holds::scenes) return;
        if (holds == Holds::named && value.object() != nullptr) {
            for (const Member& member : *value.object())
                walk_one(member.value, property, path / member.key, path / member.key);
        } else if (value.list() != nullptr && holds != Holds::seat) {
            const bool loose = holds == Holds::list || holds == Holds::formulas ||
                               (!property.required && (holds == Holds::names || holds == Holds::ends));
            for (int i = 0; i < std::ssize(*value.list()); ++i) {
                walk_one((*value.list())[i], property, path / i, loose ? path / i : owner);
            }
        } else {
            walk_one(value, property, path, owner);
        }
    }

    void walk_one(const Value& value, const Property& property, const Path& path, const Path& owner) {
        if (value.object() != nullptr && property.holds == Holds::vector_of_motion) {
            for (const Member& part : *value.object())
                add(part.value, Reference::Role::readings, path / part.key, owner);
        } else if (value.object() != nullptr && property.table != nullptr) {
            walk_object(value, *table_for(property, value), path, owner);
        } else if (value.list() != nullptr && property.holds == Holds::holes) {
            walk(value, property, path, owner);
        } else if (const Value::List* point = value.list()) {
            for (int i = 0; i < std::ssize(*point); ++i) add((*point)[i], Reference::Role::value, path / i, owner);
        } else if (const std::optional<Reference::Role> role = role_of(property)) {
            add(value, *role, path, owner);
        }
    }

    void add(const Value& value, Reference::Role role, const Path& path, const Path& owner) {
        if (value.text() != nullptr) found.push_back({role, path, owner, *value.text()});
    }
};

/// Bytes of a text.
struct Mention {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string name;
};

bool is_word_byte(char byte) {
    const auto point = static_cast<unsigned char>(byte);
    return point >= 0x80 || is_letter(point) || is_digit(point);
}

bool ends_with_word(std::string_view text, std::initializer_list<std::string_view> words) {
    std::size_t begin = text.size();
    while (begin > 0 && is_word_byte(text[begin - 1])) --begin;
    return std::find(words.begin(), words.end(), fold(text.substr(begin))) != words.end();
}

bool is_event(std::string_view text) {
    const std::string words = fold(text);
    return words.find(" touches ") != std::string::npos || words.find(" leaves ") != std::string::npos ||
           words.ends_with(" stops") || words.ends_with(" slips") || words.ends_with(" stops slipping");
}

/// Whether a thing's name can stand between `before` and `after`: as a reading's subject, as a source, or in an event.
bool is_place_for_name(std::string_view before, std::string_view after, bool event) {
    if (!after.empty() && is_word_byte(after.front())) return false;
    if (before.ends_with('.')) {
        before.remove_suffix(1);
        return ends_with_word(
            before, {"f", "normal", "friction", "gravitation", "work", "power", "impulse", "torque", "about"});
    }
    if (!before.empty() && is_word_byte(before.back())) return false;
    if (after.starts_with('.')) return true;
    return event && (trim(before).empty() || ends_with_word(trim(before), {"touches", "leaves"}));
}

/// How many bytes at the start of `text` spell `name`, bare or in quotes; 0 if none do.
std::size_t spelling_of(std::string_view text, const std::string& name) {
    if (text.starts_with('\'') || text.starts_with('"')) {
        const std::u32string points = to_code_points(text);
        const Cursor start(points);
        Cursor cursor = start;
        try {
            if (fold(cursor.take_quoted().value_or("")) == fold(name)) return cursor.since(start).size();
        } catch (const BadInput&) {
            return 0;  // an apostrophe
        }
    }
    std::string_view rest = text;
    for (std::size_t n = to_code_points(name).size(); n > 0 && !rest.empty(); --n) take_code_point(rest);
    const std::size_t size = text.size() - rest.size();
    return fold(text.substr(0, size)) == fold(name) ? size : 0;
}

std::vector<Mention> entities_in(std::string_view text, const std::vector<std::string>& names) {
    const std::string folded = fold(text);
    std::vector<std::string> present;
    for (const std::string& name : names) {
        if (folded.find(fold(name.substr(0, name.find('\'')))) != std::string::npos) present.push_back(name);
    }
    const bool event = is_event(text);
    std::vector<Mention> mentions;
    for (std::size_t at = 0; at < text.size();) {
        Mention longest{at, at};
        for (const std::string& name : present) {
            const std::size_t end = at + spelling_of(text.substr(at), name);
            if (end > longest.end && is_place_for_name(text.substr(0, at), text.substr(end), event))
                longest = {at, end, name};
        }
        if (longest.end > at) mentions.push_back(longest);
        at = std::max(at + 1, longest.end);
    }
    return mentions;
}

/// The formula's own tokens tell a parameter from a unit of the same spelling.
std::vector<Mention> parameter_in(const Scene& scene, const std::string& text, std::string_view parameter) {
    std::vector<Mention> mentions;
    if (text.find(parameter) == std::string::npos || is_event(text)) return mentions;
    const Value* all = scene.root.find("parameters");
    try {
        std::size_t at = 0;
        for (const Token& token :
             tokenize(text, [&](const std::string& word) { return all != nullptr && all->find(word) != nullptr; })) {
            const std::size_t begin = text.find(token.text, at);
            const bool raised = token.type == Token::Type::number && begin != text.find_first_of("0123456789.", at);
            if (token.type == Token::Type::sign || begin == std::string::npos || raised) continue;
            if (token.type == Token::Type::number && text.substr(at, begin - at).find(parameter) != std::string::npos)
                continue;
            at = begin + token.text.size();
            if (token.type == Token::Type::name && token.words.size() == 1 && token.words[0].text == parameter) {
                mentions.push_back({begin, at});
            }
        }
    } catch (const BadInput&) {
        return {};  // a reading whose name needs no quotes, since it stands alone
    }
    return mentions;
}

std::string replaced(std::string text, const std::vector<Mention>& mentions, const std::string& with) {
    for (std::size_t i = mentions.size(); i-- > 0;) {
        text.replace(mentions[i].begin, mentions[i].end - mentions[i].begin, with);
    }
    return text;
}

}  // namespace

std::vector<Reference> references_in(const Scene& scene) {
    Finder finder;
    finder.walk_object(scene.root, scene_table(), {}, {});
    return std::move(finder.found);
}

std::vector<std::string> names_in(const Scene& scene) {
    std::vector<std::string> names;
    for (const EntityType type : entity_types) {
        for (const Value& entry : scene.root.elements_at(list_key_of(type))) {
            if (const std::string* name = entry.text_at("name")) names.emplace_back(trim(*name));
        }
    }
    return names;
}

std::vector<std::string> entities_named_in(const Reference& reference, const std::vector<std::string>& names) {
    if (reference.role == Reference::Role::entity) return {std::string(trim(reference.text))};
    std::vector<std::string> named;
    if (reference.role != Reference::Role::readings) return named;
    for (const Mention& mention : entities_in(reference.text, names)) named.push_back(mention.name);
    return named;
}

bool names_parameter(const Scene& scene, const Reference& reference, std::string_view parameter) {
    if (reference.role == Reference::Role::parameter) return trim(reference.text) == parameter;
    return reference.role != Reference::Role::entity && !parameter_in(scene, reference.text, parameter).empty();
}

void redirect_entity(Scene& scene, const std::string& from, const std::string& to) {
    const std::vector<std::string> names = names_in(scene);
    const std::string old = fold(from);
    for (const Reference& reference : references_in(scene)) {
        if (reference.role == Reference::Role::entity && fold(reference.text) == old)
            make_at(scene.root, reference.path) = {to};
        if (reference.role != Reference::Role::readings) continue;
        std::vector<Mention> mentions = entities_in(reference.text, names);
        std::erase_if(mentions, [&](const Mention& mention) { return fold(mention.name) != old; });
        make_at(scene.root, reference.path) = {replaced(reference.text, mentions, spelt_in_formulas(to))};
    }
}

void redirect_parameter(Scene& scene, const std::string& from, const std::string& formula) {
    for (const Reference& reference : references_in(scene)) {
        if (!names_parameter(scene, reference, from)) continue;
        const bool whole = trim(reference.text) == from;
        const bool bracketed = !whole && !formula.starts_with('\'') && spelt_in_formulas(formula) != formula;
        make_at(scene.root, reference.path) = {whole
                                                   ? formula
                                                   : replaced(reference.text, parameter_in(scene, reference.text, from),
                                                              bracketed ? "(" + formula + ")" : formula)};
    }
    for (int i = 0; find_at(scene.root, {"lesson", "questions", i, "text"}) != nullptr; ++i) {
        Value& value = make_at(scene.root, {"lesson", "questions", i, "text"});
        std::string text = text_of(value);
        const std::string by = spelt_in_formulas(formula) == formula ? "{" + formula + "}" : formula;
        for (std::size_t at = 0; (at = text.find("{" + from + "}", at)) != std::string::npos; at += by.size())
            text.replace(at, from.size() + 2, by);
        value = {text};
    }
    // A sweep's formulas are of its table's columns, so the property table knows them only as text.
    for (const char* key : {"x", "y", "find"}) {
        const Value* value = find_at(scene.root, {"sweep", key});
        if (value == nullptr || value->text() == nullptr) continue;
        const std::size_t start = value->text()->find('=') + 1;
        const std::string text = value->text()->substr(start);
        const std::string by = spelt_in_formulas(formula) == formula ? formula : "(" + formula + ")";
        make_at(scene.root, {"sweep", key}) = {value->text()->substr(0, start) +
                                               replaced(text, parameter_in(scene, text, from), by)};
    }
}

std::string spelt_in_formulas(std::string_view name) {
    const std::u32string points = to_code_points(name);
    Cursor cursor(points);
    if (is_letter(cursor.peek()) && !cursor.take_word().empty() && cursor.at_end()) return std::string(name);
    std::string quoted = "'";
    for (const char byte : name) quoted.append(byte == '\'' ? 2 : 1, byte);
    return quoted + "'";
}

}  // namespace freebody
