find_package(Qt6 REQUIRED COMPONENTS Test)
find_path(CATCH_INCLUDE_DIR catch2/catch.hpp REQUIRED)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)

add_library(satchel_test_support STATIC
  support/any_remote.cpp
  support/dav_server.cpp
  support/fault_proxy.cpp
  support/fleet.cpp
  support/importing.cpp
  support/memory_dav.cpp
  support/openapi.cpp
  support/postgres_server.cpp
  support/private_bus.cpp
  support/processes.cpp
  support/server_storage.cpp
  support/system_servers.cpp)
target_link_libraries(satchel_test_support PUBLIC satchel_app satchel_server PRIVATE PkgConfig::Yaml)
set_source_files_properties(support/openapi.cpp PROPERTIES
  COMPILE_DEFINITIONS SATCHEL_OPENAPI_FILE="${PROJECT_SOURCE_DIR}/docs/openapi.yaml" SKIP_PRECOMPILE_HEADERS ON)
satchel_precompile(satchel_test_support)

add_library(satchel_window_support STATIC support/app_window.cpp)
target_link_libraries(satchel_window_support PUBLIC satchel_ui satchel_test_support Qt6::Test)

# Catch2, for the layers below the interface. Tests tagged [e2e] run the real programs.
add_executable(satchel_tests
  support/catch_main.cpp
  e2e/cli_attach_test.cpp
  e2e/cli_interchange_test.cpp
  e2e/cli_merge_test.cpp
  e2e/cli_notes_test.cpp
  e2e/cli_sync_test.cpp
  e2e/connection_test.cpp
  e2e/contract_test.cpp
  e2e/delivery_test.cpp
  e2e/flushers_test.cpp
  unit/ancestry_test.cpp
  unit/backup_test.cpp
  unit/blob_test.cpp
  unit/conflict_test.cpp
  unit/database_test.cpp
  unit/compaction_test.cpp
  unit/encryption_test.cpp
  unit/export_test.cpp
  unit/file_formats_test.cpp
  unit/file_names_test.cpp
  unit/file_remote_test.cpp
  unit/filing_test.cpp
  unit/front_matter_test.cpp
  unit/history_test.cpp
  unit/html_to_markdown_test.cpp
  unit/import_apps_test.cpp
  unit/import_evernote_test.cpp
  unit/import_markdown_test.cpp
  unit/import_test.cpp
  unit/keys_test.cpp
  unit/links_test.cpp
  unit/login_item_test.cpp
  unit/markdown_html_test.cpp
  unit/merge_mark_test.cpp
  unit/merge_test.cpp
  unit/note_session_test.cpp
  unit/note_test.cpp
  unit/outbox_test.cpp
  unit/recovery_test.cpp
  unit/reply_table_test.cpp
  unit/search_test.cpp
  unit/server_accounts_test.cpp
  unit/server_address_test.cpp
  unit/server_api_test.cpp
  unit/server_parsers_test.cpp
  unit/sync_service_test.cpp
  unit/undo_history_test.cpp
  unit/writing_test.cpp)
