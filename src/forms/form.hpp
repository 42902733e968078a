// Rows of fields for any key of the property table. They read and edit the scene's own values.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "scene/path.hpp"
#include "scene/properties.hpp"
#include "scene/setup.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// One object of the scene, or several that are edited as one.
struct Form {
    const Workspace& workspace;
    std::vector<Path> paths;
    std::vector<const Value*> values;                   ///< one for each path; null where the scene has none yet
    std::string prefix;                                 ///< of its fields' ids: `air.`
    std::function<void(Scene&, const Setup&)> prepare;  ///< if set, part of each edit, and done first
    std::function<void(Scene&, const Scene& before, const Setup&)> finish;  ///< likewise, and done last
};

Form form_for(const Workspace& workspace, std::vector<Path> paths, std::string prefix = "");

/// For a part of each of its objects.
Form form_within(const Form& form, const Path& steps);

Path joined(Path path, const Path& steps);

/// `position.x`.
std::string id_of(const Path& steps);

/// A field's id is the prefix and the key, then any part: `mass`, `position.x`, `friction.kinetic`, `ends.0.body`.
void add_rows(const Form& form, const Property& property, std::vector<Row>& rows);

/// What all its objects hold there, which may be null; none if they differ.
std::optional<Value> common_value(const Form& form, const Path& steps);

/// One edit, made to each of its objects. `change` gets the object's path.
using Change = std::function<void(Scene&, const Setup&, const Path& object, const std::string& text)>;
Setter setter_for(const Form& form, std::string_view label, Change change);

/// A button that erases a part. `what` is as in `this hole`.
Field remover(const Form& form, const Path& steps, const std::string& what);

/// The table's words, without their marks of code.
std::string plain_words(std::string_view text);

/// For an empty field, of a key whose default is no one value.
std::string default_in_words(const Property& property);

/// `none` leads the list, with an empty value, unless it is empty.
std::vector<Choice> body_choices(const Setup& setup, const std::string& none = "");

/// In a locked assignment, nothing can be changed.
void disable_if_locked(const Workspace& workspace, Panel& panel);

}  // namespace freebody
