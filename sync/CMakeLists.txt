# What the client and the server share.
add_library(satchel_protocol STATIC
  support/command_line.cpp
  support/database.cpp
  support/durable_files.cpp
  support/environment.cpp
  support/json.cpp
  support/sqlite_database.cpp
  protocol/envelope.cpp
  protocol/http.cpp
  protocol/messages.cpp)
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
add_library(satchel_sync STATIC
  crypto/key_files.cpp
  crypto/key_ring.cpp
  crypto/library_key.cpp
  engine/backoff.cpp
  engine/key_settlement.cpp
  engine/round.cpp
  engine/settlement.cpp
  engine/transfers.cpp
  merge/added_lines.cpp
  merge/conflict_markers.cpp
  merge/diff.cpp
  merge/field_merge.cpp
  merge/markdown_lines.cpp
  merge/side_changes.cpp
  merge/text_diff.cpp
  merge/text_merge.cpp
  merge/word_breaks.cpp
  merge/word_merge.cpp
  remotes/files/batch.cpp
  remotes/files/chores.cpp
  remotes/files/chunk_files.cpp
  remotes/files/file_context.cpp
  remotes/files/file_entrance.cpp
  remotes/files/file_feed.cpp
  remotes/files/file_names.cpp
  remotes/files/file_remote.cpp
  remotes/files/file_survey.cpp
  remotes/files/folder_storage.cpp
  remotes/files/library_folder.cpp
  remotes/files/multistatus.cpp
  remotes/files/nextcloud.cpp
  remotes/files/upkeep.cpp
  remotes/files/webdav_storage.cpp
  remotes/http_replies.cpp
  remotes/network_transport.cpp
  remotes/remotes.cpp
  remotes/satchel_entrance.cpp
  remotes/satchel_remote.cpp
  remotes/satchel_replies.cpp
  remotes/sealed_envelopes.cpp
  service/courier.cpp
  service/feed_watcher.cpp
  service/file_lock.cpp
  service/file_signal.cpp
  service/leadership.cpp
  service/sync_service.cpp
  service/sync_status.cpp
  service/sync_worker.cpp
  store/ancestry.cpp
  store/blob_files.cpp
  store/blobs.cpp
  store/document.cpp
  store/encryption.cpp
  store/history.cpp
  store/link.cpp
  store/merge_marks.cpp
  store/outbox.cpp
  store/remote_index.cpp
  store/remote_losses.cpp
  store/revision.cpp
  store/revision_log.cpp
  store/store.cpp
  store/sync_log.cpp
  store/thinning.cpp)
target_include_directories(satchel_sync SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # dtl 1.20 has a member function that is never used, and that Clang 19 refuses to parse.
  set_source_files_properties(merge/diff.cpp PROPERTIES
    COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-unknown-warning-option;-Wno-delayed-template-parsing-in-cxx20"
    SKIP_PRECOMPILE_HEADERS ON)
endif()
target_link_libraries(satchel_sync PUBLIC satchel_protocol Qt6::Network PRIVATE PkgConfig::Sodium)
satchel_precompile(satchel_sync)
