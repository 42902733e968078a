// The ways to every action: the menus, the Add menu, and a finder to type in. Each goes when it closes.
#pragma once

#include "desktop/action_set.hpp"

class QWidget;

namespace freebody {

void show_menus(const Shell& shell, const ActionSet& actions, QWidget* beneath);
void show_add_menu(const ActionSet& actions, QWidget* beneath);
void show_places(const ActionSet& actions, QWidget* beneath);
void show_finder(const ActionSet& actions, QWidget* window);

}  // namespace freebody
