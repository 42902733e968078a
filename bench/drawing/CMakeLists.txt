add_executable(drawing_bench frames.cpp yardstick.cpp)
target_include_directories(drawing_bench PRIVATE ..)
target_link_libraries(drawing_bench PRIVATE freebody_studio freebody_headless)
