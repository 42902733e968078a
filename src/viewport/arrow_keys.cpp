#include "viewport/arrow_keys.hpp"

#include "workspace/workspace.hpp"

namespace freebody {
namespace {

class HeldArrow final : public Drag {
public:
    HeldArrow(const Steering& steering, ArrowKey key) : steering_(steering), key_(key) {}
    void move(Workspace& /*unused*/, const Pointer& /*unused*/) override {}
    void finish(Workspace& workspace) override { steering_.release(workspace, key_); }
    void cancel(Workspace& workspace) override { finish(workspace); }

private:
    Steering steering_;
    ArrowKey key_;
};

}  // namespace

std::string word_of(ArrowKey key) {
    return std::array{"left", "right", "up", "down"}.at(static_cast<std::size_t>(key));
}

Vec3 direction_of(ArrowKey key) {
    return std::array<Vec3, 4>{{{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}}}.at(static_cast<std::size_t>(key));
}

Actions arrow_actions(const std::string& stem, const std::string& label, const std::string& help,
                      const std::string& menu, const Steering& steering) {
    Actions actions;
    for (const ArrowKey key : all_arrow_keys) {
        const std::string word = word_of(key);
        ActionInfo& info =
            actions.emplace_back(ActionInfo{stem + "_",
                                            label + " ",
                                            help + " ",
                                            menu,
                                            {capitalised(word)},
                                            [=](Workspace& s) { steering.press(s, key); },
                                            [=](const Workspace& s) { return ActionState{steering.offers(s, key)}; }});
        for (std::string* text : {&info.id, &info.label, &info.help}) *text += word;
        info.repeats = steering.holds == nullptr;
        if (steering.release != nullptr) info.release = [=](Workspace& s) { steering.release(s, key); };
    }
    return actions;
}

void draw_arrow_pad(const Workspace& workspace, const Steering& steering, Sketch& sketch,
                    std::vector<Rectangle>& taken) {
    const double radius = 24 * sketch.frame.scale;
    const bool sideways = steering.offers(workspace, ArrowKey::left) || steering.offers(workspace, ArrowKey::right);
    const bool upright = steering.offers(workspace, ArrowKey::up) || steering.offers(workspace, ArrowKey::down);
    const double apart = (sideways && upright ? 1.6 : 1.15) * radius;
    const Point middle = sketch.area.corner + Point{sketch.area.width - (sideways ? apart : 0) - 1.5 * radius,
                                                    sketch.area.height - (upright ? apart : 0) - 2.8 * radius};
    for (const ArrowKey key : all_arrow_keys) {
        if (!steering.offers(workspace, key)) continue;
        const Point way{direction_of(key).x, -direction_of(key).y};
        const Point at = middle + apart * way;
        const Point side = 0.42 * radius * Point{-way.y, way.x};
        const bool held = steering.holds(workspace, key);
        Overlay& overlay = sketch.frame.overlay;
        overlay.emplace_back(disc_patch(at, radius, held ? sketch.theme.accent : sketch.theme.card));
        add_ring(overlay, at, radius, 1.5 * sketch.frame.scale, sketch.theme.accent);
        overlay.emplace_back(
            Patch{{at + 0.5 * radius * way, at - 0.3 * radius * way + side, at - 0.3 * radius * way - side},
                  held ? sketch.theme.paper : sketch.theme.accent});
        taken.push_back(grown({at}, radius));
        const auto start = [=](Workspace& own, const Pointer& /*unused*/) {
            steering.press(own, key);
            return std::make_unique<HeldArrow>(steering, key);
        };
        sketch.knobs.push_back({"arrow " + word_of(key), path_over_disc(at, radius),
                                "Hold it, or the " + word_of(key) + " arrow key", start, true});
    }
}

}  // namespace freebody