target_include_directories(satchel_tests SYSTEM PRIVATE ${CATCH_INCLUDE_DIR})
target_link_libraries(satchel_tests PRIVATE satchel_test_support)
satchel_describe(satchel_tests "Satchel's tests")
satchel_precompile(satchel_tests [["tests/support/catch.h"]])
set_source_files_properties(support/catch_main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(satchel_tests satchel-cli satchel-server)
add_test(NAME unit COMMAND satchel_tests "~[e2e]")
add_test(NAME e2e COMMAND satchel_tests "[e2e]~[lease]~[contract]")
add_test(NAME contract COMMAND satchel_tests "[contract]")

# These need Linux's signals and tools, or Debian's Apache, nginx, PostgreSQL and rapidcheck.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_package(rapidcheck REQUIRED)
  target_sources(satchel_tests PRIVATE
    e2e/file_setup_test.cpp
    e2e/formats_test.cpp
    e2e/server_copies_test.cpp
    e2e/server_faults_test.cpp
    e2e/server_process_test.cpp
    e2e/server_running_test.cpp
    support/format_samples.cpp
    unit/merge_properties_test.cpp)
  set_source_files_properties(e2e/formats_test.cpp PROPERTIES
    COMPILE_DEFINITIONS SATCHEL_FORMAT_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/formats" SKIP_PRECOMPILE_HEADERS ON)
  target_link_libraries(satchel_tests PRIVATE rapidcheck)
  add_test(NAME postgres COMMAND ${CMAKE_COMMAND} -E env SATCHEL_TEST_DATABASE=postgres SATCHEL_TEST_REMOTES=server
    $<TARGET_FILE:satchel_tests> "[api],[contract]")
  # Apart, because it spends a minute waiting for a real lease to run out.
  add_test(NAME e2e.lease COMMAND satchel_tests "[lease]")
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
endif()

add_executable(satchel_sim sim/file_faults.cpp sim/ledger.cpp sim/main.cpp
                           sim/simulation.cpp sim/users.cpp sim/wire_checks.cpp)
target_link_libraries(satchel_sim PRIVATE satchel_test_support)
satchel_precompile(satchel_sim)
set(is_slow $<OR:$<CONFIG:Debug>,$<BOOL:${CMAKE_CROSSCOMPILING_EMULATOR}>>)
add_test(NAME sim COMMAND satchel_sim --from 1 --count $<IF:${is_slow},100,600>)
add_test(NAME sim.files COMMAND satchel_sim --webdav --count $<IF:${is_slow},10,40>)
add_test(NAME sim.encrypted COMMAND satchel_sim --encrypt --count $<IF:${is_slow},10,40>)
add_test(NAME sim.encrypted-files COMMAND satchel_sim --webdav --encrypt --count $<IF:${is_slow},10,40>)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(satchel_measuring STATIC bench/measuring.cpp)
  target_link_libraries(satchel_measuring PUBLIC satchel_test_support)
  add_executable(satchel_bench bench/beside_joplin.cpp bench/history_size.cpp bench/import_speed.cpp
                               bench/library_speed.cpp bench/main.cpp bench/merge_quality.cpp bench/merge_speed.cpp
                               bench/server_speed.cpp bench/sync_speed.cpp)
  target_link_libraries(satchel_bench PRIVATE satchel_measuring)
  satchel_precompile(satchel_bench)
  add_executable(satchel_bare_window bench/bare_window.cpp)
  target_link_libraries(satchel_bare_window PRIVATE Qt6::Widgets)
  add_executable(satchel_window_bench bench/window_speed.cpp)
  target_link_libraries(satchel_window_bench PRIVATE satchel_measuring satchel_window_support)
  set(SATCHEL_MERGE_CASES "" CACHE FILEPATH "Recorded merges to score; without them that test is skipped")
  add_test(NAME merge-quality COMMAND satchel_bench merge-quality --cases=${SATCHEL_MERGE_CASES})
  set_tests_properties(merge-quality PROPERTIES SKIP_RETURN_CODE 77)
endif()

# QtTest, with real widgets. Each suite runs in a process of its own, since some need their own D-Bus.
set(ui_suites activity attaching conflict_dialog conflict_queue editing encrypting finding history interchange languages
              lifecycle linking look merge_review organising preview remote_changes sign_in syncing writing)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND ui_suites desktop keychain reachability)
endif()
list(TRANSFORM ui_suites REPLACE "(.+)" "ui/\\1_test.cpp" OUTPUT_VARIABLE ui_sources)
add_executable(satchel_ui_tests support/ui_main.cpp ${ui_sources})
target_link_libraries(satchel_ui_tests PRIVATE satchel_window_support)
satchel_precompile(satchel_ui_tests <QApplication> <QLineEdit> <QListView> <QPlainTextEdit> <QTest>)
satchel_describe(satchel_ui_tests "Satchel's interface tests")
add_dependencies(satchel_ui_tests satchel satchel-cli satchel-server)
foreach(suite IN LISTS ui_suites)
  add_test(NAME ui.${suite} COMMAND satchel_ui_tests ${suite})
endforeach()

# Windows has no fonts off screen.
set(platform $<IF:$<PLATFORM_ID:Windows>,windows,offscreen>)
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT
  "QT_QPA_PLATFORM=${platform};LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0")
