// Rigid links in a crowd. They are few, so they are solved together, in double precision, between the contacts' passes.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Before a step's slots are loaded: lists the bodies that the links' rows involve.
void find_linked(const Rig& rig, Crowd& crowd, Scratch& scratch);

/// Before a substep's contacts: gives them the velocities that keep their links through it.
void hold_links(double substep, Crowd& crowd, Scratch& scratch);

/// Between those and the move: solves the same rows again. A light wheel that moved as its contact alone says would
/// stretch its hinge, and the mending of that would make a cart hop.
void keep_links(double substep, Crowd& crowd, Scratch& scratch);

/// After the move: finds the rows where the bodies now are, and takes away the speed with which those would open.
void relax_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch);

}  // namespace freebody::crowd
