# A project of its own, which only bench/speed builds: nothing else may depend on these engines.
cmake_minimum_required(VERSION 3.20)
project(peers CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(PEERS_ENV "" CACHE PATH "conda-forge environment that holds Jolt and MuJoCo")

function(add_peer name source)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -Wall -Wextra)
  target_include_directories(${name} PRIVATE ../..)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(BULLET64 REQUIRED IMPORTED_TARGET bullet-float64)
pkg_check_modules(ODE REQUIRED IMPORTED_TARGET ode)
add_peer(peer_bullet bullet.cpp PkgConfig::BULLET)
add_peer(peer_bullet64 bullet.cpp PkgConfig::BULLET64)
add_peer(peer_ode ode.cpp PkgConfig::ODE)

# Jolt's exported definitions depend on the configuration and must match the
# library's, which is "Distribution" (no profiler, no debug renderer).
find_package(Jolt REQUIRED CONFIG HINTS ${PEERS_ENV})
add_peer(peer_jolt jolt.cpp Jolt::Jolt)

# MuJoCo's own CMake package asks for OpenGL, which is not needed here.
find_library(MUJOCO_LIBRARY mujoco HINTS ${PEERS_ENV}/lib REQUIRED)
add_peer(peer_mujoco mujoco.cpp ${MUJOCO_LIBRARY})
target_include_directories(peer_mujoco SYSTEM PRIVATE ${PEERS_ENV}/include)

# Both need the environment's C++ runtime, which is newer than the system's.
target_link_directories(peer_jolt PRIVATE ${PEERS_ENV}/lib)
target_link_directories(peer_mujoco PRIVATE ${PEERS_ENV}/lib)
