#include "viewport/pointing.hpp"

#include <cmath>
#include <utility>

#include "viewport/picking.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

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

std::unique_ptr<Drag> drag_for(Workspace& workspace, const Tools::Press& press) {
    if (press.pointer.button != PointerButton::left || press.pointer.shift) return nullptr;
    if (press.under.knob) return press.under.knob->start(workspace, press.pointer);
    if (workspace.tools().tool) return workspace.tools().tool->start_drag(workspace, press.pointer);
    const std::optional<Hit>& hit = press.under.hit;
    return hit ? workspace.mode().start_drag(workspace, *hit, press.pointer) : nullptr;
}

void begin_drag(Workspace& workspace, Tools::Press& press) {
    Tools& tools = workspace.tools();
    press.moved = true;
    tools.hovered.reset();
    tools.hot_knob = press.under.knob && !press.pointer.shift ? press.under.knob->id : "";
    as_own_work(workspace, [&] { tools.drag = drag_for(workspace, press); });
    if (tools.drag) workspace.begin_gesture();
}

void click(Workspace& workspace, const Tools::Press& press) {
    if (const std::shared_ptr<Tool> tool = workspace.tools().tool) {
        return as_own_work(workspace, [&] { tool->click(workspace, press.pointer); });
    }
    as_own_work(workspace, [&] { workspace.mode().click(workspace, press.pointer, press.under); });
}

bool hover(Workspace& workspace, const Pointer& pointer) {
    const bool changed = workspace.mode().hover(workspace, pointer.at);
    const std::shared_ptr<Tool>& tool = workspace.tools().tool;
    if (tool) tool->hover(workspace, pointer);
    return changed || tool != nullptr;
}

void give_up_drag(Workspace& workspace) {
    Tools& tools = workspace.tools();
    if (tools.press) tools.press->spent = true;
    const std::shared_ptr<Drag> drag = std::exchange(tools.drag, nullptr);
    if (!drag) return;
    as_own_work(workspace, [&] {
        workspace.cancel_gesture();
        drag->cancel(workspace);
    });
}

}  // namespace

void as_own_work(Workspace& workspace, const std::function<void()>& work) {
    const bool outer = std::exchange(workspace.tools().at_work, true);
    workspace.attempt(work);
    workspace.tools().at_work = outer;
}

void press_pointer(Workspace& workspace, const Pointer& pointer) {
    Tools& tools = workspace.tools();
    workspace.session().by_finger = pointer.finger;
    tools.just_typed = false;
    // A second button gives up what the first began; the same one again means that its release was lost.
    if (tools.press && tools.press->pointer.button != pointer.button) return give_up_drag(workspace);
    give_up_drag(workspace);
    const bool picks = pointer.button == PointerButton::left;
    tools.press =
        std::make_shared<Tools::Press>(Tools::Press{pointer, pointer.at, picks ? pick(workspace, pointer.at) : Pick{}});
    if (tools.press->under.knob && tools.press->under.knob->at_once) begin_drag(workspace, *tools.press);
}

bool move_pointer(Workspace& workspace, const Pointer& pointer) {
    Tools& tools = workspace.tools();
    const std::shared_ptr<Tools::Press> press = tools.press;
    workspace.session().by_finger = pointer.finger;
    if (!press) return hover(workspace, pointer);
    if (press->spent) return false;
    if (!press->moved) {
        const double slack = (pointer.finger ? tap_slack : click_slack) * scale_of(workspace.viewpoint());
        if (length(pointer.at - press->pointer.at) < slack) return false;
        begin_drag(workspace, *press);
    }
    if (const std::shared_ptr<Drag> drag = tools.drag) {
        as_own_work(workspace, [&] { drag->move(workspace, pointer); });
    } else {
        drag_view(workspace, press->pointer.button, press->pointer.shift, press->last, pointer.at);
    }
    press->last = pointer.at;
    return true;
}

