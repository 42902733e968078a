// The names of one scene, and what they stand for.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "scene/formula/term.hpp"
#include "scene/formula/tokens.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct ParameterMeaning {
    std::string name;
    std::optional<Term> term;  ///< none until it is worked out, and for ever if it is faulty
};

/// What a scene does with a parameter, which tells what a number with no unit means.
struct ParameterUse {
    bool as_degrees = false;
    bool as_radians = false;            ///< inside sin, cos or tan
    std::optional<Dimension> alone_as;  ///< the dimension of the first key whose whole value it is
    bool alone_as_several = false;
};

struct Vocabulary {
    std::vector<ParameterMeaning> parameters;
    std::vector<ParameterUse> uses;  ///< one for each parameter
    std::unordered_map<std::string, int> parameter_index;
    std::optional<double> gravity;    ///< m/s², the formulas' `g`; none as for a parameter
    std::vector<std::string> hidden;  ///< parameters, and `g`, that an assignment lets no formula name

    Names names;

    std::unordered_map<std::string, EntityId> entities;  ///< by folded name
    std::vector<bool> body_lacks_mass;                   ///< it has a motion, and states no mass
    std::vector<std::string_view> link_types;            ///< the word of each, from the property table
    std::vector<std::string_view> effector_types;
    std::vector<int> pipe_sections;  ///< for each effector; 0 if it is no pipe
    bool has_weather = false;
    bool suggests = true;  ///< off once a large scene has many problems, since each suggestion reads every name
};

std::optional<int> find_parameter(const Vocabulary& words, std::string_view name);
std::optional<EntityId> find_entity(const Vocabulary& words, std::string_view name);

// These throw BadInput with the nearest right name.
int parameter_called(const Vocabulary& words, std::string_view name);
int body_called(const Vocabulary& words, std::string_view name);

/// Throws BadInput if it is one of `hidden`.
void refuse_if_hidden(const Vocabulary& words, std::string_view name);

std::vector<std::string> parameter_names(const Vocabulary& words);

/// `did_you_mean` among several lists.
std::string suggestion(const Vocabulary& words, std::string_view word,
                       std::initializer_list<std::span<const std::string>> lists);

std::vector<Token> tokenize(const Vocabulary& words, std::string_view text);

/// The words that a reading can start with, besides names.
const std::vector<std::string>& top_level_words();

/// The causes of forces that no name may take.
const std::vector<std::string>& cause_words();

/// Throws BadInput if the words spell no reading.
Reading reading_called(const Vocabulary& words, std::span<const Word> path);

}  // namespace freebody
