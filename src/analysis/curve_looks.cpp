#include "analysis/curve_looks.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "lab/chart.hpp"

namespace freebody {
namespace {

bool look_alike(const Color& a, const Color& b) {
    const auto [r1, g1, b1] = a;
    const auto [r2, g2, b2] = b;
    return std::abs(r1 - r2) + std::abs(g1 - g2) + std::abs(b1 - b2) < 170;
}

}  // namespace

std::string curve_in_words(const Setup& setup, const std::string& formula) {
    static const std::map<std::string, std::string> words{{"x", "position x"},
                                                          {"y", "height y"},
                                                          {"z", "position z"},
                                                          {"speed", "speed"},
                                                          {"distance", "distance"},
                                                          {"vx", "velocity along x"},
                                                          {"vy", "velocity along y"},
                                                          {"vz", "velocity along z"},
                                                          {"ax", "acceleration along x"},
                                                          {"ay", "acceleration along y"},
                                                          {"az", "acceleration along z"},
                                                          {"px", "momentum along x"},
                                                          {"py", "momentum along y"},
                                                          {"angle", "angle"},
                                                          {"wy", "angular velocity"},
                                                          {"wz", "angular velocity"},
                                                          {"alpha.y", "angular acceleration"},
                                                          {"alpha.z", "angular acceleration"},
                                                          {"L.y", "angular momentum"},
                                                          {"L.z", "angular momentum"},
                                                          {"ke", "kinetic energy"},
                                                          {"ke_rot", "rotational energy"},
                                                          {"F.net", "net force"},
                                                          {"F.normal", "normal force"},
                                                          {"F.friction", "friction"},
                                                          {"F.weight", "weight"},
                                                          {"F.tension", "tension"},
                                                          {"F.drag", "drag"},
                                                          {"F.spring", "spring force"},
                                                          {"F.buoyancy", "buoyant force"},
                                                          {"tension", "tension"},
                                                          {"length", "length"},
                                                          {"mass", "mass"},
                                                          {"energy.kinetic", "kinetic energy"},
                                                          {"energy.potential", "potential energy"},
                                                          {"energy.thermal", "thermal energy"},
                                                          {"energy.mechanical", "mechanical energy"},
                                                          {"momentum.x", "total momentum along x"},
                                                          {"momentum.y", "total momentum along y"},
                                                          {"angular_momentum.y", "total angular momentum"},
                                                          {"angular_momentum.z", "total angular momentum"},
                                                          {"com.x", "center of mass, x"},
                                                          {"com.y", "center of mass, y"}};
    const std::size_t dot = formula.find('.');
    if (dot == std::string::npos) return formula;
    const std::string owner = formula.substr(0, dot);
    const bool is_owned = entity_named(setup, owner).has_value();
    const auto found = words.find(is_owned ? formula.substr(dot + 1) : formula);
    return found == words.end() ? formula : (is_owned ? owner + ": " : "") + found->second;
}

std::vector<std::uint32_t> curve_colors(const Setup& setup, const std::vector<std::string>& formulas) {
    std::vector<Color> taken{{255, 255, 255}};
    std::vector<std::uint32_t> own;
    std::vector<std::uint32_t> usual;
    for (const std::string& formula : formulas) {
        usual.push_back(chart_color(usual.size()));
        const std::optional<EntityId> body = entity_named(setup, formula.substr(0, formula.find('.')));
        if (!body || body->type != EntityType::body) continue;
        const Color& color = setup.looks[body->index].color;
        if (std::any_of(taken.begin(), taken.end(), [&](const Color& other) { return look_alike(color, other); }))
            continue;
        taken.push_back(color);
        const auto [red, green, blue] = color;
        own.push_back(static_cast<std::uint32_t>(red << 16 | green << 8 | blue));
    }
    return own.size() > 1 && own.size() == usual.size() ? own : usual;
}

}  // namespace freebody
