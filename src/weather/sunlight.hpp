// How clouds dim the day.
#pragma once

namespace freebody {

/// Each cloud takes the same share of what is left, and fifty leave a quarter.
double sunlight_under(int clouds);

}  // namespace freebody
