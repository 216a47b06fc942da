amble_library(amble_catalog amble_store)
amble_embed(amble_app kept_parameters.h kKeptParametersJson
            ${PROJECT_SOURCE_DIR}/schema/kept-parameters.json)
