// What the files that make the fields' widgets share.
#pragma once

#include <string>

#include "desktop/field_view.hpp"

namespace freebody {

/// A Qt widget that is also the view of a field.
template <typename Widget>
class Shown : public Widget, public FieldView {
public:
    Shown(const Shell& shell, const std::string& panel) : Widget(nullptr), FieldView(shell, panel, this) {}
};

FieldView* make_entry_view(const Shell& shell, const std::string& panel);
FieldView* make_paragraph_view(const Shell& shell, const std::string& panel);
FieldView* make_table_view(const Shell& shell, const std::string& panel);
FieldView* make_card_view(const Shell& shell, const std::string& panel);

}  // namespace freebody
