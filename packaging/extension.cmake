set(extension ${PROJECT_SOURCE_DIR}/extension)
# The last file that the extension's build writes.
set(firefox_zip ${extension}/dist/amble-firefox.zip)

file(GLOB inputs CONFIGURE_DEPENDS ${extension}/*.json)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${extension}/build/* ${extension}/icons/*
     ${extension}/locales/* ${PROJECT_SOURCE_DIR}/schema/*.json)
# Folder by folder, because the build's own output appears in src/generated.
file(GLOB parts ${extension}/src/*)
list(REMOVE_ITEM parts ${extension}/src/generated)
list(TRANSFORM parts APPEND /*)
file(GLOB_RECURSE code CONFIGURE_DEPENDS ${parts})

add_custom_command(
  OUTPUT ${firefox_zip}
  COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/build-extension.cmake
  DEPENDS ${inputs} ${sources} ${code} ${PROJECT_SOURCE_DIR}/CMakeLists.txt
  WORKING_DIRECTORY ${extension}
  COMMENT "Building the extension"
  VERBATIM)
add_custom_target(extension ALL DEPENDS ${firefox_zip})

install(CODE "
  if(NOT EXISTS [[${firefox_zip}]])
    message(FATAL_ERROR \"The extension was not built. Build again once npm can fetch its packages.\")
  endif()")
# Not share/amble: under the prefix ~/.local, that is the user's data folder.
install(DIRECTORY ${extension}/dist/chromium DESTINATION share/amble-extension)
install(FILES ${firefox_zip} DESTINATION share/amble-extension)
