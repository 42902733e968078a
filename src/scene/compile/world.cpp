// The world but for its gravity, and how it is first shown.
#include <algorithm>

#include "scene/compile/steps.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

FrameRange frame_range_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const FrameRange range{fields.number("first"),
                           fields.stated_number("last").value_or(work.setup.duration * frames_a_second)};
    if (watch.all_well() && range.last <= range.first) {
        fields.refuse(fields.has("last") ? "last" : "first", "the last frame, " + format_rounded(range.last) +
                                                                 ", must come after the first, " +
                                                                 format_rounded(range.first));
    }
    return range;
}

}  // namespace

void add_world(Compilation& work, const Sections& sections) {
    constexpr double newtons_constant = 6.6743e-11;
    const Fields& fields = sections.world;
    World& world = work.model.world;
    world.force_scale = fields.number("force_scale");
    const bool* attracts = fields.raw("gravitation").flag();
    if (attracts == nullptr) world.gravitation = fields.number("gravitation");
    if (attracts != nullptr && *attracts) world.gravitation = newtons_constant;
    const Fields air = fields.section("air");
    world.air = {air.number("density"), air.vector("wind"), air.flag("resistance"), air.flag("buoyancy")};
    world.starts_balanced = fields.word("start") == "balanced";
    world.sleep = fields.flag("sleep");
}

void add_duration(Compilation& work, const Sections& sections) {
    std::optional<double> longest;
    for (Compilation& sample : sections.samples) {
        const FaultWatch watch(sample);
        const double duration = sections.world.within(sample).number("duration");
        if (watch.all_well()) longest = std::max(longest.value_or(0), duration);
    }
    work.setup.duration = longest ? *longest : sections.world.number("duration");
}

void add_view(Compilation& work, const Sections& sections) {
    const Fields view = sections.scene.section("view");
    View& shown = work.setup.view;
    const FaultWatch clipping(work);
    shown.near = view.stated_number("near");
    shown.far = view.stated_number("far");
    if (clipping.all_well() && shown.near && shown.far && *shown.far <= *shown.near) {
        view.refuse("far", format_rounded(*shown.far) + " m is not beyond the near clipping, " +
                               format_rounded(*shown.near) + " m");
    }
    shown.distance = view.stated_number("distance");
    shown.background = view.stated_color("background");
    if (view.has("frames")) shown.frames = frame_range_of(work, view.section("frames"));
    shown.figures = static_cast<int>(view.number("figures"));
    shown.velocity_arrows = view.flag("velocity_arrows");
    if (!view.has("camera")) return;
    const FaultWatch watch(work);
    const Fields fields = view.section("camera");
    const StartingCamera camera{fields.vector("position"), fields.vector("target")};
    if (watch.all_well() && camera.position == camera.target)
        fields.refuse("target", "it is the camera's own position");
    shown.camera = camera;
}

}  // namespace freebody
