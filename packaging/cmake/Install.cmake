# What `cmake --install` places. The components are "app" and "server".

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${PROJECT_VERSION})
string(TIMESTAMP release_day %Y-%m-%d UTC)

function(satchel_install_manual program component)
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
  install(CODE "include([[${packaging}/man/write.cmake]])
    satchel_write_manual([[$<TARGET_FILE:${program}>]] ${PROJECT_VERSION} [[${packaging}/man/${program}.1.in]] [[${page}]])"
    COMPONENT ${component})
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()

if(SATCHEL_BUILD_CLIENT)
  if(APPLE)
    set(app_programs Satchel.app/Contents/MacOS)
    set(app_documents Satchel.app/Contents/Resources)
  elseif(WIN32)
    set(app_programs .)
    set(app_documents .)
  else()
    set(app_programs ${CMAKE_INSTALL_BINDIR})
    set(app_documents ${CMAKE_INSTALL_DATADIR}/doc/satchel)

    if(SATCHEL_HOMEPAGE)
      set(homepage_element "<url type=\"homepage\">${SATCHEL_HOMEPAGE}</url>")
    endif()
    set(id app.satchel.Satchel)
    configure_file(${packaging}/linux/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES ${PROJECT_BINARY_DIR}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT app)
    install(FILES ${packaging}/linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT app)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/app-icon/satchel.svg DESTINATION ${icons}/scalable/apps RENAME ${id}.svg COMPONENT app)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/app-icon/satchel.png DESTINATION ${icons}/256x256/apps RENAME ${id}.png COMPONENT app)
    satchel_install_manual(satchel app)
    satchel_install_manual(satchel-cli app)
  endif()
  install(TARGETS satchel satchel-cli
    BUNDLE DESTINATION . COMPONENT app
    RUNTIME DESTINATION ${app_programs} COMPONENT app)
  install(FILES LICENSE NOTICES.md DESTINATION ${app_documents} COMPONENT app)
  # Unicode's data is compiled in, so its terms go wherever the programs do.
  install(FILES packaging/unicode/LICENSE.txt DESTINATION ${app_documents}/licences RENAME unicode.txt COMPONENT app)
  # So are the bundled scripts.
  foreach(file IN ITEMS core-js/LICENSE mathjax-full/LICENSE mhchemparser/LICENSE.txt prismjs/LICENSE)
    cmake_path(GET file PARENT_PATH package)
    install(FILES ${PROJECT_BINARY_DIR}/scripts/node_modules/${file} DESTINATION ${app_documents}/licences RENAME ${package}.txt
            COMPONENT app)
  endforeach()
endif()

if(SATCHEL_BUILD_SERVER)
  install(TARGETS satchel-server COMPONENT server)
  set(server_documents ${CMAKE_INSTALL_DATADIR}/doc/satchel-server)
  install(FILES LICENSE NOTICES.md DESTINATION ${server_documents} COMPONENT server)
  if(SATCHEL_BUILD_WEB)
    install(FILES ${PROJECT_BINARY_DIR}/web/files/licences.txt DESTINATION ${server_documents}/licences RENAME web-app.txt
            COMPONENT server)
    # This is where Debian keeps them.
    install(FILES /usr/share/doc/wasi-libc/copyright DESTINATION ${server_documents}/licences RENAME wasi-libc.txt
            COMPONENT server OPTIONAL)
  endif()
  satchel_install_manual(satchel-server server)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(FILES ${packaging}/server/satchel-server.service DESTINATION lib/systemd/system COMPONENT server)
  endif()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(packaging/cmake/DebianPackages.cmake)
endif()
