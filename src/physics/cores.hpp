// How much of the machine a crowd's steps may use. Neither setting changes a bit of any result.
#pragma once

namespace freebody {

/// For the whole process; at first, all its cores. While one simulation has the helpers, others work alone.
void set_solver_threads(int max);
int solver_threads();

/// Contacts that one instruction works on: 4 or 8. At first it is the most that the CPU can, and never more.
void set_solver_lanes(int max);
int solver_lanes();

}  // namespace freebody
