cmake_minimum_required(VERSION 3.25)

# The one version number: the program, the extension and the packages all take it from here.
project(amble VERSION 1.0.0 LANGUAGES C CXX)

option(AMBLE_EXTENSION "Build the extension, with Node.js and npm" ON)
option(AMBLE_TESTS "Build the unit tests" OFF)
option(AMBLE_FUZZ "Build the libFuzzer targets, with Clang" OFF)

# Compiling the JSON and test headers once for each folder is most of what keeps a full build short.
option(CMAKE_UNITY_BUILD "Compile each folder's sources as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

if(AMBLE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(packaging/host-manifests.cmake)
add_subdirectory(host)
add_subdirectory(packaging)

if(AMBLE_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
endif()

if(AMBLE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
