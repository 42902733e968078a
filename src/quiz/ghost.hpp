// The motion that a student's answer describes, to play beside the true one.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "quiz/answer_key.hpp"

namespace freebody {

struct Ghost {
    double duration = 0;  ///< s
    std::vector<int> bodies;
    std::vector<std::vector<Pose>> poses;  ///< for each of them, at even times
};

/// None where the answer does not say how anything moves.
std::optional<Ghost> ghost_for(const Paper& paper, const Question& question, const AnswerKey& key,
                               std::string_view answer);

/// Of its nth body. After its end it stays there.
Pose ghost_pose(const Ghost& ghost, std::size_t n, double time);

}  // namespace freebody
