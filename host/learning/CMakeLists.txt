amble_library()
