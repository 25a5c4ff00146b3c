# What the client and the server share.
add_library(satchel_protocol STATIC)
satchel_add_folders(satchel_protocol support protocol)
target_link_libraries(satchel_protocol PUBLIC Qt6::Core Qt6::Sql)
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

find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
add_library(satchel_sync STATIC merge/diff.cpp)
satchel_add_folders(satchel_sync crypto engine merge remotes remotes/base remotes/files remotes/satchel service store
                    EXCEPT merge/diff.cpp)
target_include_directories(satchel_sync SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # dtl 1.20 has a member function that is never used, and that Clang 19 refuses to parse.
  set_source_files_properties(merge/diff.cpp PROPERTIES
    COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-unknown-warning-option;-Wno-delayed-template-parsing-in-cxx20"
    SKIP_PRECOMPILE_HEADERS ON)
endif()
target_link_libraries(satchel_sync PUBLIC satchel_protocol Qt6::Network PRIVATE PkgConfig::Sodium)
satchel_precompile(satchel_sync)