void release_pointer(Workspace& workspace, const Pointer& pointer) {
    Tools& tools = workspace.tools();
    if (!tools.press || tools.press->pointer.button != pointer.button) return;
    if (pointer.at != tools.press->last) move_pointer(workspace, pointer);
    const std::shared_ptr<Tools::Press> press = std::exchange(tools.press, nullptr);
    if (const std::shared_ptr<Drag> drag = tools.drag) {
        as_own_work(workspace, [&] { drag->finish(workspace); });
        tools.drag.reset();
        workspace.end_gesture();
    } else if (!press->moved && !press->spent && pointer.button == PointerButton::left) {
        click(workspace, *press);
    }
    pointer.finger ? leave_viewport(workspace) : void(hover(workspace, pointer));
}

void cancel_pointer(Workspace& workspace) {
    give_up_drag(workspace);
    workspace.tools().press.reset();
    leave_viewport(workspace);
}

void pinch(Workspace& workspace, const Point& from, const Point& to, double spread) {
    drag_view(workspace, PointerButton::middle, false, from, to);
    if (spread > 0) scroll_view(workspace, std::log(spread) / -std::log(zoom_a_notch), to);
}

void leave_viewport(Workspace& workspace) {
    if (!workspace.tools().press) workspace.mode().hover(workspace, std::nullopt);
}

void turn_wheel(Workspace& workspace, const Pointer& pointer, double up, double sideways) {
    if (workspace.tools().drag) return;
    if (pointer.shift || std::abs(sideways) > 2 * std::abs(up)) {
        const Point step = 40 * scale_of(workspace.viewpoint()) * Point{sideways, up};
        drag_view(workspace, PointerButton::middle, false, pointer.at, pointer.at + step);
    } else {
        scroll_view(workspace, up, pointer.at);
    }
    if (workspace.tools().tool) workspace.tools().tool->hover(workspace, pointer);
}

std::string hint_of(const Workspace& workspace) {
    const Tools& tools = workspace.tools();
    const auto for_pointer = [&](const std::string& hint) {
        return workspace.session().by_finger ? hint.substr(0, hint.find("  ·  Esc")) : hint;
    };
    if (tools.drag) return for_pointer(tools.drag->hint());
    if (!tools.hot_knob.empty()) return tools.knob_hint;
    if (tools.tool) return for_pointer(tools.tool->hint());
    return workspace.mode().hint(workspace);
}

PointerShape cursor_of(const Workspace& workspace) {
    const Tools& tools = workspace.tools();
    if (tools.drag) return PointerShape::closed_hand;
    if (!tools.hot_knob.empty()) return PointerShape::open_hand;
    if (tools.tool) return PointerShape::cross;
    return workspace.mode().cursor(workspace);
}

void take_tool(Workspace& workspace, std::shared_ptr<Tool> tool) {
    if (!workspace.tools().at_work) give_up_drag(workspace);
    workspace.tools().tool = std::move(tool);
    workspace.tools().hovered.reset();
    workspace.tools().hot_knob.clear();
}

bool holds_tool(const Workspace& workspace, std::string_view id) {
    return workspace.tools().tool && workspace.tools().tool->id() == id;
}

void select_from_list(Workspace& workspace, std::vector<EntityId> entities) {
    const std::shared_ptr<Tool> tool = workspace.tools().tool;
    const int body = entities.size() == 1 && entities[0].type == EntityType::body ? entities[0].index : -1;
    workspace.select(std::move(entities));
    if (tool && body >= 0) as_own_work(workspace, [&] { tool->choose(workspace, body); });
}

void back_out(Workspace& workspace) {
    if (workspace.tools().drag) return give_up_drag(workspace);
    if (workspace.tools().tool) return take_tool(workspace, nullptr);
    workspace.mode().back_out(workspace);
}

void update_tools(Workspace& workspace) {
    Tools& tools = workspace.tools();
    if (tools.at_work) return;
    // What they remember is of the scene as it was.
    tools.hovered.reset();
    tools.hot_knob.clear();
    if (tools.press) tools.press->spent = true;
    if (std::exchange(tools.drag, nullptr)) workspace.end_gesture();
    tools.tool.reset();
}

}  // namespace freebody
