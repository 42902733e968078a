// The instruments that a scene has switched on. They watch a run, and never change it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "physics/model.hpp"

namespace freebody {

// A list of `bodies` is ascending, and empty if the scene names none.

struct ForceDiagram {
    std::vector<int> bodies;
    bool in_scene = true;
    bool inset = true;
    bool net = false;
    bool components = false;
    std::optional<double> tilt;  ///< rad about z, of the components' axes; none to follow the surface that it is on
    bool torques = false;
    std::optional<Anchor> torques_about;  ///< none for its hinge, or else its centre
    bool partners = false;
    bool predict = false;
    bool operator==(const ForceDiagram&) const = default;
};

enum class Conserved : std::uint8_t { energy, momentum, angular_momentum };

struct Bars {
    Conserved of = Conserved::energy;
    std::vector<int> bodies;
    Vec3 about;                        ///< m, for angular momentum
    std::optional<double> zero_level;  ///< m up from the origin, for the potential energy of weight
    bool with_earth = true;            ///< else weight does work from outside
    bool with_springs = true;          ///< likewise
    std::optional<int> axis;           ///< of momentum or angular momentum; none for each along which there is any
    bool operator==(const Bars&) const = default;
};

struct CentreOfMass {
    std::vector<int> bodies;
    bool operator==(const CentreOfMass&) const = default;
};

struct Trail {
    std::vector<int> bodies;
    bool operator==(const Trail&) const = default;
};

struct Strobe {
    std::vector<int> bodies;
    std::optional<double> interval;  ///< s
    bool operator==(const Strobe&) const = default;
};

struct Ruler {
    std::array<Anchor, 2> ends;
    bool operator==(const Ruler&) const = default;
};

struct Protractor {
    Anchor at;
    std::array<Anchor, 2> ends;
    bool operator==(const Protractor&) const = default;
};

/// An endless beam of light.
struct Photogate {
    Vec3 position;
    Vec3 direction{0, 0, 1};  ///< a unit vector
    bool operator==(const Photogate&) const = default;
};

struct PressureProbe {
    Anchor at;
    bool operator==(const PressureProbe&) const = default;
};

/// The view, velocities, trails and strobe pictures are relative to this body's centre.
struct ReferenceFrame {
    int body = 0;
    bool operator==(const ReferenceFrame&) const = default;
};

struct EnergyDiagram {
    std::optional<int> body;
    std::optional<int> axis;  ///< x or y; none for the one that the body goes farther along
    bool operator==(const EnergyDiagram&) const = default;
};

struct FieldPicture {
    std::optional<int> body;
    bool operator==(const FieldPicture&) const = default;
};

struct SweptArea {
    int body = 0;
    Anchor about;
    std::optional<double> interval;  ///< s
    bool operator==(const SweptArea&) const = default;
};

using Instrument = std::variant<ForceDiagram, Bars, CentreOfMass, Trail, Strobe, Ruler, Protractor, Photogate,
                                PressureProbe, ReferenceFrame, EnergyDiagram, FieldPicture, SweptArea>;

/// In the order of the scene's list.
struct InstrumentSettings {
    std::vector<Instrument> all;
    bool operator==(const InstrumentSettings&) const = default;
};

/// The first of a kind, or null.
template <class Wanted>
const Wanted* find_instrument(const InstrumentSettings& set) {
    for (const Instrument& instrument : set.all) {
        if (const auto* found = std::get_if<Wanted>(&instrument)) return found;
    }
    return nullptr;
}

}  // namespace freebody
