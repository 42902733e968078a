#include "scene/topics.hpp"

#include <algorithm>
#include <array>

namespace freebody {

std::span<const Topic> course_topics() {
    static constexpr auto topics = std::to_array<Topic>({
        {"1.1", "Scalars and vectors in one dimension", "distance displacement"},
        {"1.2", "Displacement, velocity and acceleration",
         "kinematics average instantaneous speed suvat equations of motion"},
        {"1.3", "Representing motion", "kinematics graphs motion diagram"},
        {"1.4", "Reference frames and relative motion", "relative velocity"},
        {"1.5", "Vectors and motion in two dimensions", "components 2d"},
        {"2.1", "Systems and center of mass", "center of gravity centre"},
        {"2.2", "Forces and free-body diagrams", "fbd dynamics"},
        {"2.3", "Newton's third law", "action reaction pair 3rd"},
        {"2.4", "Newton's first law", "equilibrium inertia statics 1st"},
        {"2.5", "Newton's second law", "dynamics 2nd"},
        {"2.6", "Gravitational force", "gravitation gravity"},
        {"2.7", "Kinetic and static friction", "coefficient"},
        {"2.8", "Spring forces", "hooke's law elastic"},
        {"2.9", "Circular motion", "centripetal"},
        {"3.1", "Translational kinetic energy", ""},
        {"3.2", "Work", "work-energy theorem"},
        {"3.3", "Potential energy", ""},
        {"3.4", "Conservation of energy", ""},
        {"3.5", "Power", "watt"},
        {"4.1", "Linear momentum", ""},
        {"4.2", "Change in momentum and impulse", ""},
        {"4.3", "Conservation of linear momentum", ""},
        {"4.4", "Elastic and inelastic collisions", ""},
        {"5.1", "Rotational kinematics", "angular velocity acceleration"},
        {"5.2", "Connecting linear and rotational motion", "tangential"},
        {"5.3", "Torque", "moment lever arm"},
        {"5.4", "Rotational inertia", "moment of inertia"},
        {"5.5", "Rotational equilibrium", "statics balance"},
        {"5.6", "Newton's second law in rotational form", "angular acceleration"},
        {"6.1", "Rotational kinetic energy", ""},
        {"6.2", "Torque and work", ""},
        {"6.3", "Angular momentum and angular impulse", ""},
        {"6.4", "Conservation of angular momentum", ""},
        {"6.5", "Rolling", "without slipping"},
        {"6.6", "Motion of orbiting satellites", "orbit planet"},
        {"7.1", "Defining simple harmonic motion", "shm oscillation"},
        {"7.2", "Frequency and period of SHM", "simple harmonic motion oscillation"},
        {"7.3", "Representing and analyzing SHM", "simple harmonic motion oscillation amplitude"},
        {"7.4", "Energy of simple harmonic oscillators", "shm oscillation"},
        {"8.1", "Internal structure and density", "fluids"},
        {"8.2", "Pressure", "fluids hydrostatic"},
        {"8.3", "Fluids and Newton's laws", "buoyancy buoyant force archimedes"},
        {"8.4", "Fluids and conservation laws", "bernoulli continuity flow"},
        {"C 1.2", "Acceleration that changes", "calculus"},
        {"C 2.6", "Gravity inside a planet", "shell theorem"},
        {"C 2.8", "Springs in series and in parallel", ""},
        {"C 2.9", "Resistive forces", "drag terminal velocity"},
        {"C 2.10", "A banked curve with friction", ""},
        {"C 3.3", "Force from potential energy", "stable unstable equilibrium energy diagram"},
        {"C 4.2", "Changing mass", "rocket thrust"},
        {"C 5.4", "Inertia of composite and uneven bodies", "parallel axis theorem moment"},
        {"C 6.6", "Kepler's second law, and escape", "orbit"},
        {"C 7.5", "Physical and torsion pendulums", "oscillation"},
    });
    return topics;
}

const Topic* find_topic(std::string_view id) {
    const std::span<const Topic> all = course_topics();
    const auto found = std::find_if(all.begin(), all.end(), [&](const Topic& topic) { return topic.id == id; });
    return found != all.end() ? &*found : nullptr;
}

}  // namespace freebody
