# Bundles the scripts of app/typeset/scripts with npm, in the build folder, and compiles them into a target.
function(satchel_add_scripts target)
  find_program(NPM NAMES npm.cmd npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  set(from ${PROJECT_SOURCE_DIR}/app/typeset/scripts)
  set(work ${PROJECT_BINARY_DIR}/scripts)
  file(GLOB sources CONFIGURE_DEPENDS ${from}/*.ts ${from}/tsconfig.json)
  set(manifests ${from}/.npmrc ${from}/package.json ${from}/package-lock.json)
  set(bundles ${work}/bundled/maths.js ${work}/bundled/code.js)
  file(MAKE_DIRECTORY ${work})
  add_custom_command(OUTPUT ${work}/installed DEPENDS ${manifests} WORKING_DIRECTORY ${work}
    COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
    COMMAND ${NPM} ci --omit=dev --prefer-offline --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch installed)
  add_custom_command(OUTPUT ${bundles} DEPENDS ${work}/installed ${sources} WORKING_DIRECTORY ${work}
    COMMAND ${CMAKE_COMMAND} -E copy ${sources} .
    COMMAND ${NPM} run --silent bundle)
  set_source_files_properties(${bundles} PROPERTIES GENERATED ON)
  qt_add_resources(${target} scripts BASE ${work}/bundled PREFIX /scripts FILES ${bundles} OPTIONS --compress-algo zlib)
endfunction()
