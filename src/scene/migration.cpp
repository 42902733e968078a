#include "scene/migration.hpp"

#include <algorithm>
#include <cmath>

#include "scene/compile/compilation.hpp"
#include "scene/edit/references.hpp"
#include "scene/file/keys.hpp"
#include "scene/formula/bare_angles.hpp"
#include "scene/formula/events.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Nobody means more than a turn and a half in radians by a lone number.
constexpr double min_degrees = 10;

bool is_in_degrees(const BareAngle& angle) { return angle.lone && std::abs(angle.value) >= min_degrees; }

/// A text that may hold a formula, and the angles in it that have no unit.
struct AngledText {
    Path path;
    std::string lead;  ///< the `NAME =` of a sweep's `find`
    std::string text;
    std::vector<BareAngle> angles;
};

std::vector<AngledText> angled_texts(const Scene& scene, const Vocabulary& words) {
    std::vector<AngledText> texts;
    for (Reference& reference : references_in(scene)) {
        if (reference.role == Reference::Role::value || reference.role == Reference::Role::readings)
            texts.push_back({std::move(reference.path), "", std::move(reference.text)});
    }
    for (const char* key : {"x", "y", "find"}) {
        const Value* value = find_at(scene.root, {"sweep", key});
        if (value == nullptr || value->text() == nullptr) continue;
        const std::size_t start = value->text()->find('=') + 1;
        texts.push_back({{"sweep", key}, value->text()->substr(0, start), value->text()->substr(start)});
    }
    for (AngledText& each : texts) each.angles = bare_angles_in(words, each.text);
    return texts;
}

/// Format 1 refused a parameter that was degrees in one place and radians in another, and that stays refused.
void leave_conflicts(const Scene& scene, std::vector<AngledText>& texts) {
    std::optional<std::vector<ParameterUse>> uses;
    const auto is_degrees = [&](int parameter) {
        if (!uses) uses = work_out(scene).words.uses;
        return (*uses)[parameter].as_degrees;
    };
    for (AngledText& each : texts) {
        std::erase_if(each.angles, [&](const BareAngle& angle) {
            return std::any_of(angle.parameters.begin(), angle.parameters.end(), is_degrees);
        });
    }
}

/// For each parameter, whether it is used only as the whole angle of a sin, cos or tan.
std::vector<bool> used_only_as_angles(const Vocabulary& words, const std::vector<AngledText>& texts) {
    std::vector<int> as_angle(words.parameters.size() + 1);
    std::vector<int> in_all = as_angle;
    for (const AngledText& each : texts) {
        for (const int parameter : parameters_named_in(words, Value{each.text})) ++in_all[parameter];
        for (const BareAngle& angle : each.angles) {
            if (angle.parameter) ++as_angle[*angle.parameter];
        }
    }
    std::vector<bool> only(words.parameters.size());
    for (std::size_t i = 0; i < only.size(); ++i) only[i] = as_angle[i] > 0 && as_angle[i] == in_all[i];
    return only;
}

std::string change_in_words(double number) {
    return "format 1 read this angle as " + format_rounded(number) + " rad, and it is now " + format_rounded(number) +
           " deg; for radians, change deg to rad";
}

/// A parameter that is only an angle takes the unit itself. Elsewhere the formula does, which disturbs no other use.
std::vector<Problem> give_angles_units(Scene& scene) {
    const Vocabulary words = work_out_parameters(scene).words;
    std::vector<AngledText> texts = angled_texts(scene, words);
    leave_conflicts(scene, texts);
    std::vector<bool> takes_unit = used_only_as_angles(words, texts);
    // The codes that students hand in are made from the units of what is hidden.
    if (scene.root.find("assignment") != nullptr) takes_unit.assign(takes_unit.size(), false);
    std::vector<Problem> changes;
    for (std::size_t i = 0; i < takes_unit.size(); ++i) {
        if (!takes_unit[i]) continue;
        Member& member = (*scene.root.find("parameters")->object())[i];
        Value& value = member.value.object() != nullptr ? *member.value.find("value") : member.value;
        const std::optional<double> number = plain_number(words, value);
        takes_unit[i] = number.has_value();
        if (!number) continue;
        const bool degrees = std::abs(*number) >= min_degrees;
        value = {format_number(*number) + (degrees ? " deg" : " rad")};
        if (degrees) changes.push_back({"parameter " + in_quotes(member.key), change_in_words(*number)});
    }
    for (AngledText& each : texts) {
        std::erase_if(each.angles,
                      [&](const BareAngle& angle) { return angle.parameter && takes_unit[*angle.parameter]; });
        if (each.angles.empty()) continue;
        for (auto angle = each.angles.rbegin(); angle != each.angles.rend(); ++angle)
            each.text = with_angle_in(each.text, *angle, is_in_degrees(*angle) ? "deg" : "rad");
        make_at(scene.root, each.path) = {each.lead + each.text};
        const auto changed = std::find_if(each.angles.begin(), each.angles.end(), is_in_degrees);
        if (changed != each.angles.end()) changes.push_back({in_quotes(each.text), change_in_words(changed->value)});
    }
    return changes;
}

void read_touches_afterwards(Scene& scene) {
    Value* measures = scene.root.find("measures");
    if (measures == nullptr || measures->object() == nullptr) return;
    std::optional<Vocabulary> words;
    for (Member& measure : *measures->object()) {
        const std::string* when = measure.value.text_at("when");
        if (when == nullptr || measure.value.find("after") != nullptr) continue;
        // Only a comparison that allows equality can come true at a touch.
        if (to_code_points(*when).find_first_of(U"=≤≥") != std::u32string::npos) measure.value.set("after", {true});
        if (fold(*when).find("touches") == std::string::npos) continue;
        if (!words) words = work_out_names(scene).words;
        try {
            const std::optional<Condition> event = event_in(*words, trim(*when));
            const auto* touching = event ? std::get_if<Touching>(&*event) : nullptr;
            if (touching != nullptr && touching->meets) measure.value.set("after", {true});
        } catch (const BadInput&) {
            continue;  // `compile` tells of it
        }
    }
}

/// Every moving body gets one, since a command's columns may read it though the scene does not.
void state_missing_masses(Scene& scene) {
    const Value* gravitation = find_at(scene.root, {"world", "gravitation"});
    const bool attracts = gravitation != nullptr && *gravitation != Value{false};
    Value* bodies = scene.root.find("bodies");
    if (bodies == nullptr || bodies->list() == nullptr) return;
    for (Value& body : *bodies->list()) {
        const std::string* shape = body.text_at("shape");
        if (shape == nullptr || body.find("mass") != nullptr || body.find("density") != nullptr) continue;
        const Value* active = body.find("active");
        const bool passive = (active != nullptr && *active == Value{false}) || *shape == "ground" || *shape == "track";
        if (passive && (body.find("motion") != nullptr || (attracts && *shape == "sphere"))) body.set("mass", {0.0});
    }
}

}  // namespace

std::vector<Problem> migrate(Scene& scene) {
    if (stated_format(scene) != 1) return {};
    scene.root.set("freebody", {format_version});
    std::vector<Problem> changes = give_angles_units(scene);
    read_touches_afterwards(scene);
    state_missing_masses(scene);
    if (Value* assignment = scene.root.find("assignment"); assignment != nullptr && assignment->object() != nullptr)
        assignment->set("format_1_names", {true});
    settle_keys(scene);
    return changes;
}

}  // namespace freebody
