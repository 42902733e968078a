add_subdirectory(drawing)

add_executable(freebody_bench exact_speed.cpp)
target_link_libraries(freebody_bench PRIVATE freebody_lab)

# Freebody's side of bench/speed. The other engines' is a project of its own, in peers/engines.
add_executable(peer_freebody peers/freebody.cpp)
target_include_directories(peer_freebody PRIVATE .)
target_link_libraries(peer_freebody PRIVATE freebody_lab)

add_executable(scene_speed scene_speed.cpp)
target_link_libraries(scene_speed PRIVATE freebody_lab)

add_executable(crowd_speed crowd_speed.cpp)
target_link_libraries(crowd_speed PRIVATE freebody_physics)

add_executable(window_speed window_speed.cpp)
target_link_libraries(window_speed PRIVATE freebody_studio freebody_headless)
foreach(call glDrawArrays glDrawArraysInstanced glDrawElements glDrawElementsInstanced)
  target_link_options(window_speed PRIVATE LINKER:--wrap=${call})
endforeach()

add_custom_target(benchmarks DEPENDS freebody peer_freebody scene_speed crowd_speed window_speed)
