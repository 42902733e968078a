freebody_layer(web USES studio)
set_source_files_properties(request_calls.cpp PROPERTIES COMPILE_DEFINITIONS
                            "FREEBODY_BUG_URL=\"${FREEBODY_BUG_URL}\";FREEBODY_VERSION=\"${PROJECT_VERSION}\"")

if(NOT EMSCRIPTEN)
  # Only the linter needs it.
  set_target_properties(freebody_web PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# engine.js and engine.wasm, which tools/page packs into freebody.html.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_executable(engine ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
target_link_libraries(engine PRIVATE freebody_web)
target_link_options(
  engine PRIVATE --no-entry -fwasm-exceptions -msimd128 -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=_add_argument,_make_call,_answer_size
  -sEXPORTED_RUNTIME_METHODS=GL --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js -Wl,--strip-all)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
# It is a CommonJS module, and the packer must know that from its name.
add_custom_command(TARGET engine POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy engine.js engine.cjs)
