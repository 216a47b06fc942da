find_package(spdlog REQUIRED)
amble_library(amble_app spdlog::spdlog)
