#include "editor/assemblies.hpp"

namespace freebody {
namespace {

// A rope slides freely over a cylinder that cannot turn, so a passive one is an ideal pulley.
constexpr Assembly assemblies[] = {
    {"pendulum", "Pendulum", "Add a point mass on a string", R"json({"freebody": 2,
  "parameters": {"L": {"value": "1 m", "min": "0.1 m", "max": "1.9 m"},
                 "theta": {"value": "20 deg", "min": "1 deg", "max": "90 deg"}},
  "groups": [{"name": "pendulum"}],
  "bodies": [{"name": "bob", "shape": "sphere", "radius": 0.05, "mass": 0.5, "rotates": false, "parent": "pendulum",
              "position": ["L*sin(theta)", "max(2 m, L + 0.1 m) - L*cos(theta)", 0]}],
  "links": [{"name": "string", "type": "rope", "ends": [[0, "max(2 m, L + 0.1 m)", 0], "bob"], "parent": "pendulum"}]})json"},

    {"pulley", "Pulley with two masses", "Add an Atwood machine", R"json({"freebody": 2,
  "groups": [{"name": "Atwood machine"}],
  "bodies": [{"name": "left", "shape": "box", "size": [0.14, 0.14, 0.14], "mass": 1, "rotates": false,
              "position": [-0.12, 0.8, 0], "parent": "Atwood machine"},
             {"name": "right", "shape": "box", "size": [0.14, 0.14, 0.14], "mass": 1.2, "rotates": false,
              "position": [0.12, 0.8, 0], "parent": "Atwood machine"},
             {"name": "pulley", "shape": "cylinder", "radius": 0.12, "length": 0.05, "active": false, "restitution": 0,
              "position": [0, 1.9, 0], "parent": "Atwood machine"}],
  "links": [{"name": "rope", "type": "rope", "ends": ["left", "right"], "over": ["pulley"],
             "parent": "Atwood machine"}]})json"},

