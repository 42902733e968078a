// An .obj states neither which way is up nor its unit.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace freebody {

struct Obj;

struct MeshConvention {
    static constexpr std::array<std::string_view, 5> unit_words{"m", "cm", "mm", "in", "ft"};
    static constexpr std::array<double, 5> unit_meters{1, 0.01, 0.001, 0.0254, 0.3048};

    bool z_up = false;
    std::size_t unit = 0;  ///< an index of those
    bool operator==(const MeshConvention&) const = default;
};

/// From what its exporter wrote at the top of `text`, from the side that it stands on, and from its size.
MeshConvention likely_convention(const Obj& obj, std::string_view text);

}  // namespace freebody
