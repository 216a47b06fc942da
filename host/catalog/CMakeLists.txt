pkg_check_modules(catalog_libraries REQUIRED IMPORTED_TARGET icu-uc libidn2 liburiparser libxml-2.0)
find_library(CSV_LIBRARY csv REQUIRED)

amble_library(amble_base PkgConfig::catalog_libraries ${CSV_LIBRARY} nlohmann_json::nlohmann_json)
amble_embed(amble_catalog starter_csv.h kStarterCsv ${CMAKE_CURRENT_SOURCE_DIR}/starter.csv)
