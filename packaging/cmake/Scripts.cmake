# What npm builds. It works in the build folder, so that nothing is installed among the sources.

find_program(NPM NAMES npm.cmd npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# Installs the packages of a source folder's lock file in a work folder, and then leaves the file "installed" there.
function(satchel_install_packages from work)
  set(manifests ${from}/.npmrc ${from}/package.json ${from}/package-lock.json)
  file(MAKE_DIRECTORY ${work})
  add_custom_command(OUTPUT ${work}/installed DEPENDS ${manifests} WORKING_DIRECTORY ${work}
    COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
    COMMAND ${NPM} ci ${ARGN} --prefer-offline --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch installed)
endfunction()

# MathJax and Prism, from app/typeset/scripts. The desktop and the web app run the same two files.
set(typeset_folder ${PROJECT_BINARY_DIR}/scripts/bundled)
set(typeset_bundles ${typeset_folder}/maths.js ${typeset_folder}/code.js)
file(GLOB typeset_sources CONFIGURE_DEPENDS app/typeset/scripts/*.ts app/typeset/scripts/tsconfig.json)
satchel_install_packages(${PROJECT_SOURCE_DIR}/app/typeset/scripts ${PROJECT_BINARY_DIR}/scripts --omit=dev)
add_custom_command(OUTPUT ${typeset_bundles} DEPENDS ${PROJECT_BINARY_DIR}/scripts/installed ${typeset_sources}
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/scripts
  COMMAND ${CMAKE_COMMAND} -E copy ${typeset_sources} .
  COMMAND ${NPM} run --silent bundle)
add_custom_target(satchel_typeset_bundles DEPENDS ${typeset_bundles})

# Compiles those into a target.
function(satchel_add_scripts target)
  set_source_files_properties(${typeset_bundles} PROPERTIES GENERATED ON)
  qt_add_resources(${target} scripts BASE ${typeset_folder} PREFIX /scripts FILES ${typeset_bundles} OPTIONS --compress-algo zlib)
endfunction()
