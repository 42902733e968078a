#include "physics/marker.hpp"
#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

EffectorKind compile_marker(Compilation& /*work*/, const Fields& fields, const Lifetime& /*life*/) {
    const int body = fields.body("body");
    return Marker{body, fields.vector("at") + spot_on(fields, "spot", body)};
}

template <Vec3 (*of)(const Marker&, const Snapshot&)>
double of_marker(const Reading& reading, const Model& model, const Snapshot& now) {
    const Vec3 vector = of(std::get<Marker>(model.effectors[reading.subject].kind), now);
    return reading.axis == no_axis ? length(vector) : vector[reading.axis];
}

}  // namespace

EffectorType type_of(std::type_identity<Marker> /*kind*/) {
    using Q = Quantity;
    return {"marker",
            "marker",
            {keys::body("The body that it is a point of."),
             keys::vector("at", "At", dimensions::length, "In that body's own axes, from its center or its `spot`."),
             keys::spot("spot", "Spot", "From −1 to 1 across the body along each axis.")},
            compile_marker,
            {{"", Q::marker_position, dimensions::length, Detail::motion, of_marker<position_of>, ReadingRow::axis},
             {"v", Q::marker_velocity, dimensions::speed, Detail::motion, of_marker<velocity_of>, ReadingRow::axis},
             {"speed", Q::marker_speed, dimensions::speed, Detail::motion, of_marker<velocity_of>},
             {"a", Q::marker_acceleration, dimensions::acceleration, Detail::forces, of_marker<acceleration_of>,
              ReadingRow::axis}}};
}

}  // namespace freebody
