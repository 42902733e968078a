#include "scene/mesh/convention.hpp"

#include <algorithm>
#include <cmath>

#include "scene/mesh/obj.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Folded, as far as the first vertex.
std::string opening_comments(std::string_view text) {
    std::string comments;
    for (text = text.substr(0, std::min<std::size_t>(text.find("\nv "), 2000));
         text.find('#') != std::string_view::npos;) {
        text.remove_prefix(text.find('#'));
        const std::string_view line = text.substr(0, text.find('\n'));
        comments += fold(line) + " ";
        text.remove_prefix(line.size());
    }
    return comments;
}

bool mentions(const std::string& comments, std::initializer_list<const char*> words) {
    return std::any_of(words.begin(), words.end(),
                       [&](const char* word) { return comments.find(word) != std::string::npos; });
}

std::size_t likely_unit(const std::string& comments, double size) {
    const std::string stated = comments.substr(std::min(comments.find("unit"), comments.size()), 30);
    if (mentions(stated, {"centimet", " cm"})) return 1;
    if (mentions(stated, {"millimet", " mm"})) return 2;
    if (mentions(stated, {"inch"})) return 3;
    if (mentions(stated, {"feet", "foot"})) return 4;
    if (mentions(stated, {"meter", "metre"})) return 0;
    if (mentions(comments, {"tinkercad", "freecad", "openscad", "solidworks"})) return 2;
    // Otherwise, whichever makes it a thing that would fit in a school.
    return size <= 30 ? 0 : size <= 300 ? 3 : 2;
}

}  // namespace

MeshConvention likely_convention(const Obj& obj, std::string_view text) {
    Vec3 low = obj.points.at(0);
    Vec3 high = low;
    for (const Vec3& point : obj.points) {
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], point[axis]);
            high[axis] = std::max(high[axis], point[axis]);
        }
    }
    const Vec3 size = high - low;
    const auto stands_along = [&](int axis) { return size[axis] > 0 && std::abs(low[axis]) <= 0.01 * size[axis]; };
    const std::string comments = opening_comments(text);
    const bool from_cad =
        mentions(comments, {"tinkercad", "freecad", "openscad", "rhino", "autocad", "revit", "onshape"});
    return {stands_along(1) != stands_along(2) && size.y > 0 ? stands_along(2) : from_cad,
            likely_unit(comments, std::max({size.x, size.y, size.z}))};
}

}  // namespace freebody
