find_package(CLI11 REQUIRED)
amble_library(amble_app amble_lab amble_port amble_setup CLI11::CLI11)
