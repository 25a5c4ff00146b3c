# What the client and the server share.
add_library(satchel_protocol STATIC)
satchel_add_folders(satchel_protocol support protocol)
find_package(simdjson REQUIRED)
target_link_libraries(satchel_protocol PUBLIC Qt6::Core Qt6::Sql PRIVATE simdjson::simdjson)
set_source_files_properties(support/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS SATCHEL_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)
satchel_precompile(satchel_protocol)

pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)

if(SATCHEL_BUILD_SERVER)
  add_subdirectory(server)
endif()
if(NOT SATCHEL_BUILD_CLIENT)
  return()
endif()

# It links nothing, so that it cannot come to need Qt.
add_library(satchel_merge STATIC)
satchel_add_folders(satchel_merge diff merge)
set_target_properties(satchel_merge PROPERTIES AUTOMOC OFF)

pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
add_library(satchel_sync STATIC)
satchel_add_folders(satchel_sync crypto engine remotes remotes/base remotes/files remotes/folder remotes/s3 remotes/satchel
  remotes/webdav service store)
target_link_libraries(satchel_sync PUBLIC satchel_merge satchel_protocol Qt6::Network PRIVATE PkgConfig::Sodium PkgConfig::Zstd)
satchel_precompile(satchel_sync)
