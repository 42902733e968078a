// Making a question in the editor.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "scene/scene.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// The fields as they were typed, by their ids.
using QuestionForm = std::map<std::string, std::string>;

struct QuestionMaker {
    bool open = false;
    QuestionForm form;
};

/// Empty if nothing was typed there.
std::string typed_in(const QuestionForm& form, const std::string& id);

inline constexpr int max_form_options = 5;

/// With the form's question after any others. Throws BadInput, also if some student's numbers would have no answer.
Scene with_question(Scene scene, const QuestionForm& form);

/// Ticking a parameter with no range gives it one. Throws BadInput.
void set_given(Scene& scene, const std::string& parameter, bool drawn);

Actions question_actions();
Panel question_maker_panel(const Workspace& workspace);

}  // namespace freebody
