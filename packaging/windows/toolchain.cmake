# Clang for 64-bit Windows, with the headers and the GCC runtime of Debian's MinGW-w64.
# MinGW's own GCC takes more than twice as long over Qt.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(mingw x86_64-w64-mingw32)
execute_process(COMMAND ${mingw}-g++-posix -print-libgcc-file-name
  OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH MINGW_RUNTIME_DIR)

# The libraries take Debian's default Clang, which is of their age. Satchel's C++20 needs a later one.
set(CMAKE_C_COMPILER clang$ENV{SATCHEL_CLANG_SUFFIX} --target=${mingw})
set(CMAKE_CXX_COMPILER clang++$ENV{SATCHEL_CLANG_SUFFIX} --target=${mingw})
set(CMAKE_RC_COMPILER ${mingw}-windres)

# Clang does not find Debian's C++ headers by itself, and that libstdc++ has emulated thread-local storage.
set(CMAKE_CXX_FLAGS_INIT "-femulated-tls -nostdinc++")
foreach(folder IN ITEMS c++ c++/${mingw} c++/backward)
  string(APPEND CMAKE_CXX_FLAGS_INIT " -isystem ${MINGW_RUNTIME_DIR}/include/${folder}")
endforeach()
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -pthread -B${MINGW_RUNTIME_DIR} -L${MINGW_RUNTIME_DIR}")
set(CMAKE_SHARED_LINKER_FLAGS_INIT ${CMAKE_EXE_LINKER_FLAGS_INIT})
set(CMAKE_MODULE_LINKER_FLAGS_INIT ${CMAKE_EXE_LINKER_FLAGS_INIT})

list(APPEND CMAKE_FIND_ROOT_PATH $ENV{SATCHEL_WINDOWS_PREFIX} /usr/${mingw})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{SATCHEL_WINDOWS_PREFIX}/lib/pkgconfig:/usr/${mingw}/lib/pkgconfig)

# moc, rcc and lrelease run here.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")
