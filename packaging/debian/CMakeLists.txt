# The package is an ordinary install into /usr, plus the files by which Debian's browsers find it.
function(amble_debian_file source destination)
  cmake_path(GET destination PARENT_PATH folder)
  cmake_path(GET destination FILENAME name)
  install(FILES ${source} DESTINATION ${folder} RENAME ${name} COMPONENT debian EXCLUDE_FROM_ALL)
endfunction()

function(amble_debian_link target destination)
  string(MAKE_C_IDENTIFIER ${destination} name)
  file(CREATE_LINK ${target} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
  amble_debian_file(${CMAKE_CURRENT_BINARY_DIR}/${name} ${destination})
endfunction()

# A real file in /etc would count as configuration, and stay behind when the package is removed.
function(amble_debian_setting source under_etc)
  cmake_path(GET source FILENAME name)
  amble_debian_file(${source} share/amble-extension/${name})
  amble_debian_link(/usr/share/amble-extension/${name} /etc/${under_etc})
endfunction()

set(firefox_application {ec8030f7-c20a-464f-9b0e-13a3a9e97384})
amble_debian_link(../../amble-extension/chromium share/chromium/extensions/amble)
amble_debian_link(../../../amble-extension/amble-firefox.zip
                  share/mozilla/extensions/${firefox_application}/${gecko_id}.xpi)

amble_debian_file(${firefox_host_manifest} lib/mozilla/native-messaging-hosts/${host_name}.json)
amble_debian_setting(${chromium_host_manifest} chromium/native-messaging-hosts/${host_name}.json)
amble_debian_setting(${CMAKE_CURRENT_SOURCE_DIR}/firefox-esr.js firefox-esr/amble.js)

set(CPACK_PACKAGE_CONTACT "The Amble authors <maintainers@amble.invalid>")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
execute_process(COMMAND gzip --best --no-name --force ${CMAKE_CURRENT_BINARY_DIR}/changelog)
amble_debian_file(${CMAKE_CURRENT_BINARY_DIR}/changelog.gz share/doc/amble/changelog.gz)
amble_debian_file(${PROJECT_SOURCE_DIR}/LICENSE share/doc/amble/copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} amble ALL / ${PROJECT_BINARY_DIR} amble debian /)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/permissions.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "wander the web, with a strategy that learns what you like")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Press Next until a page is worth your time, then Approve. Amble learns which
sites to try first, and keeps what it learns on this computer.

This package holds the program, and the extension for Chromium and Firefox ESR.
Restart the browser after installing it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "firefox-esr | chromium")
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
