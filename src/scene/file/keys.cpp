#include "scene/file/keys.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "scene/properties.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::vector<std::string> keys_of(const Table& table) {
    std::vector<std::string> keys;
    keys.reserve(table.properties.size());
    for (const Property& property : table.properties) keys.emplace_back(property.key);
    return keys;
}

/// For a key that only other variants take: `; a box takes "size"`.
std::string own_keys(const Table& family, const Table& variant) {
    std::string list;
    for (const Property& property : variant.properties) {
        const auto has_it = [&](const Table& other) { return find_property(other, property.key) != nullptr; };
        if (std::all_of(family.variants.begin(), family.variants.end(), has_it)) continue;
        list += (list.empty() ? "; it takes " : ", ") + in_quotes(property.key);
    }
    return list;
}

class Settler {
public:
    std::vector<Problem> take_problems() { return std::move(problems_); }

    void settle_object(Value::Object& members, const Table& table, const Table& family, const std::string& place) {
        std::vector<Value*> found(table.properties.size());
        std::vector<Member*> unknown;
        for (Member& member : members) {
            const Property* property = find_property(table, member.key);
            if (property == nullptr) property = find_property(table, fold(member.key));
            if (property == nullptr) {
                unknown.push_back(&member);
            } else if (Value*& slot = found[property - table.properties.data()]; slot != nullptr) {
                report(place, "the key " + in_quotes(property->key) + " is repeated; keep one");
            } else {
                slot = &member.value;
            }
        }
        for (Member* member : unknown) refuse_unknown(*member, table, family, place, found);

        Value::Object settled;
        settled.reserve(members.size());
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (found[i] == nullptr) continue;
            settle_value(*found[i], table.properties[i], place);
            settled.push_back({std::string(table.properties[i].key), std::move(*found[i])});
        }
        members = std::move(settled);
    }

private:
    void report(const std::string& place, std::string cause) { problems_.push_back({place, std::move(cause)}); }

    void refuse_unknown(Member& member, const Table& table, const Table& family, const std::string& place,
                        std::vector<Value*>& found) {
        if (find_property(family, fold(member.key)) != nullptr) {
            return report(place, "a " + std::string(table.noun) + " has no key " + in_quotes(member.key) +
                                     own_keys(family, table));
        }
        constexpr std::size_t max_suggestions = 10'000;
        const std::vector<std::string> keys =
            problems_.size() < max_suggestions ? keys_of(table) : std::vector<std::string>();
        report(place, "unknown key " + in_quotes(member.key) + did_you_mean(member.key, keys));
        const std::string meant = nearest(member.key, keys);
        if (!is_misspelling(member.key, meant)) return;
        Value*& slot = found[find_property(table, meant) - table.properties.data()];
        if (slot == nullptr) slot = &member.value;
    }

    void settle_value(Value& value, const Property& property, const std::string& place) {
        if (const std::string* text = value.text()) return settle_word(value, *text, property.holds);
        if (property.holds == Holds::named) return settle_named(value, property, place);
        if (property.table == nullptr) return;
        if (Value::List* list = value.list()) {
            for (std::size_t i = 0; i < list->size(); ++i) {
                Value& element = (*list)[i];
                if (property.holds == Holds::list)
                    settle_part(element, property, place_of(*property.table, element, i));
                if (property.holds == Holds::ends || property.holds == Holds::points)
                    settle_part(element, property, place_within(place, property.key));
                if (property.holds == Holds::holes) settle_value(element, property, place);
            }
        } else if (property.holds != Holds::list) {
            settle_part(value, property, place_within(place, property.key));
        }
    }

    static void settle_word(Value& value, const std::string& text, Holds holds) {
        if (holds != Holds::choice && holds != Holds::flag && holds != Holds::flag_or_number) return;
        const std::string word = fold(text);
        if (holds == Holds::choice) {
            value.data = word;
        } else if (word == "true" || word == "false") {
            value.data = word == "true";
        }
    }

    void settle_part(Value& value, const Property& property, const std::string& place) {
        if (value.object() == nullptr) return;
        const Table& table = *table_for(property, value);
        settle_object(*value.object(), table, property.table->variants.empty() ? table : *property.table, place);
    }

    void settle_named(Value& value, const Property& property, const std::string& place) {
        Value::Object* members = value.object();
        if (members == nullptr) return;
        std::unordered_set<std::string> seen;
        Value::Object settled;
        for (Member& member : *members) {
            member.key = std::string(trim(member.key));
            if (!seen.insert(member.key).second) {
                report(place_within(place, property.key),
                       "the name " + in_quotes(member.key) + " is repeated; keep one");
                continue;
            }
            if (property.table != nullptr) {
                settle_part(member.value, property, std::string(property.table->noun) + " " + in_quotes(member.key));
            }
            settled.push_back(std::move(member));
        }
        *members = std::move(settled);
    }

    std::vector<Problem> problems_;
};

}  // namespace

std::vector<Problem> settle_keys(Scene& scene) {
    Settler settler;
    if (Value::Object* members = scene.root.object()) settler.settle_object(*members, scene_table(), scene_table(), "");
    return settler.take_problems();
}

}  // namespace freebody
