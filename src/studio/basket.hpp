// The worksheet that a teacher is putting together, which is kept between visits.
#pragma once

#include <string>
#include <vector>

#include "quiz/worksheet.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

struct Basket {
    WorksheetPlan plan;
    std::vector<std::string> sources;  ///< for each page: its built-in id, or nothing
    std::string students;              ///< one on each line, for printed sheets
    bool ticking = false;              ///< a card in the gallery adds its scene, and does not open it
    bool read = false;                 ///< from storage
};

const Basket& basket_of(const Workspace& workspace);

/// And stores it, but for its password.
void change_basket(Workspace& workspace, const std::function<void(Basket&)>& change);

/// Adds a built-in scene, or takes it out again.
void tick_in_basket(Workspace& workspace, const std::string& id);

Actions worksheet_actions();
Panel worksheet_panel(const Workspace& workspace);

}  // namespace freebody
