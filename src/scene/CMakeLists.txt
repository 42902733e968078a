freebody_layer(scene USES physics)

if(NOT EMSCRIPTEN)
  find_package(ICU REQUIRED COMPONENTS uc)
  target_link_libraries(freebody_scene PRIVATE ICU::uc)
endif()

# Compiled from its header, since the page's build can take nothing else from the system.
file(CONFIGURE OUTPUT tinyobjloader.cpp CONTENT "#define TINYOBJLOADER_IMPLEMENTATION\n#include <tiny_obj_loader.h>\n")
add_library(tinyobjloader STATIC ${CMAKE_CURRENT_BINARY_DIR}/tinyobjloader.cpp)
target_compile_definitions(tinyobjloader PUBLIC TINYOBJLOADER_USE_DOUBLE)
target_compile_options(tinyobjloader PRIVATE -w)
target_link_libraries(freebody_scene PRIVATE tinyobjloader)

# Every content/ID.freebody is built into the program as the scene ID, and so are the meshes of content/meshes.
set(content ${PROJECT_SOURCE_DIR}/content)
file(GLOB_RECURSE scenes CONFIGURE_DEPENDS RELATIVE ${content} ${content}/*.freebody)
list(REMOVE_ITEM scenes demo.freebody)
list(PREPEND scenes demo.freebody)
file(GLOB_RECURSE meshes CONFIGURE_DEPENDS RELATIVE ${content}/meshes ${content}/meshes/*.obj ${content}/meshes/*.mtl)

function(embed result folder)
  set(entries "")
  foreach(name ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} text)
    string(REGEX REPLACE "\\.freebody$" "" id ${name})
    string(APPEND entries "        {\"${id}\", R\"freebody(${text})freebody\"sv},\n")
  endforeach()
  set(${result} "${entries}" PARENT_SCOPE)
endfunction()

embed(built_in_files ${content} ${scenes})
embed(built_in_meshes ${content}/meshes ${meshes})
configure_file(file/built_in.cpp.in built_in.cpp @ONLY)
target_sources(freebody_scene PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
