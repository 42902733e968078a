// The parts of a scene that can be selected, named and placed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace freebody {

/// By its index among its sort, which is the same in the scene's list and in the model's.
struct Thing {
    enum class Sort : std::uint8_t { body, link, effector, group, scenery, contact };

    Sort sort = Sort::body;
    int index = 0;
    bool operator==(const Thing&) const = default;
};

inline constexpr std::array all_sorts{Thing::Sort::group,    Thing::Sort::body,    Thing::Sort::link,
                                      Thing::Sort::effector, Thing::Sort::scenery, Thing::Sort::contact};

constexpr std::size_t slot_of(Thing::Sort sort) { return static_cast<std::size_t>(sort); }

/// `body`, `link`…
std::string noun_of(Thing::Sort sort);

/// The scene's list of them: `bodies`, `links`…
std::string_view list_key_of(Thing::Sort sort);

}  // namespace freebody
