amble_library(amble_port)
amble_embed(amble_setup host_manifests.h kHostManifests ${chromium_host_manifest}
            ${firefox_host_manifest})
