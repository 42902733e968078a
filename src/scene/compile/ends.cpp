// Ends: points of bodies or of the world, as links and instruments name them.
#include "scene/compile/steps.hpp"
#include "scene/face.hpp"
#include "scene/text.hpp"

namespace freebody {

Vec3 spot_on(const Fields& fields, std::string_view key, int body) {
    if (!fields.has(key) || body == the_world) return {};
    return point_at_spot(fields.model().bodies[body].shape, fields.vector(key));
}

Anchor anchor_of(const Fields& fields, std::string_view key, const Value& value) {
    if (value.text() != nullptr) return {fields.body(key, value), {}};
    if (value.object() != nullptr) {
        const Fields point = fields.part(key, value);
        if (point.variant() == "end") {
            const int body = point.body("body");
            return {body, point.vector("at") + spot_on(point, "spot", body)};
        }
    } else if (value.list() == nullptr) {
        fields.refuse(key, R"(a body's name, {"body", "at"} or a point [x, y, z] is needed, not )" + shown(value));
        return {};
    }
    return {the_world, fields.in_world(fields.vector(key, value))};
}

std::array<Anchor, 2> two_ends_of(const Fields& fields) {
    const Value::List* list = fields.raw("ends").list();
    if (list == nullptr || list->size() != 2) {
        fields.refuse("ends", "a list of two ends is needed, " +
                                  (fields.has("ends") ? "not " + shown(fields.raw("ends")) : "but it is missing"));
        return {};
    }
    return {anchor_of(fields, "ends", list->front()), anchor_of(fields, "ends", list->back())};
}

}  // namespace freebody
