// The four arrows, as keys and as buttons on the picture, for whatever is steered by holding them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "viewport/sketch.hpp"
#include "workspace/actions.hpp"

namespace freebody {

enum class ArrowKey : std::uint8_t { left, right, up, down };

inline constexpr std::array all_arrow_keys{ArrowKey::left, ArrowKey::right, ArrowKey::up, ArrowKey::down};

/// `left`.
std::string word_of(ArrowKey key);

/// In the x-y plane.
Vec3 direction_of(ArrowKey key);

struct Steering {
    bool (*offers)(const Workspace&, ArrowKey) = nullptr;
    bool (*holds)(const Workspace&, ArrowKey) = nullptr;  ///< null if a press is all that counts, and then it repeats
    void (*press)(Workspace&, ArrowKey) = nullptr;
    void (*release)(Workspace&, ArrowKey) = nullptr;  ///< it may come with no press before it
};

/// Their ids are as `pen_left`, for the stem `pen`. Each one's label and help end in its word.
Actions arrow_actions(const std::string& stem, const std::string& label, const std::string& help,
                      const std::string& menu, const Steering& steering);

/// At the bottom right of the scene, for the arrows that are offered.
void draw_arrow_pad(const Workspace& workspace, const Steering& steering, Sketch& sketch,
                    std::vector<Rectangle>& taken);

}  // namespace freebody
