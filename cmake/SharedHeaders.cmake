# Most of a file's compile time goes on the same few headers. There are two ways to read them less often.

set(standard_headers algorithm array cmath cstdint functional limits map memory optional set span stdexcept string
                     string_view utility variant vector)

# Unlike batches of a fixed size, a new file never changes which other files must keep their private names apart.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/.*\\.cpp$")
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)  # g++ takes each included source for a header
  endif()
endfunction()

function(precompile target)
  set(headers ${standard_headers} ${ARGN})
  list(TRANSFORM headers REPLACE "^(.+)$" "<\\1>")
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

# share_headers(TARGET [HEADER...]): compiles each folder as one or, with FREEBODY_UNITY off, each file alone after
# precompiling the standard headers and any others that are named.
function(share_headers target)
  if(FREEBODY_UNITY)
    compile_by_folder(${target})
  else()
    precompile(${target} ${ARGN})
  endif()
endfunction()

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")  # or ccache could never reuse one
endif()
