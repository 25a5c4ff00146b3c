# What the client and the server share.
add_library(satchel_protocol STATIC
  support/command_line.cpp
  support/database.cpp
  support/environment.cpp
  support/json.cpp
  protocol/envelope.cpp
  protocol/http.cpp
  protocol/messages.cpp)
target_link_libraries(satchel_protocol PUBLIC Qt6::Core Qt6::Sql)
set_source_files_properties(support/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS SATCHEL_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)
satchel_precompile(satchel_protocol)

find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

add_library(satchel_sync STATIC
  engine/backoff.cpp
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
  remotes/network_transport.cpp
  remotes/satchel_remote.cpp
  remotes/satchel_replies.cpp
  remotes/satchel_sessions.cpp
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
  store/history.cpp
  store/link.cpp
  store/merge_marks.cpp
  store/outbox.cpp
  store/revision.cpp
  store/revision_log.cpp
  store/store.cpp
  store/sync_log.cpp
  store/thinning.cpp)
target_include_directories(satchel_sync SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # dtl 1.20 has a member function that is never used, and that Clang 19 refuses to parse.
  set_source_files_properties(merge/diff.cpp PROPERTIES
    COMPILE_OPTIONS -fdelayed-template-parsing SKIP_PRECOMPILE_HEADERS ON)
endif()
target_link_libraries(satchel_sync PUBLIC satchel_protocol Qt6::Network)
satchel_precompile(satchel_sync)

if(SATCHEL_BUILD_SERVER)
  add_subdirectory(server)
endif()
