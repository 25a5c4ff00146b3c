# Builds the web app in this folder's counterpart in the build folder, and compiles it into satchel-server.

set(work ${CMAKE_CURRENT_BINARY_DIR}/work)
set(SATCHEL_WASM_COMPILER clang++-19 CACHE STRING "A Clang with wasi-libc and libc++ for wasm32")

file(GLOB merge_sources CONFIGURE_DEPENDS ../sync/diff/*.cpp ../sync/merge/*.cpp)
file(GLOB merge_headers CONFIGURE_DEPENDS ../sync/diff/*.h ../sync/merge/*.h)
list(TRANSFORM merge_sources PREPEND "--include=" OUTPUT_VARIABLE as_one_unit)
set(exports reserve merge compare keepBoth partData partSize)
list(TRANSFORM exports PREPEND "-Wl,--export=")
set(module ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/merge.wasm)
set(module_source ${PROJECT_SOURCE_DIR}/sync/wasm/module.cpp)
add_custom_command(OUTPUT ${module} DEPENDS ${module_source} ${merge_sources} ${merge_headers}
  COMMAND ${SATCHEL_WASM_COMPILER} --target=wasm32-wasi -mexec-model=reactor -std=c++20 -fno-exceptions -Os -s ${exports}
          -Wl,--stack-first,-z,stack-size=1048576 -I${PROJECT_SOURCE_DIR} ${as_one_unit} ${module_source} -o ${module})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
file(GLOB resources CONFIGURE_DEPENDS ../resources/app-icon/satchel.* ../resources/icons/* ../resources/themes/*)
set(settings ${CMAKE_CURRENT_SOURCE_DIR}/build.ts ${CMAKE_CURRENT_SOURCE_DIR}/tsconfig.json)
satchel_install_packages(${CMAKE_CURRENT_SOURCE_DIR} ${work})
add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp WORKING_DIRECTORY ${work}
  DEPENDS ${work}/installed ${module} ${sources} ${resources} ${settings} satchel_typeset_bundles ${typeset_bundles}
  COMMAND ${CMAKE_COMMAND} -E rm -rf src
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/src src
  COMMAND ${CMAKE_COMMAND} -E copy ${settings} .
  COMMAND ${NPM} run --silent build ${PROJECT_SOURCE_DIR} ${module} ${typeset_folder} ../files
  # The server sends the files as they are compressed here.
  COMMAND Qt6::rcc --compress-algo zlib --compress 9 --threshold 1 --name web --output ../web_files.cpp ../files/web.qrc)

add_library(satchel_web OBJECT ${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp)
set_target_properties(satchel_web PROPERTIES AUTOMOC OFF)
target_link_libraries(satchel-server PRIVATE satchel_web)
