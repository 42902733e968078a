freebody_layer(physics USES math)
target_compile_options(freebody_physics PRIVATE $<$<CONFIG:Release>:-O3>)

if(FREEBODY_TESTS AND NOT EMSCRIPTEN)
  target_compile_options(freebody_physics PRIVATE -UNDEBUG)  # the solvers' invariants are asserted under test
endif()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(freebody_physics PRIVATE Threads::Threads)
endif()

# Compiled alone, as the wider kernels are, so that both widths see the same code.
set_source_files_properties(crowd/kernels_4.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Only this file may use wider instructions, and it runs only on a CPU that has them.
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(crowd/kernels_8.cpp PROPERTIES COMPILE_OPTIONS "-mavx2" SKIP_PRECOMPILE_HEADERS ON)
  target_compile_definitions(freebody_physics PRIVATE FREEBODY_X86_LANES)
endif()
