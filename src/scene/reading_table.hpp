// The table of readings: what each is called, what it measures, and how it is read.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "physics/model.hpp"
#include "scene/reading.hpp"

namespace freebody {

using Reader = double (*)(const Reading& reading, const Model& model, const Snapshot& now);

struct ReadingRow {
    enum class Of : std::uint8_t { scene, body, link, effector };

    /// What follows its name.
    enum Takes : std::uint8_t {
        nothing = 0,
        axis = 1,    ///< `x`, `y` or `z`, straight after it
        size = 2,    ///< `.x`, `.y` or `.z`; without one it is the vector's size
        cause = 4,   ///< `.CAUSE`
        pivot = 8,   ///< `.about.POINT`, or not
        number = 16  ///< that of a pipe's section or a U-tube's arm, from 1
    };

    std::string name;  ///< after its owner's
    Quantity quantity = Quantity::time;
    Dimension dimension;
    Detail detail = Detail::motion;  ///< of a snapshot, that it needs
    Reader read = nullptr;
    int takes = nothing;
    std::string unit;  ///< where it is not the dimension's usual one
    std::string noun;  ///< for messages about what follows it
    Of of = Of::scene;
};

const std::vector<ReadingRow>& scene_readings();
const std::vector<ReadingRow>& body_readings();

/// From those, and from the types of links and effectors. Rows that share a quantity differ only in their names.
const ReadingRow& row_of(Quantity quantity);

}  // namespace freebody
