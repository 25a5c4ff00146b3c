find_package(Qt6 REQUIRED COMPONENTS Test)
find_path(CATCH_INCLUDE_DIR catch2/catch.hpp REQUIRED)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)

# The tests' own code takes longer to optimise than to run.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_library(satchel_test_support STATIC)
satchel_add_folders(satchel_test_support support EXCEPT
  support/app_window.cpp support/catch_main.cpp support/format_samples.cpp support/ui_main.cpp support/write_faults.cpp)
target_link_libraries(satchel_test_support PUBLIC satchel_app satchel_server PRIVATE PkgConfig::Yaml PkgConfig::Zstd)
set_source_files_properties(support/openapi.cpp PROPERTIES
  COMPILE_DEFINITIONS SATCHEL_OPENAPI_FILE="${PROJECT_SOURCE_DIR}/docs/openapi.yaml" SKIP_PRECOMPILE_HEADERS ON)
satchel_precompile(satchel_test_support)

add_library(satchel_window_support STATIC support/app_window.cpp)
target_link_libraries(satchel_window_support PUBLIC satchel_ui satchel_test_support Qt6::Test)

# Catch2, for the layers below the interface. Tests tagged [e2e] run the real programs.
add_executable(satchel_tests support/catch_main.cpp)
set(unit_folders unit/editing unit/folder unit/interchange unit/markdown unit/merge unit/notes unit/server unit/sync)
satchel_add_folders(satchel_tests e2e ${unit_folders} EXCEPT unit/merge/merge_properties_test.cpp)
target_compile_options(satchel_tests PRIVATE ${unoptimised})
target_include_directories(satchel_tests SYSTEM PRIVATE ${CATCH_INCLUDE_DIR})
target_link_libraries(satchel_tests PRIVATE satchel_test_support)
satchel_describe(satchel_tests "Satchel's tests")
satchel_precompile(satchel_tests [["tests/support/catch.h"]])
set_source_files_properties(support/catch_main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(satchel_tests satchel-cli satchel-server)
# One for each folder, so that they run side by side. Some tests in e2e start no program.
foreach(folder IN LISTS unit_folders ITEMS e2e)
  file(GLOB_RECURSE filter CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  list(TRANSFORM filter REPLACE ".*/(.+)\\.cpp" "[#\\1]~[e2e]~[commonmark]")
  list(JOIN filter "," filter)
  cmake_path(GET folder FILENAME name)
  add_test(NAME unit.${name} COMMAND satchel_tests --filenames-as-tags ${filter})
endforeach()
add_test(NAME e2e COMMAND satchel_tests "[e2e]~[lease]~[contract]~[writes]~[s3]~[syncthing]")
set(SATCHEL_COMMONMARK_SPEC "" CACHE FILEPATH "The specification's spec.txt; without it there is no such test")
if(SATCHEL_COMMONMARK_SPEC)
  add_test(NAME commonmark COMMAND ${CMAKE_COMMAND} -E env SATCHEL_COMMONMARK_SPEC=${SATCHEL_COMMONMARK_SPEC}
    $<TARGET_FILE:satchel_tests> "[commonmark]")
endif()
add_test(NAME contract COMMAND satchel_tests "[contract]")

# These need Linux's signals and tools, or Debian's Apache, nginx, PostgreSQL and rapidcheck.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_package(rapidcheck REQUIRED)
  satchel_add_folders(satchel_tests e2e/linux)
  target_sources(satchel_tests PRIVATE support/format_samples.cpp unit/merge/merge_properties_test.cpp)
  set_source_files_properties(e2e/linux/formats_test.cpp PROPERTIES
    COMPILE_DEFINITIONS SATCHEL_FORMAT_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/formats" SKIP_PRECOMPILE_HEADERS ON)
  target_link_libraries(satchel_tests PRIVATE rapidcheck)
  add_test(NAME postgres COMMAND ${CMAKE_COMMAND} -E env SATCHEL_TEST_DATABASE=postgres SATCHEL_TEST_REMOTES=server
    $<TARGET_FILE:satchel_tests> "[api],[contract]")
  add_test(NAME s3 COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/s3_test.sh $<TARGET_FILE:satchel_tests>)
  set_tests_properties(s3 PROPERTIES SKIP_RETURN_CODE 77)
  add_test(NAME syncthing COMMAND satchel_tests "[syncthing]")
  # Apart, because it spends a minute waiting for a real lease to run out.
  add_test(NAME e2e.lease COMMAND satchel_tests "[lease]")
  add_library(satchel_write_faults MODULE support/write_faults.cpp)
  set_target_properties(satchel_write_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  # It is called before the sanitizers have started.
  target_compile_options(satchel_write_faults PRIVATE -fno-sanitize=all)
  add_dependencies(satchel_tests satchel_write_faults)
  add_test(NAME e2e.writes COMMAND satchel_tests "[writes]")
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
endif()

add_executable(satchel_sim)
satchel_add_folders(satchel_sim sim)
pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)
target_link_libraries(satchel_sim PRIVATE satchel_test_support PkgConfig::Sodium)
satchel_precompile(satchel_sim)
set(is_slow $<OR:$<CONFIG:Debug>,$<BOOL:${CMAKE_CROSSCOMPILING_EMULATOR}>>)
add_test(NAME sim COMMAND satchel_sim --from 1 --count $<IF:${is_slow},60,600>)
add_test(NAME sim.files COMMAND satchel_sim --webdav --count $<IF:${is_slow},10,40>)
add_test(NAME sim.encrypted COMMAND satchel_sim --encrypt --count $<IF:${is_slow},10,40>)
add_test(NAME sim.encrypted-files COMMAND satchel_sim --webdav --encrypt --count $<IF:${is_slow},10,40>)
add_test(NAME sim.encrypted-183 COMMAND satchel_sim --encrypt --from 183 --count 1)
add_test(NAME sim.encrypted-files-151 COMMAND satchel_sim --webdav --encrypt --from 151 --count 1)
add_test(NAME sim.replay COMMAND satchel_sim --replay --webdav --encrypt --from 1001 --count $<IF:${is_slow},3,10>)
add_test(NAME sim.folders COMMAND satchel_sim --folders --count $<IF:${is_slow},8,60>)
# Rare orders of files and sync, in which a line came back or a file moved to and fro.
foreach(seed 152 276 284 318 500 504 578 702 742 820)
  add_test(NAME sim.folders-${seed} COMMAND satchel_sim --folders --from ${seed} --count 1)
endforeach()
add_test(NAME sim.typists COMMAND satchel_sim --typists --count 4)
add_test(NAME sim.typists-files COMMAND satchel_sim --typists --webdav --count $<IF:${is_slow},2,4>)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(satchel_measuring STATIC bench/measuring.cpp)
  target_link_libraries(satchel_measuring PUBLIC satchel_test_support)
  add_executable(satchel_bench)
  satchel_add_folders(satchel_bench bench EXCEPT bench/bare_window.cpp bench/measuring.cpp bench/window_speed.cpp
    bench/window_syncing.cpp)
  target_link_libraries(satchel_bench PRIVATE satchel_measuring)
  satchel_precompile(satchel_bench)
  add_executable(satchel_bare_window bench/bare_window.cpp)
  target_link_libraries(satchel_bare_window PRIVATE Qt6::Widgets)
  add_executable(satchel_window_bench bench/window_speed.cpp bench/window_syncing.cpp)
  target_link_libraries(satchel_window_bench PRIVATE satchel_measuring satchel_window_support)
  add_test(NAME merge-quality COMMAND satchel_bench merge-quality --cases=${CMAKE_CURRENT_SOURCE_DIR}/unit/merge/cases.jsonl
    --notes=${PROJECT_SOURCE_DIR}/docs)
  set(SATCHEL_MERGE_CASES "" CACHE FILEPATH "Recorded merges to score; without them that test is skipped")
  add_test(NAME merge-quality.recorded COMMAND satchel_bench merge-quality --cases=${SATCHEL_MERGE_CASES})
  set_tests_properties(merge-quality.recorded PROPERTIES SKIP_RETURN_CODE 77)
endif()

# This compiler gets the module's source only so that it is linted.
add_library(satchel_wasm_module OBJECT ../sync/wasm/module.cpp)
if(SATCHEL_BUILD_WEB)
  target_sources(satchel_tests PRIVATE wasm/wasm_merge_test.cpp)
  add_test(NAME wasm COMMAND satchel_tests "[wasm]")
  # Playwright, with Debian's Chromium.
  add_test(NAME web COMMAND ${PROJECT_SOURCE_DIR}/web/run ${PROJECT_BINARY_DIR} test)
endif()

# Other builds only compile it, so that it is linted and keeps up with the parsers.
if(SATCHEL_SANITIZE MATCHES "fuzzer")
  add_executable(satchel_fuzz fuzz/parsers.cpp)
  target_link_options(satchel_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(satchel_fuzz OBJECT fuzz/parsers.cpp)
endif()
target_link_libraries(satchel_fuzz PRIVATE satchel_test_support)

# QtTest, with real widgets. Each suite runs in a process of its own, since some need their own D-Bus.
set(ui_folders ui)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND ui_folders ui/linux)
endif()
add_executable(satchel_ui_tests support/ui_main.cpp)
satchel_add_folders(satchel_ui_tests ${ui_folders})
target_compile_options(satchel_ui_tests PRIVATE ${unoptimised})
target_link_libraries(satchel_ui_tests PRIVATE satchel_window_support Qt6::PrintSupport)
satchel_precompile(satchel_ui_tests <QApplication> <QLineEdit> <QListView> <QPlainTextEdit> <QTest>)
satchel_describe(satchel_ui_tests "Satchel's interface tests")
add_dependencies(satchel_ui_tests satchel satchel-cli satchel-server)
get_target_property(ui_suites satchel_ui_tests SOURCES)
list(FILTER ui_suites INCLUDE REGEX "_test\\.cpp$")
list(TRANSFORM ui_suites REPLACE ".*/(.+)_test\\.cpp" "\\1")
foreach(suite IN LISTS ui_suites)
  add_test(NAME ui.${suite} COMMAND satchel_ui_tests ${suite})
endforeach()

# Windows has no fonts off screen.
set(platform $<IF:$<PLATFORM_ID:Windows>,windows,offscreen>)
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT
  "QT_QPA_PLATFORM=${platform};LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0")
