#include "studio/controls.hpp"

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

#include "classroom/classroom.hpp"
#include "scene/text.hpp"
#include "studio/features.hpp"
#include "studio/navigation.hpp"
#include "workspace/document.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

template <class Titled>
Titled& entry_titled(std::vector<Titled>& entries, const std::string& title) {
    const auto found =
        std::find_if(entries.begin(), entries.end(), [&](const Titled& entry) { return entry.title == title; });
    return found != entries.end() ? *found : entries.emplace_back(Titled{title});
}

template <class Titled>
void put_last(std::vector<Titled>& entries, std::string_view title) {
    std::stable_partition(entries.begin(), entries.end(), [&](const Titled& entry) { return entry.title != title; });
}

std::vector<Menu> gather_menus() {
    std::vector<Menu> menus{{"File"}, {"Edit"}, {"Add"}, {"View"}, {"Time"}};
    for (const ActionInfo& info : all_actions()) {
        if (info.menu.empty()) continue;
        const std::size_t slash = info.menu.find('/');
        Menu& menu = entry_titled(menus, info.menu.substr(0, slash));
        entry_titled(menu.groups, slash == std::string::npos ? "" : info.menu.substr(slash + 1))
            .actions.push_back(info.id);
    }
    put_last(menus, "Help");
    put_last(menus.front().groups, "Leave");
    return menus;
}

constexpr std::pair<std::string_view, std::string_view> borrowed_icons[] = {{"edit", "tinker"},
                                                                            {"your_work", "recent"},
                                                                            {"play_level", "fire"},
                                                                            {"visit", "eye"},
                                                                            {"assignments", "assignment"},
                                                                            {"more_tools", "instruments"},
                                                                            {"places", "gallery"},
                                                                            {"show_graphs", "graphs"},
                                                                            {"show_readings", "readings"},
                                                                            {"show_sweep", "sweep"},
                                                                            {"show_solve", "solve"},
                                                                            {"replay", "next_event"},
                                                                            {"ink", "pen"},
                                                                            {"ask", "hint"},
                                                                            {"questions", "lesson"},
                                                                            {"worksheet", "assignment"},
                                                                            {"add_to_worksheet", "assignment"},
                                                                            {"clip", "play"},
                                                                            {"share_solution", "share"}};

/// What a teacher may look for, by the label of the action that gives it.
constexpr std::pair<std::string_view, std::string_view> other_words[] = {
    {"Ruler", "distance length displacement height range"},
    {"Protractor", "angle"},
    {"Forces", "acceleration tension normal friction weight fbd"},
    {"Graphs", "plot position velocity acceleration"},
    {"Readings", "measure maximum period value answer distance speed velocity acceleration tension"},
    {"Photogate", "timer"},
    {"Strobe", "motion diagram ticker tape"},
    {"Trail", "trajectory path"},
    {"Ramp", "inclined plane slope hill"},
    {"Block on a ramp", "inclined plane"},
    {"Ball on a ramp", "inclined plane"},
    {"Ramp, pulley and mass", "inclined plane"},
    {"Box", "block crate table plank beam wall boat"},
    {"Sphere", "planet projectile"},
    {"Point", "particle mass bob bead projectile"},
    {"Stick", "rod beam bar lever seesaw"},
    {"Knot", "junction ring series"},
    {"Bowl", "lathe funnel cone dome"},
    {"Table, pulley and mass", "modified atwood"},
    {"Spring launcher", "compress push gun"},
    {"Steady acceleration", "constant uniform kinematics brake chase"},
    {"Projectile", "free fall drop cliff launch kick range"},
    {"Conical pendulum", "tetherball swing circular"},
    {"Collision", "stick together inelastic momentum carts ballistic"},
    {"Winch", "lift crane hoist power"},
    {"Spring and block", "oscillator harmonic shm amplitude"},
    {"Pen", "draw sketch freehand shape"},
    {"Question…", "ask quiz problem homework"},
    {"Cut", "hole subtract knife"},
    {"Outline", "polygon plate"},
    {"Stick together", "sticky inelastic collision couple clay lock"},
    {"Elevator", "lift scale apparent weight"},
    {"River crossing", "boat current relative velocity wind plane"},
    {"Crash", "intersection two dimensions momentum"},
    {"Banked bend", "flat curve road turn"},
    {"U-tube", "manometer barometer"},
    {"Marker", "point tip rim"},
    {"Tank", "beaker scale"},
    {"Cylinder", "disc disk hoop cup turntable merry-go-round"},
    {"Ground", "surface"},
    {"Rope", "string cord cable"},
    {"Hinge", "pivot axle fulcrum motor"},
    {"Push", "force pull torque"},

    {"Fluid", "water buoyancy"},
    {"Track", "loop roller coaster"}};

