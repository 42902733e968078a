// A date with a time of day, as a logger stamps each row.
#pragma once

#include <optional>
#include <string_view>

namespace freebody {

/// Days since 1970. `3/4/2026` can be read in two ways, and `2026-03-04` gives the same in both.
struct CalendarDay {
    std::optional<int> month_first;
    std::optional<int> day_first;
};

struct Timestamp {
    CalendarDay day;
    double seconds = 0;  ///< since that day began, less its zone's offset
};

/// `2026-03-04 09:41:07.12`, `2026-03-04T09:41:07+01:00`, `3/4/2026 9:41 AM`, `04.03.2026 09:41:07,12`.
std::optional<Timestamp> timestamp_in(std::string_view text);

}  // namespace freebody
