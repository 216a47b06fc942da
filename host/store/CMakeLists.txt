find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
amble_library(amble_base amble_circle amble_learning amble_platform amble_trust SQLiteCpp SQLite::SQLite3)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/schema/store/*.sql)
amble_embed(amble_store migrations.h kMigrations ${migrations})
