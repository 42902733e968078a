#include "scene/dimension.hpp"

#include <array>
#include <cmath>
#include <cstdlib>
#include <string_view>

namespace freebody {
namespace {

struct NamedDimension {
    Dimension dimension;
    std::string_view name;
    std::string_view unit;  ///< where it is not spelt in base units
};

constexpr std::array<NamedDimension, 23> named_dimensions{{
    {dimensions::plain, "a plain number", ""},
    {dimensions::length, "a length", ""},
    {dimensions::area, "an area", ""},
    {dimensions::volume, "a volume", ""},
    {dimensions::mass, "a mass", ""},
    {dimensions::time, "a time", ""},
    {dimensions::angle, "an angle", ""},
    {dimensions::frequency, "a frequency", ""},
    {dimensions::spin, "a spin (an angular speed)", ""},
    {dimensions::speed, "a speed or velocity", ""},
    {dimensions::acceleration, "an acceleration", ""},
    {dimensions::force, "a force", "N"},
    {dimensions::energy, "an energy or torque", "J"},
    {dimensions::power, "a power", "W"},
    {dimensions::pressure, "a pressure", "Pa"},
    {dimensions::density, "a density", ""},
    {dimensions::stiffness, "a stiffness", "N/m"},
    {dimensions::damping, "a damping", "N·s/m"},
    {dimensions::momentum, "a momentum", ""},
    {dimensions::angular_momentum, "an angular momentum", ""},
    {dimensions::inertia, "a moment of inertia", ""},
    {dimensions::gravitation, "a gravitational constant", "N·m²/kg²"},
    {Dimension{.temperature = 1}, "a temperature", ""},
}};

struct BaseUnit {
    int Dimension::*power;
    std::string_view symbol;
};

constexpr std::array<BaseUnit, 8> base_units{{{&Dimension::mass, "kg"},
                                              {&Dimension::length, "m"},
                                              {&Dimension::angle, "rad"},
                                              {&Dimension::time, "s"},
                                              {&Dimension::current, "A"},
                                              {&Dimension::temperature, "K"},
                                              {&Dimension::amount, "mol"},
                                              {&Dimension::light, "cd"}}};

std::string with_power(std::string_view symbol, int power) {
    std::string text(symbol);
    if (power == 1) return text;
    if (power == 2) return text + "²";
    return power == 3 ? text + "³" : text + "^" + std::to_string(power);
}

void multiply(std::string& product, const std::string& factor) { product += (product.empty() ? "" : "·") + factor; }

}  // namespace

std::optional<Dimension> raised(const Dimension& dimension, double power) {
    constexpr double largest_power = 99;
    Dimension result;
    for (const BaseUnit& base : base_units) {
        const double exact = dimension.*base.power * power;
        if (std::abs(exact) > largest_power || std::abs(exact - std::round(exact)) > 1e-9) return std::nullopt;
        result.*base.power = static_cast<int>(std::round(exact));
    }
    return result;
}

std::string si_unit(const Dimension& dimension) {
    for (const NamedDimension& named : named_dimensions) {
        if (named.dimension == dimension && !named.unit.empty()) return std::string(named.unit);
    }
    std::string above;
    std::string below;
    std::string inverse;
    for (const BaseUnit& base : base_units) {
        const int power = dimension.*base.power;
        if (power > 0) multiply(above, with_power(base.symbol, power));
        if (power >= 0) continue;
        below += "/" + with_power(base.symbol, -power);
        multiply(inverse, with_power(base.symbol, power));
    }
    return above.empty() ? inverse : above + below;
}

std::string dimension_name(const Dimension& dimension) {
    for (const NamedDimension& named : named_dimensions) {
        if (named.dimension == dimension) return std::string(named.name);
    }
    return "a quantity in " + si_unit(dimension);
}

}  // namespace freebody