    {"block_on_ramp", "Block on a ramp", "Add a rough block that cannot tip, on a slope", R"json({"freebody": 2,
  "parameters": {"theta": {"value": "30 deg", "min": "1 deg", "max": "80 deg"}},
  "groups": [{"name": "incline"}],
  "bodies": [{"name": "block", "shape": "box", "size": [0.24, 0.16, 0.16], "mass": 1, "rotates": false, "friction": 0.2,
              "on": {"body": "ramp", "at": [-0.7, 0]}, "parent": "incline"},
             {"name": "ramp", "shape": "ramp", "angle": "theta", "length": 2, "width": 0.5, "active": false,
              "restitution": 0, "own_spot": [-1, -1], "parent": "incline"}]})json"},

    {"ball_on_ramp", "Ball on a ramp", "Add a ball that rolls down a slope", R"json({"freebody": 2,
  "parameters": {"theta": {"value": "20 deg", "min": "1 deg", "max": "60 deg"}},
  "groups": [{"name": "rolling"}],
  "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.08, "mass": 1, "friction": 1,
              "on": {"body": "ramp", "at": [-0.8, 0]}, "parent": "rolling"},
             {"name": "ramp", "shape": "ramp", "angle": "theta", "length": 2, "width": 0.5, "active": false,
              "restitution": 0, "own_spot": [-1, -1], "parent": "rolling"}]})json"},

    // The pulley's centre is in the slope's plane and its radius is half the block's height, so the rope runs parallel.
    {"ramp_and_pulley", "Ramp, pulley and mass", "Add a block on a slope, tied over a pulley to a hanging mass",
     R"json({"freebody": 2,
  "parameters": {"theta": {"value": "30 deg", "min": "1 deg", "max": "80 deg"}},
  "groups": [{"name": "ramp and pulley"}],
  "bodies": [{"name": "block", "shape": "box", "size": [0.24, 0.16, 0.16], "mass": 1, "rotates": false, "friction": 0.2,
              "on": {"body": "ramp", "at": [0.5, 0]}, "parent": "ramp and pulley"},
             {"name": "hanger", "shape": "box", "size": [0.13, 0.13, 0.13], "mass": 1, "rotates": false,
              "parent": "pulley", "edge": "left", "position": [0, -0.5, 0]},
             {"name": "pulley", "shape": "cylinder", "radius": 0.08, "length": 0.05, "active": false, "restitution": 0,
              "parent": "ramp", "edge": "left", "position": [-0.14, 0, 0]},
             {"name": "ramp", "shape": "ramp", "angle": "theta", "length": 2, "width": 0.5, "active": false,
              "restitution": 0, "own_spot": [-1, -1], "parent": "table", "spot": [-1, 1]},
             {"name": "table", "shape": "box", "size": [2.4, 0.6, 0.6], "active": false, "restitution": 0,
              "own_spot": [-1, -1], "parent": "ramp and pulley"}],
  "links": [{"name": "rope", "type": "rope", "ends": ["block", "hanger"], "over": ["pulley"],
             "parent": "ramp and pulley"}]})json"},

    {"table_and_pulley", "Table, pulley and mass", "Add a block on a table, tied over a pulley to a hanging mass",
     R"json({"freebody": 2,
  "groups": [{"name": "table and pulley"}],
  "bodies": [{"name": "block", "shape": "box", "size": [0.24, 0.16, 0.16], "mass": 1, "rotates": false, "friction": 0.2,
              "on": {"body": "table", "at": [-0.9, 0]}, "parent": "table and pulley"},
             {"name": "hanger", "shape": "box", "size": [0.13, 0.13, 0.13], "mass": 0.5, "rotates": false,
              "parent": "pulley", "edge": "right", "position": [0, -0.3, 0]},
             {"name": "pulley", "shape": "cylinder", "radius": 0.08, "length": 0.05, "active": false, "restitution": 0,
              "parent": "table", "edge": "right", "position": [0.14, 0, 0]},
             {"name": "table", "shape": "box", "size": [2.4, 2, 0.6], "active": false, "restitution": 0,
              "own_spot": [-1, -1], "parent": "table and pulley"}],
  "links": [{"name": "rope", "type": "rope", "ends": ["block", "hanger"], "over": ["pulley"],
             "parent": "table and pulley"}]})json"},

    // A tyre does not slide along its road, so the road turns with the car and their friction is static.
    {"bank", "Banked bend", "Add a car on a circular road that slopes inwards, with friction as of rolling tyres",
     R"json({"freebody": 2,
  "parameters": {"R": {"value": "50 m", "min": "5 m", "max": "200 m"},
                 "theta": {"value": "15 deg", "min": "1 deg", "max": "60 deg"},
                 "v": {"value": "12 m/s", "min": "0 m/s", "max": "40 m/s"}},
  "groups": [{"name": "bend"}],
  "bodies": [{"name": "car", "shape": "point", "mass": 1000, "position": ["R", "0.3*R*tan(theta)", 0],
              "velocity": [0, 0, "-v"], "parent": "bend"},
             {"name": "road", "shape": "lathe", "start": ["0.7*R", 0], "angle": "theta", "restitution": 0,
              "path": [{"line": "0.6*R/cos(theta)"}], "motion": {"spin": "v/R", "axis": [0, 1, 0]}, "parent": "bend"}]})json"},

    {"ladder", "Ladder", "Add a ladder that leans on a smooth wall, over a rough floor", R"json({"freebody": 2,
  "parameters": {"L": {"value": "4 m", "min": "1 m", "max": "10 m"},
                 "theta": {"value": "60 deg", "min": "5 deg", "max": "85 deg"}},
  "groups": [{"name": "leaning"}],
  "bodies": [{"name": "ladder", "shape": "stick", "length": "L", "mass": 10, "friction": 0.5, "own_spot": [1, 0],
              "position": ["L*cos(theta)", 0.1, 0], "rotation": [0, 0, "-theta"], "parent": "leaning"},
             {"name": "wall", "shape": "box", "size": [0.2, "L + 0.1 m", 1], "active": false, "friction": 0,
              "restitution": 0, "position": [-0.1, "L/2 + 0.05 m", 0], "parent": "leaning"},
             {"name": "floor", "shape": "box", "size": ["1.5*L", 0.1, 1], "active": false, "restitution": 0,
              "position": ["0.75*L", 0.05, 0], "parent": "leaning"}]})json"},

    {"spring_and_mass", "Spring and mass", "Add a mass that hangs from a spring", R"json({"freebody": 2,
  "groups": [{"name": "oscillator"}],
  "bodies": [{"name": "load", "shape": "box", "size": [0.14, 0.14, 0.14], "mass": 0.5, "rotates": false,
              "position": [0, 0.9, 0], "parent": "oscillator"}],
  "links": [{"name": "spring", "type": "spring", "ends": [[0, 1.5, 0], "load"], "stiffness": 20, "length": 0.5,
             "parent": "oscillator"}]})json",
     false},

    {"cart", "Cart on a rail", "Add a cart that glides along a line", R"json({"freebody": 2,
  "groups": [{"name": "cart and rail"}],
  "bodies": [{"name": "cart", "shape": "box", "size": [0.3, 0.14, 0.14], "mass": 0.5, "velocity": [0.4, 0, 0],
              "restitution": 1, "mesh": "cart", "position": [0, 0.08, 0], "parent": "cart and rail"}],
  "links": [{"name": "rail", "type": "rail", "body": "cart", "direction": [1, 0, 0], "parent": "cart and rail"}]})json"},
};

}  // namespace

std::span<const Assembly> all_assemblies() { return assemblies; }

}  // namespace freebody
