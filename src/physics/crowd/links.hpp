// Rigid links in a crowd, solved together in double precision between the contacts' passes. Each substep aims the
// bodies at places where their links hold, and the step ends by taking away the speeds that would open them: this is
// RATTLE (Andersen, J. Comput. Phys. 52, 1983), with the links' curvature in place of its iteration.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Before a step's slots are loaded: lists the rows that are awake, and the bodies that they involve.
void find_linked(const Rig& rig, Crowd& crowd, Scratch& scratch);

/// Once the substeps are chosen.
void choose_sweeps(double substep, Crowd& crowd, Scratch& scratch);

/// Before a substep's contacts: gives the bodies the velocities that keep their links through it.
void hold_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch);

/// Between those and the move: solves the same rows again. A light wheel that moved as its contact alone says would
/// stretch its hinge, and the mending of that would make a cart hop. Returns whether that jolted a body with contacts.
bool keep_links(double substep, Crowd& crowd, Scratch& scratch);

/// Then notes the rows' forces, and their work.
void book_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch);

/// At a substep's end: turns the linked bodies, and finds the rows where they now are.
void follow_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch);

/// After the last: takes away the speeds with which the rows would open.
void relax_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch);

}  // namespace freebody::crowd
