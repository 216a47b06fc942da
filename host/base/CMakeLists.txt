pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
amble_library(fmt::fmt nlohmann_json::nlohmann_json PkgConfig::sodium)
set_source_files_properties(version.cc PROPERTIES COMPILE_DEFINITIONS AMBLE_VERSION="${PROJECT_VERSION}")
