// The timeline as plain data, for a shell to draw. A press or a drag on it is `scrub`; its buttons are actions.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "workspace/playback.hpp"

namespace freebody {

struct Timeline {
    struct Tick {
        double time = 0;  ///< s
        std::string label;
        bool operator==(const Tick&) const = default;
    };

    struct Mark {
        enum class Kind : std::uint8_t { event, solver, grab, failure };

        Kind kind = Kind::event;
        double time = 0;    ///< s
        double end = 0;     ///< s: later than `time` only for a grab
        std::string label;  ///< `1.00 s: ball meets floor`
        bool operator==(const Mark&) const = default;
    };

    double duration = 0;  ///< s: its length
    TimeRange range;      ///< the part that plays
    double cursor = 0;    ///< s
    double shown = 0;     ///< s: the picture's time, which trails the cursor while `busy`
    bool busy = false;
    std::string clock;  ///< `1.25 s`
    std::string speed;  ///< `0.5×`
    std::vector<Tick> ticks;
    std::vector<Mark> marks;  ///< of events, a few hundred at most
    bool operator==(const Timeline&) const = default;
};

/// With about `max_ticks` ticks, or fewer.
Timeline timeline_of(const Workspace& workspace, int max_ticks = 10);

}  // namespace freebody
