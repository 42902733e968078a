# Most of a file's compile time goes on the same few libraries' headers, so each target compiles those once.

set(standard_headers algorithm array cmath cstdint functional limits map memory optional set span stdexcept string
                     string_view utility variant vector)

# precompile(TARGET [HEADER...]): the standard headers, and any others that are named.
function(precompile target)
  set(headers ${standard_headers} ${ARGN})
  list(TRANSFORM headers REPLACE "^(.+)$" "<\\1>")
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")  # or ccache could never reuse one
endif()
