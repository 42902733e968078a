// What one body would feel if it were put somewhere else, at rest, while all the others stayed as they are.
#pragma once

#include <memory>

#include "physics/model.hpp"
#include "physics/snapshot.hpp"

namespace freebody {

class Landscape {
public:
    /// The snapshot has its links, and the body is active.
    Landscape(const Model& model, const Snapshot& now, int body);
    Landscape(const Landscape&) = delete;
    Landscape& operator=(const Landscape&) = delete;
    ~Landscape();

    /// J: the part of the scene's potential energy that the body has a share in.
    double energy_at(const Pose& pose);

    /// N, of everything but contacts, rigid links and thrusters.
    Vec3 force_at(const Pose& pose);

private:
    struct Frozen;
    void put_at(const Pose& pose);

    std::unique_ptr<Frozen> frozen_;
    int body_;
};

}  // namespace freebody
