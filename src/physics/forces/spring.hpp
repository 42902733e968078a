// Hooke's law, with a damper alongside. `rest` is the spring's length at rest, in metres.
#pragma once

#include "physics/forces/loads.hpp"

namespace freebody {

double spring_tension(const Spring& spring, double rest, Frames frames);
void add_spring_loads(const Spring& spring, int link, double rest, Frames frames, Loads& loads);

/// m by which it is longer than at rest.
double spring_stretch(const Spring& spring, double rest, Frames frames);

/// rad that a hinge with a spring or a stop has turned since it began, counting whole turns.
double hinge_angle(const LinkState& now, Frames frames);

/// J in a spring, or in a hinge's.
double elastic_energy(const Link& link, const LinkState& now, Frames frames);

}  // namespace freebody
