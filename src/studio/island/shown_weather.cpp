#include "studio/island/shown_weather.hpp"

namespace freebody {

const Outlook* outlook_of(const Studio& /*studio*/) { return nullptr; }

}  // namespace freebody
