find_package(CLI11 REQUIRED)
amble_library(amble_app amble_lab amble_port CLI11::CLI11)
