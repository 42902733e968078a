#include "scene/edit/pendulums.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/references.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

using Pair = std::array<double, 2>;

bool is_tethered(const Setup& setup, int body) {
    const Model& model = *setup.model;
    const auto is_fixed = [&](int other) { return other == the_world || !model.bodies[other].active; };
    for (int link = 0; link < std::ssize(model.links); ++link) {
        const std::vector<LinkPoint> points = points_of_link(setup, link);
        if (points.size() != 2) continue;
        for (const int end : {0, 1}) {
            if (points[end].anchor.body == body && is_fixed(points[1 - end].anchor.body)) return true;
        }
    }
    return false;
}

/// Those in the body's `position`; none at all if one of them is itself a formula.
std::vector<Parameter> parameters_placing(const Scene& scene, const Setup& setup, int body) {
    const Path position = path_of({EntityType::body, body}) / "position";
    std::vector<Reference> references = references_in(scene);
    std::erase_if(references, [&](const Reference& each) {
        return each.path.size() < position.size() || !std::equal(position.begin(), position.end(), each.path.begin());
    });
    std::vector<Parameter> found;
    for (const Parameter& parameter : setup.parameters) {
        const auto uses_it = [&](const Reference& each) { return names_parameter(scene, each, parameter.name); };
        if (std::none_of(references.begin(), references.end(), uses_it)) continue;
        if (parameter_behind(scene, setup, {parameter.name}) == nullptr) return {};
        found.push_back(parameter);
    }
    return found;
}

/// Gauss-Newton, with each step halved until it brings the bob nearer.
class Swing {
public:
    Swing(Scene& scene, int body, const std::vector<Parameter>& sliders, const Vec3& place)
        : scene_(scene), body_(body), sliders_(sliders), place_(place) {}

    /// None if the two do not move it two ways.
    std::optional<Pair> solve() {
        Pair values{sliders_[0].value, sliders_[1].value};
        Vec3 miss = miss_at(values);
        for (int round = 0; round < 20; ++round) {
            const std::optional<Pair> step = step_from(values, miss);
            if (!step) return round == 0 ? std::nullopt : std::optional(values);
            const double before = length(miss);
            for (int halvings = 0; halvings < 6 && length(miss) == before; ++halvings) {
                const double share = std::ldexp(1, -halvings);
                const Pair next{allowed(0, values[0] + share * (*step)[0]), allowed(1, values[1] + share * (*step)[1])};
                const Vec3 next_miss = miss_at(next);
                if (length(next_miss) >= before) continue;
                values = next;
                miss = next_miss;
            }
            if (length(miss) > (1 - 1e-6) * before || length(miss) < 1e-6 * length(place_)) break;
        }
        return values;
    }

    double allowed(int i, double value) const {
        return std::clamp(value, sliders_[i].min.value_or(-infinity), sliders_[i].max.value_or(infinity));
    }

private:
    Vec3 miss_at(const Pair& values) {
        for (const int i : {0, 1}) set_parameter(scene_, sliders_[i].name, values[i]);
        return place_ - compile(scene_).model->bodies[body_].pose.position;
    }

    std::optional<Pair> step_from(const Pair& values, const Vec3& miss) {
        std::array<Vec3, 2> slopes;
        for (const int i : {0, 1}) {
            Pair nudged = values;
            const double nudge = 1e-6 * (values[i] != 0 ? std::abs(values[i]) : 1);
            nudged[i] += allowed(i, values[i] + nudge) == values[i] + nudge ? nudge : -nudge;
            slopes[i] = (miss - miss_at(nudged)) / (nudged[i] - values[i]);
        }
        const Vec3 normal = cross(slopes[0], slopes[1]);
        if (!(length(normal) > 1e-3 * length(slopes[0]) * length(slopes[1]))) return std::nullopt;
        const Vec3 dual = normal / dot(normal, normal);
        return Pair{dot(cross(miss, slopes[1]), dual), dot(cross(slopes[0], miss), dual)};
    }

    Scene& scene_;
    int body_;
    const std::vector<Parameter>& sliders_;
    Vec3 place_;
};

}  // namespace

std::optional<std::string> swing_to(Scene& scene, const Setup& setup, int body, const Vec3& place, int figures) {
    if (setup.assignment || !is_tethered(setup, body)) return std::nullopt;
    const std::vector<Parameter> sliders = parameters_placing(scene, setup, body);
    if (sliders.size() != 2) return std::nullopt;
    Scene trial = scene;
    Swing swing(trial, body, sliders, place);
    const std::optional<Pair> values = swing.solve();
    if (!values) return std::nullopt;
    std::string words;
    for (const int i : {0, 1}) {
        const double value = swing.allowed(i, rounded_to_figures((*values)[i], figures));
        set_parameter(scene, sliders[i].name, value);
        words += (i == 0 ? "" : ", ") + sliders[i].name + " = " + quantity_text(format_number(value), sliders[i].unit);
    }
    return words;
}

}  // namespace freebody
