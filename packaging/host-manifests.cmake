# Writes each browser family's host manifest. The package ships them as they are; `amble install`
# has them built in, and changes only the path.
set(identity_file ${PROJECT_SOURCE_DIR}/extension/identity.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${identity_file})
file(READ ${identity_file} identity)
string(JSON host_name GET "${identity}" hostName)
string(JSON chromium_id GET "${identity}" chromiumId)
string(JSON gecko_id GET "${identity}" geckoId)

function(amble_host_manifest family allowed_key allowed)
  set(manifest ${PROJECT_BINARY_DIR}/generated/${family}-host.json)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/host-manifest.json.in ${manifest} @ONLY
                 NO_SOURCE_PERMISSIONS)
  set(${family}_host_manifest ${manifest} PARENT_SCOPE)
endfunction()

amble_host_manifest(chromium allowed_origins chrome-extension://${chromium_id}/)
amble_host_manifest(firefox allowed_extensions ${gecko_id})
