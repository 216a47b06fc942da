amble_library(fmt::fmt)
