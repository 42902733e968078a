#include "studio/editing/tools.hpp"

#include <cmath>
#include <utility>

#include "studio/editing/carrying.hpp"
#include "studio/editing/picking.hpp"
#include "studio/game/game.hpp"
#include "studio/island/pointing.hpp"
#include "studio/island/replay.hpp"
#include "studio/island/visit.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "studio/view/bounds.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {

struct Tools::Press {
    Pointer pointer;
    Point last;
    Pick under;
    bool moved = false;
    bool spent = false;  ///< its drag was given up, so it does nothing more
};

namespace {

/// Fine lines that a click may wander; a trackpad's does.
constexpr double click_slack = 4;
constexpr double tap_slack = 9;

/// Picking draws the scene, which a crowd makes too slow to do at every move.
constexpr std::size_t most_hovered_bodies = 2000;

void as_own_work(Studio& studio, const std::function<void()>& work) {
    const bool outer = std::exchange(studio.tools().at_work, true);
    studio.attempt(work);
    studio.tools().at_work = outer;
}

bool can_grab(const Studio& studio, const Thing& thing) {
    return thing.sort == Thing::Sort::body && studio.playback().can_grab(thing.index) && !is_playing_level(studio);
}

/// A ground fills half the picture, where a drag must still turn the view.
bool can_carry(const Studio& studio, const Thing& thing) {
    return !studio.playback().playing() && !is_locked(studio) && !is_ground(studio.setup(), thing) &&
           moves_with_selection(studio, thing);
}

std::unique_ptr<Drag> drag_for(Studio& studio, const Tools::Press& press) {
    if (press.pointer.button != PointerButton::left || press.pointer.shift) return nullptr;
    if (press.under.knob) return press.under.knob->start(studio, press.pointer);
    if (studio.tools().tool) return nullptr;
    const std::optional<Hit>& hit = press.under.hit;
    if (hit && can_grab(studio, hit->thing)) return start_grab(studio, *hit);
    if (hit && can_carry(studio, hit->thing)) return start_carrying(studio, *hit, press.pointer);
    return nullptr;
}

void click(Studio& studio, const Tools::Press& press) {
    if (const std::shared_ptr<Tool> tool = studio.tools().tool) {
        return as_own_work(studio, [&] { tool->click(studio, press.pointer); });
    }
    const std::optional<Hit>& hit = press.under.hit;
    if (is_on_island(studio) && !press.under.knob) {
        return as_own_work(studio, [&] { click_on_island(studio, press.pointer.at, hit); });
    }
    const bool on_floor = hit && is_ground(studio.setup(), hit->thing);
    if (press.under.knob && (!hit || on_floor)) return;
    std::vector<Thing> things = studio.selection();
    if (press.pointer.control) {
        if (hit && std::erase(things, hit->thing) == 0) things.push_back(hit->thing);
    } else if (!hit || (on_floor && !things.empty())) {
        // Whoever clicks the floor beside a selection means to click on nothing.
        things.clear();
    } else {
        things = {hit->thing};
    }
    studio.select(std::move(things));
}

bool hover(Studio& studio, const Pointer& pointer) {
    Tools& tools = studio.tools();
    const bool visiting = is_on_island(studio);
    const bool crowded =
        studio.setup().model->bodies.size() > most_hovered_bodies || (visiting && !studio.setup().instruments);
    const Pick under = crowded ? Pick{} : pick(studio, pointer.at);
    std::optional<Thing> thing;
    if (under.hit && !under.knob && !tools.tool && !visiting && !is_ground(studio.setup(), under.hit->thing))
        thing = under.hit->thing;
    const std::string knob = under.knob ? under.knob->id : "";
    const bool changed = thing != tools.hovered || knob != tools.hot_knob;
    tools.hovered = thing;
    tools.hot_knob = knob;
    tools.knob_hint = under.knob ? under.knob->hint : "";
    if (tools.tool) tools.tool->hover(studio, pointer);
    return (visiting && hover_on_island(studio, pointer.at)) || changed || tools.tool != nullptr;
}

void give_up_drag(Studio& studio) {
    Tools& tools = studio.tools();
    if (tools.press) tools.press->spent = true;
    const std::shared_ptr<Drag> drag = std::exchange(tools.drag, nullptr);
    if (!drag) return;
    as_own_work(studio, [&] {
        studio.cancel_gesture();
        drag->cancel(studio);
    });
}

}  // namespace

void press_pointer(Studio& studio, const Pointer& pointer) {
    Tools& tools = studio.tools();
    tools.by_finger = pointer.finger;
    // A second button gives up what the first began; the same one again means that its release was lost.
    if (tools.press && tools.press->pointer.button != pointer.button) return give_up_drag(studio);
    give_up_drag(studio);
    const bool picks = pointer.button == PointerButton::left;
    tools.press =
        std::make_shared<Tools::Press>(Tools::Press{pointer, pointer.at, picks ? pick(studio, pointer.at) : Pick{}});
}

bool move_pointer(Studio& studio, const Pointer& pointer) {
    Tools& tools = studio.tools();
    const std::shared_ptr<Tools::Press> press = tools.press;
    tools.by_finger = pointer.finger;
    if (!press) return hover(studio, pointer);
    if (press->spent) return false;
    if (!press->moved) {
        const double slack = (pointer.finger ? tap_slack : click_slack) * scale_of(studio.viewpoint());
        if (length(pointer.at - press->pointer.at) < slack) return false;
        press->moved = true;
        tools.hovered.reset();
        tools.hot_knob = press->under.knob && !press->pointer.shift ? press->under.knob->id : "";
        as_own_work(studio, [&] { tools.drag = drag_for(studio, *press); });
        if (tools.drag) studio.begin_gesture();
    }
    if (const std::shared_ptr<Drag> drag = tools.drag) {
        as_own_work(studio, [&] { drag->move(studio, pointer); });
    } else {
        drag_view(studio, press->pointer.button, press->pointer.shift, press->last, pointer.at);
    }
    press->last = pointer.at;
    return true;
}

