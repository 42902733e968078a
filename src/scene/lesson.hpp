// What makes a scene a lab: a question, the controls to explore it with, and the theory that it is held to.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "math/vec.hpp"
#include "scene/assignment.hpp"
#include "scene/question.hpp"

namespace freebody {

/// The box that the view holds, whatever the picture's shape.
struct LessonStage {
    Vec3 from;         ///< m, one corner
    Vec3 to;           ///< m, the opposite one; never the same
    double yaw = 0;    ///< rad
    double pitch = 0;  ///< rad
};

struct Lesson {
    struct Slider {
        std::size_t parameter = 0;  ///< in Setup::parameters; it has a least and a greatest value
        std::string label;
    };

    /// What theory says that a measure comes to.
    struct Claim {
        static constexpr double zero = 1e-9;  ///< SI: a smaller difference is rounding

        std::size_t measure = 0;  ///< in Setup::measures
        std::string label;
        std::string shown;  ///< the formula as a book would print it
        double value = 0;   ///< SI, with the parameters as they are
        double within = 0;  ///< as a share of the value
    };

    /// A parameter whose value is drawn for each student.
    struct DrawnGiven {
        Unknown range;
        std::string label;
        double step = 0;  ///< between its values, in its unit
        bool shown = true;
    };

    struct ForTeacher {
        std::string aim;
        std::string mistake;
        double minutes = 0;
    };

    int unit = 0;  ///< of the course, from 1; 0 for none
    double order = 0;
    double picture = 0;  ///< s: the instant that its thumbnail shows
    std::optional<LessonStage> stage;
    std::vector<Slider> sliders;
    std::string question;
    std::string derivation;
    std::string approximation;
    std::vector<Claim> claims;  ///< none in an assignment, whose answers they would give away
    std::vector<std::string> topics;
    std::vector<DrawnGiven> givens;
    std::vector<Question> questions;
    ForTeacher teacher;
};

inline constexpr int course_units = 8;

/// `Kinematics` for 1, up to `Fluids` for 8; empty for any other.
std::string_view unit_title(int unit);

/// Whether a measured value bears the claim out.
bool agrees(const Lesson::Claim& claim, double measured);

}  // namespace freebody
