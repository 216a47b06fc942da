amble_library(amble_base)
