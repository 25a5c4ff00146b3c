# Usage: cmake -DPREFIX=DIR -DQT_PLUGINS=DIR -DLIST=FILE -P bundle-qt.cmake
# Copies Qt's plugins, and the libraries that they and the programs need, into the prefix. LIST names the originals.
cmake_minimum_required(VERSION 3.22)

set(plugins
  imageformats/libqgif imageformats/libqico imageformats/libqjpeg imageformats/libqsvg imageformats/libqwebp
  networkinformation/libqglib networkinformation/libqnetworkmanager
  platforminputcontexts/libcomposeplatforminputcontextplugin
  platforminputcontexts/libfcitx5platforminputcontextplugin
  platforminputcontexts/libibusplatforminputcontextplugin
  platforms/libqoffscreen platforms/libqwayland-generic platforms/libqxcb
  platformthemes/libqxdgdesktopportal printsupport/libcupsprintersupport
  sqldrivers/libqsqlite tls/libqopensslbackend
  wayland-decoration-client/libbradient wayland-shell-integration/libxdg-shell)
list(TRANSFORM plugins APPEND .so)
list(TRANSFORM plugins PREPEND ${QT_PLUGINS}/ OUTPUT_VARIABLE modules)
file(GLOB programs ${PREFIX}/bin/satchel*)

# What is left out has to match the system's drivers, fonts or daemons. With a bundled GLib, the system's libsecret
# does not load.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|stdc\\+\\+|gcc_s|z|expat|uuid|com_err|gpg-error)\\.so"
    "^lib(GL|GLX|EGL|GLdispatch|X11|X11-xcb|xcb|wayland-client|fontconfig|freetype|harfbuzz)\\.so"
    "^lib(glib|gio|gobject|gmodule)-2\\.0\\.so" "^lib(cups|ssl|crypto)\\.so")

# By its own search path, since LD_LIBRARY_PATH would also reach the programs that Satchel opens files with.
function(point_at_libraries file way)
  execute_process(COMMAND patchelf --set-rpath "$ORIGIN/${way}" ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(bundle original copy way)
  cmake_path(GET copy PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  file(REAL_PATH ${original} original)
  file(COPY_FILE ${original} ${copy})
  file(APPEND ${LIST} "${original}\n")
  point_at_libraries(${copy} ${way})
endfunction()

file(REMOVE ${LIST})
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  bundle(${library} ${PREFIX}/lib/${name} .)
endforeach()
foreach(plugin IN LISTS plugins)
  bundle(${QT_PLUGINS}/${plugin} ${PREFIX}/plugins/${plugin} ../../lib)
endforeach()
foreach(program IN LISTS programs)
  point_at_libraries(${program} ../lib)
endforeach()
file(WRITE ${PREFIX}/bin/qt.conf "[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=translations\n")
