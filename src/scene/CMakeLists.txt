freebody_layer(scene USES physics)

# Every content/ID.freebody is built into the program as the scene ID, and so are the meshes of content/meshes.
set(content ${PROJECT_SOURCE_DIR}/content)
file(GLOB_RECURSE scenes CONFIGURE_DEPENDS RELATIVE ${content} ${content}/*.freebody)
list(REMOVE_ITEM scenes demo.freebody)
list(PREPEND scenes demo.freebody)
file(GLOB meshes CONFIGURE_DEPENDS RELATIVE ${content}/meshes ${content}/meshes/*.obj ${content}/meshes/*.mtl)

function(embed result folder)
  set(entries "")
  foreach(name ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} text)
    string(REGEX REPLACE "\\.freebody$" "" id ${name})
    string(APPEND entries "        {\"${id}\", R\"freebody(${text})freebody\"},\n")
  endforeach()
  set(${result} "${entries}" PARENT_SCOPE)
endfunction()

embed(built_in_files ${content} ${scenes})
embed(built_in_meshes ${content}/meshes ${meshes})
configure_file(file/built_in.cpp.in built_in.cpp @ONLY)
target_sources(freebody_scene PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
