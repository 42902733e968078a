// The part of the Assignments dialog that says what students may see.
#include <algorithm>
#include <utility>

#include "classroom/classroom.hpp"
#include "lab/giveaways.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// Finding them starts the scene several times, which is too slow for every look at the panel.
struct KnownGiveaways {
    mutable std::weak_ptr<const Setup> setup;
    mutable std::string plan;  ///< all else that they depend on
    mutable std::vector<Giveaway> all;
};

/// Before any is left out.
std::vector<std::string> wanted_readings(const Workspace& workspace) {
    const auto& room = workspace.part<Classroom>();
    return room.readings_chosen ? room.plan.readings : usual_readings(workspace.setup());
}

SortedGiveaways giveaways_in(const Workspace& workspace) {
    const auto& room = workspace.part<Classroom>();
    const std::vector<std::string> wanted = wanted_readings(workspace);
    std::string plan;
    for (const AssignmentPlan::Hidden& each : room.plan.hidden) {
        if (each.asked) plan += each.parameter + "\n" + each.min + "\n" + each.max + "\n";
    }
    for (const std::string& name : wanted) plan += name + ",";
    const auto& known = workspace.part<KnownGiveaways>();
    if (known.setup.lock() != workspace.shared_setup() || known.plan != plan) {
        known.all = giveaways_among(workspace.scene(), room.plan.hidden, wanted);
        known.setup = workspace.shared_setup();
        known.plan = std::move(plan);
    }
    return sorted_giveaways(known.all, room.named_readings);
}

void choose_readings(Workspace& workspace, std::vector<std::string> readings) {
    workspace.part<Classroom>().plan.readings = std::move(readings);
    workspace.part<Classroom>().readings_chosen = true;
}

bool lists(const std::vector<std::string>& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

Field set_check(const ReadingSet& set, const std::vector<std::string>& wanted) {
    const bool on =
        std::all_of(set.names.begin(), set.names.end(), [&](const std::string& name) { return lists(wanted, name); });
    return check_field("show " + fold(set.label), set.label, "Students may see these readings", on,
                       [set](Workspace& own, bool ticked) {
                           const auto is_in_set = [&](const std::string& name) { return lists(set.names, name); };
                           std::vector<std::string> readings = wanted_readings(own);
                           std::erase_if(readings, is_in_set);
                           std::erase_if(own.part<Classroom>().named_readings, is_in_set);
                           if (ticked) readings.insert(readings.end(), set.names.begin(), set.names.end());
                           choose_readings(own, std::move(readings));
                       });
}

void type_readings(Workspace& workspace, std::string text) {
    std::replace(text.begin(), text.end(), '\n', ',');
    std::vector<std::string> readings = split_columns(workspace.setup(), text);
    std::erase(readings, "");
    for (const std::string& name : readings) parse_column(workspace.setup(), name);
    const std::vector<std::string> shown = allowed_readings(workspace);
    std::vector<std::string>& named = workspace.part<Classroom>().named_readings;
    const std::vector<Giveaway> left_out = giveaways_in(workspace).left_out;
    std::erase_if(named, [&](const std::string& name) { return !lists(readings, name); });
    for (const std::string& name : readings) {
        if (!lists(shown, name)) named.push_back(name);
    }
    // They were not in the text, so the teacher has not taken them out of their sets.
    for (const Giveaway& each : left_out) {
        if (!lists(readings, each.reading)) readings.push_back(each.reading);
    }
    choose_readings(workspace, std::move(readings));
}

}  // namespace

std::vector<std::string> allowed_readings(const Workspace& workspace) {
    return without_giveaways(wanted_readings(workspace), giveaways_in(workspace).left_out);
}

Section readings_section(const Workspace& workspace) {
    constexpr std::size_t in_a_row = 4;
    const std::vector<std::string> wanted = wanted_readings(workspace);
    Section section{"Students may see"};
    for (const ReadingSet& set : reading_sets(workspace.setup())) {
        if (section.rows.empty() || section.rows.back().fields.size() == in_a_row) section.rows.emplace_back();
        section.rows.back().fields.push_back(set_check(set, wanted));
    }
    std::string list;
    for (const std::string& name : allowed_readings(workspace)) list += (list.empty() ? "" : ", ") + name;
    Field typed = paragraph_field("readings", "Readings", "Every reading that they may see; add or remove any", list,
                                  type_readings);
    const SortedGiveaways giveaways = giveaways_in(workspace);
    if (!giveaways.left_out.empty()) typed.note = "Hidden too: " + describe(giveaways.left_out) + ".";
    section.rows.push_back({"", {std::move(typed)}});
    if (!giveaways.allowed.empty()) {
        section.rows.push_back(
            note_row("giveaway", "Students can read the answer off, since " + describe(giveaways.allowed) + ".", true));
    }
    return section;
}

}  // namespace freebody
