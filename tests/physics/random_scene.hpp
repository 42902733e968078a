// Seeded random models, of all shapes and links.
#pragma once

#include <cstdint>
#include <random>

#include "physics/model.hpp"

namespace freebody {

/// The standard's distributions differ between libraries; its generator does not. Compilers differ in
/// the order of a call's arguments, so only one of them may roll.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : generator_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(generator_() >> 11) * 0x1p-53;
    }
    int below(int count) { return static_cast<int>(generator_() % count); }
    bool chance(double probability) { return between(0, 1) < probability; }
    Vec3 vector(double size) { return {between(-size, size), between(-size, size), between(-size, size)}; }
    Quat rotation() { return normalized({between(-1, 1), vector(1)}); }
    Shape shape();
    Outline outline(double size, double width);  ///< concave, with arcs, and sometimes a hole

private:
    std::mt19937_64 generator_;
};

Body body_of(const Shape& shape, double mass, const Pose& pose);

enum class Family : std::uint8_t {
    dropped,   ///< thrown at a floor and at fixed obstacles
    adrift,    ///< linked and colliding, with no outside force
    hung,      ///< linked to each other and to the world, over a floor
    squared,   ///< stacked and lined up as people build them, so that edges and faces coincide
    boxed_in,  ///< fast, inside thin walls two metres from the origin
    tracked,   ///< dropped or sent along a track of random bends
    fitted,    ///< with torsion springs, stops, gears, pistons, carried rails, cords, thrusters and formulas
    slender,   ///< points, sticks and tubes, on rough rails, over posts and on knots, among solids
    turned,    ///< dropped into a bowl, a funnel or a bank, or onto a dome
    drawn,     ///< outlines and other shapes, tumbling onto a fixed outline
    flat,      ///< likewise, but all of one width and in one plane, as a pen draws them
};

Model random_model(Family family, std::uint64_t seed);

/// The same scene, moved by `by`; gravity turns with it.
Model moved(Model model, const Pose& by);

/// The same scene, with its bodies in the opposite order.
Model reversed(Model model);

/// J: of the order of the moving bodies' motion, and of a fall of a metre.
double energy_scale(const Model& model);

/// How many seeds a property is tried on: more when FREEBODY_FULL is set.
int seed_count(int quick);

}  // namespace freebody
