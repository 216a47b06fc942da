find_package(PkgConfig REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)

# Makes the library amble_<folder> from every source in the calling folder.
function(amble_library)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
  add_library(amble_${folder} STATIC ${sources})
  target_include_directories(amble_${folder} PUBLIC ${PROJECT_SOURCE_DIR}/host)
  target_link_libraries(amble_${folder} PUBLIC ${ARGN})
endfunction()

# Writes `header`, which holds the given files as `constexpr std::array<std::string_view> name`.
function(amble_embed target header name)
  set(texts "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    string(APPEND texts "    std::string_view(R\"amble(${text})amble\", ")
    string(LENGTH "${text}" length)
    string(APPEND texts "${length}),\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${header} @ONLY CONTENT
       "#pragma once\n#include <array>\n#include <string_view>\n\ninline constexpr std::array ${name}{\n@texts@};\n")
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM folders REPLACE /CMakeLists.txt$ "")
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()

add_executable(amble main.cc)
target_link_libraries(amble amble_cli)
