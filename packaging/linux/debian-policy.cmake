# Run by cpack on each package's staged files, to give them the forms that Debian expects.

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(GLOB folders ${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/doc/*)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME package)
  file(RENAME ${folder}/LICENSE ${folder}/copyright)
  file(WRITE ${folder}/changelog
    "${package} (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n  * Release ${CPACK_PACKAGE_VERSION}.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
  file(GLOB manuals ${folder}/../../man/man1/*.1)
  execute_process(COMMAND gzip -9n ${folder}/changelog ${manuals} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
