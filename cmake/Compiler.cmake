set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
  # Depend mode spares each miss a run of the preprocessor, which is slow under Emscripten.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
                                  CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

# A fused multiply-add rounds differently, and a scene must give the same bits on every CPU.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

# Warnings are errors with the compilers that the project is checked on. A newer one's must not stop a user's build.
if((EMSCRIPTEN AND CMAKE_CXX_COMPILER_VERSION MATCHES "^14\\.")
   OR (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\."))
  add_compile_options(-Werror)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT EMSCRIPTEN)
  add_compile_options(-Wno-deprecated-declarations)  # the standard library's own, as Clang sees them
endif()

if(FREEBODY_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  # The layers that step a scene ask for more themselves.
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")
  # Header-only libraries are the system's, but its C library must not be found first.
  add_compile_options(-fwasm-exceptions -msimd128 "SHELL:-idirafter /usr/include")
endif()