void release_pointer(Studio& studio, const Pointer& pointer) {
    Tools& tools = studio.tools();
    if (!tools.press || tools.press->pointer.button != pointer.button) return;
    if (pointer.at != tools.press->last) move_pointer(studio, pointer);
    const std::shared_ptr<Tools::Press> press = std::exchange(tools.press, nullptr);
    if (const std::shared_ptr<Drag> drag = tools.drag) {
        as_own_work(studio, [&] { drag->finish(studio); });
        tools.drag.reset();
        studio.end_gesture();
    } else if (!press->moved && !press->spent && pointer.button == PointerButton::left) {
        click(studio, *press);
    }
    pointer.finger ? leave_viewport(studio) : void(hover(studio, pointer));
}

void cancel_pointer(Studio& studio) {
    give_up_drag(studio);
    studio.tools().press.reset();
    leave_viewport(studio);
}

void pinch(Studio& studio, const Point& from, const Point& to, double spread) {
    drag_view(studio, PointerButton::middle, false, from, to);
    if (spread > 0) scroll_view(studio, std::log(spread) / -std::log(zoom_a_notch), to);
}

void leave_viewport(Studio& studio) {
    if (studio.tools().press) return;
    studio.visit().pointed.reset();
    studio.tools().hovered.reset();
    studio.tools().hot_knob.clear();
}

void turn_wheel(Studio& studio, const Pointer& pointer, double up, double sideways) {
    if (studio.tools().drag) return;
    if (pointer.shift || std::abs(sideways) > 2 * std::abs(up)) {
        const Point step = 40 * scale_of(studio.viewpoint()) * Point{sideways, up};
        drag_view(studio, PointerButton::middle, false, pointer.at, pointer.at + step);
    } else {
        scroll_view(studio, up, pointer.at);
    }
    if (studio.tools().tool) studio.tools().tool->hover(studio, pointer);
}

std::string hint_of(const Studio& studio) {
    const Tools& tools = studio.tools();
    const auto for_pointer = [&](const std::string& hint) {
        return tools.by_finger ? hint.substr(0, hint.find("  ·  Esc")) : hint;
    };
    if (tools.drag) return for_pointer(tools.drag->hint());
    if (!tools.hot_knob.empty()) return tools.knob_hint;
    if (tools.tool) return for_pointer(tools.tool->hint());
    if (is_visiting(studio)) return visitor_hint(studio);
    if (tools.by_finger && is_playing_level(studio))
        return can_aim(studio) ? "Drag from the ball, and let go to fire" : "Type your prediction, then fire";
    if (tools.by_finger) return "Tap to select  ·  Two fingers pan and zoom";
    if (is_playing_level(studio)) {
        if (studio.game().sitting.attempt) return "R to retry";
        return can_aim(studio) ? "Drag from the ball, or aim with the arrow keys  ·  Space fires"
                               : "Type your prediction  ·  Space fires";
    }
    if (tools.hovered) {
        const std::string name = name_of(studio.setup(), *tools.hovered);
        if (can_grab(studio, *tools.hovered)) return "Drag to grab " + name + ", and let go to throw it";
        if (can_carry(studio, *tools.hovered)) return "Drag to move " + name + "  ·  Ctrl turns snapping off or on";
        return "Click to select " + name + (studio.selection().empty() ? "" : "  ·  Ctrl+click to select several");
    }
    return studio.viewpoint().locked_to_side
               ? "Drag to pan  ·  Scroll to zoom  ·  Click to select"
               : "Drag to turn  ·  Shift+drag to pan  ·  Scroll to zoom  ·  Click to select";
}

PointerShape cursor_of(const Studio& studio) {
    const Tools& tools = studio.tools();
    if (tools.drag) return PointerShape::closed_hand;
    if (!tools.hot_knob.empty()) return PointerShape::open_hand;
    if (tools.tool) return PointerShape::cross;
    if (pointed_mote(studio) != nullptr) return PointerShape::pointing;
    if (!tools.hovered) return PointerShape::arrow;
    return can_grab(studio, *tools.hovered) || can_carry(studio, *tools.hovered) ? PointerShape::open_hand
                                                                                 : PointerShape::pointing;
}

void take_tool(Studio& studio, std::shared_ptr<Tool> tool) {
    if (!studio.tools().at_work) give_up_drag(studio);
    studio.tools().tool = std::move(tool);
    studio.tools().hovered.reset();
    studio.tools().hot_knob.clear();
}

bool holds_tool(const Studio& studio, std::string_view id) {
    return studio.tools().tool && studio.tools().tool->id() == id;
}

void back_out(Studio& studio) {
    if (studio.tools().drag) return give_up_drag(studio);
    if (studio.tools().tool) return take_tool(studio, nullptr);
    if (studio.visit().replay) return end_replay(studio);
    studio.select({});
}

void update_tools(Studio& studio, const SceneChange& change) {
    Tools& tools = studio.tools();
    if (tools.at_work && !change.opened) return;
    // What they remember is of the scene as it was.
    tools.hovered.reset();
    tools.hot_knob.clear();
    if (tools.press) tools.press->spent = true;
    if (std::exchange(tools.drag, nullptr)) studio.end_gesture();
    tools.tool.reset();
}

}  // namespace freebody