std::string other_words_for(const ActionInfo& info) {
    for (const auto& [label, words] : other_words) {
        if (label == info.label) return std::string(words);
    }
    return "";
}

constexpr int worst_rank = 3;

/// The less, the better it fits; none if it does not.
std::optional<int> rank_of(const ActionInfo& info, const std::string& wanted) {
    const std::string label = fold(info.label);
    if (label.starts_with(wanted)) return label == wanted ? 0 : 1;
    const std::string all = fold(info.menu + " " + info.label + " " + info.help + " " + other_words_for(info));
    std::istringstream words(wanted);
    bool last_is_in_label = false;
    for (std::string word; words >> word;) {
        if (all.find(word) == std::string::npos) return std::nullopt;
        last_is_in_label = label.find(word) != std::string::npos;
    }
    return last_is_in_label ? 2 : worst_rank;
}

}  // namespace

ActionFace face_of(const Workspace& workspace, const ActionInfo& info) {
    ActionFace face{state_of(workspace, info), info.label, info.help,
                    info.id.starts_with("add_") ? info.id.substr(4) : info.id};
    if (face.state.on && !info.label_when_on.empty()) face.label = info.label_when_on;
    if (info.id == "play" && face.state.on) face.icon = "pause";
    if (info.id == "undo" && face.state.enabled) face.help = "Undo: " + workspace.document().undo_label();
    if (info.id == "redo" && face.state.enabled) face.help = "Redo: " + workspace.document().redo_label();
    if (info.id == "back" && face.state.enabled) face.help = "Back to " + way_back(workspace.session());
    if (info.id == "lesson" && workspace.is_in(ModeKind::questions)) face.label = "Explore freely";
    if (info.id == "assignments" && !workspace.is_in(ModeKind::editor)) {
        if (const std::optional<Field> button = teacher_button(workspace)) face.label = button->label;
    }
    for (const auto& [id, icon] : borrowed_icons) {
        if (info.id == id) face.icon = icon;
    }
    return face;
}

const std::vector<Menu>& all_menus() {
    static const std::vector<Menu> menus = gather_menus();
    return menus;
}

const std::vector<Action>& places_menu() {
    static const std::vector<Action> actions{"labs", "puzzles", "island", "your_work", "demo", "new"};
    return actions;
}

const std::vector<Action>& selection_menu() {
    static const std::vector<Action> actions{"duplicate", "fill",  "copy",    "paste",
                                             "delete",    "group", "ungroup", "frame"};
    return actions;
}

bool shows_outliner(const Workspace& workspace) {
    return workspace.overlays().outliner && workspace.mode().layout().outliner;
}

std::vector<Action> find_actions(const Workspace& workspace, std::string_view words) {
    const std::string wanted = fold(trim(words));
    std::vector<std::vector<Action>> by_rank(worst_rank + 1);
    for (const ActionInfo& info : all_actions()) {
        const std::optional<int> rank = rank_of(info, wanted);
        if (rank && state_of(workspace, info).enabled) by_rank[*rank].push_back(info.id);
    }
    std::vector<Action> found;
    for (const std::vector<Action>& some : by_rank) found.insert(found.end(), some.begin(), some.end());
    return found;
}

const ActionInfo* action_on_key(const Workspace& workspace, std::string_view key) {
    // Behind a page that covers it, the scene must not be changed unseen.
    const bool is_covered = !workspace.shown_in(Dock::page).empty() && key != "Esc";
    const bool is_command = key.starts_with("Ctrl+") || key.starts_with("Alt+") || key == "F1" || key == "?";
    for (const ActionInfo& info : all_actions()) {
        const bool has_it = std::find(info.keys.begin(), info.keys.end(), key) != info.keys.end();
        if (is_covered && (!is_command || info.menu.starts_with("Edit"))) continue;
        if (has_it && state_of(workspace, info).enabled) return &info;
    }
    return nullptr;
}

void release_key(Workspace& workspace, std::string_view key) {
    for (const ActionInfo& info : all_actions()) {
        if (info.release && (key.empty() || info.keys[0] == key)) workspace.attempt([&] { info.release(workspace); });
    }
}

bool holds_back_key(Workspace& workspace, std::string_view key) {
    if (key != "Backspace" || !workspace.tools().just_typed) return false;
    workspace.say("To change what you typed, click it again. To delete the selection, press X or Delete.");
    return true;
}

}  // namespace freebody
