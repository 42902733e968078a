#include "weather/sunlight.hpp"

#include "math/portable.hpp"

namespace freebody {

double sunlight_under(int clouds) { return portable::pow(0.25, clouds / 50.0); }

}  // namespace freebody
