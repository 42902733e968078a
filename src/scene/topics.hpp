// The topics of AP Physics 1, and those that AP Physics C: Mechanics adds.
#pragma once

#include <span>
#include <string_view>

namespace freebody {

struct Topic {
    std::string_view id;  ///< `3.5`, or `C 2.9`
    std::string_view title;
    std::string_view words;  ///< others by which a teacher may look for it

    int unit() const { return id[id.find('.') - 1] - '0'; }
};

std::span<const Topic> course_topics();

/// Null if there is none.
const Topic* find_topic(std::string_view id);

}  // namespace freebody
