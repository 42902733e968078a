#include "math/portable.hpp"
#include "scene/number.hpp"
#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

Shape compile_ramp(const Compilation& work, const Fields& fields) {
    if (fields.has("size") == (fields.has("angle") || fields.has("length") || fields.has("width"))) {
        fields.refuse("size", R"(a ramp takes either "size", as [run, rise, width], or "angle", "length" and "width")");
        return Ramp{};
    }
    if (fields.has("size")) {
        const Vec3 size = fields.triple("size");
        return Ramp{size.x, size.y, size.z};
    }
    const FaultWatch watch(work);
    const double angle = fields.number("angle");
    if (watch.all_well() && (angle <= 0 || angle >= pi / 2)) {
        fields.refuse("angle", "it must be more than 0 and less than 90 deg, not " +
                                   format_rounded(from_si(angle, degree)) + " deg");
    }
    const double slope = fields.number("length");
    return Ramp{slope * portable::cos(angle), slope * portable::sin(angle), fields.number("width")};
}

}  // namespace

ShapeType type_of(std::type_identity<Ramp> /*kind*/) {
    using keys::number, keys::positive, keys::size;
    return {"ramp",
            {size("`[run, rise, width]`, in place of the three keys below."),
             number("angle", "Angle", dimensions::angle, {}, "Of the slope, between 0° and 90°."),
             number("length", "Length", dimensions::length, positive, "Of the slope."),
             number("width", "Width", dimensions::length, positive, "Along z.").fallback("1")},
            compile_ramp};
}

}  // namespace freebody
