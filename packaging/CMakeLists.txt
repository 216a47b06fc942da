install(TARGETS amble RUNTIME DESTINATION bin)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/amble.1.gz)
add_custom_command(
  OUTPUT ${manual}
  COMMAND amble manual > amble.1
  COMMAND gzip --best --no-name --force amble.1
  DEPENDS amble
  COMMENT "Writing the man page"
  VERBATIM)
add_custom_target(manual ALL DEPENDS ${manual})
install(FILES ${manual} DESTINATION share/man/man1)

if(AMBLE_EXTENSION)
  include(extension.cmake)
  add_subdirectory(debian)
endif()
