# cmake -DFOLDER=src -P CheckNames.cmake
# Fails if two headers define a type of the same name in the same namespace.
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE files ${FOLDER}/*.hpp)
foreach(file ${files})
  file(STRINGS ${file} lines REGEX "^(namespace|inline namespace|struct|class|enum class) [^;]*{" ENCODING UTF-8)
  foreach(line ${lines})
    if(line MATCHES "^(inline )?namespace (.*) {")
      set(space ${CMAKE_MATCH_2})
    elseif(line MATCHES "^(struct|class|enum class) ([A-Za-z0-9]+)[ {]")
      string(MAKE_C_IDENTIFIER "${space}::${CMAKE_MATCH_2}" type)
      if(DEFINED home_of_${type})
        message(SEND_ERROR "${CMAKE_MATCH_2} is defined in both ${home_of_${type}} and ${file}")
      endif()
      set(home_of_${type} ${file})
    endif()
  endforeach()
endforeach()
