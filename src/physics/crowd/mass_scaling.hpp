// Sweeps pass a heavy body's weight through a light one too slowly, so it would be crushed or shot out. A light body
// that is caught between a heavy one and something fixed can hardly move, and its inertia hardly matters: so it is
// given more, though no more weight. This is the mass scaling of explicit finite elements (Belytschko, Liu and Moran,
// "Nonlinear Finite Elements for Continua and Structures", 2000), applied only along such struts.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// After the narrow phase: lists the bodies in struts, in `scratch.burdens`. Returns the greatest ratio of masses in
/// them.
double find_struts(const Crowd& crowd, Scratch& scratch);

/// Once the stiffness is chosen: sets each body's `mass_scale`.
void scale_masses(const Scratch& scratch, Crowd& crowd);

}  // namespace freebody::crowd
