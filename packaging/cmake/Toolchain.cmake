# Compiler settings shared by every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Installed programs go on finding the libraries that they were linked with.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(
  QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
  QT_NO_URL_CAST_FROM_STRING QT_DISABLE_DEPRECATED_BEFORE=0x060400 _GLIBCXX_ASSERTIONS)

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 $<$<BOOL:${SATCHEL_WARNINGS_AS_ERRORS}>:/WX>)
else()
  # Designated initialisers leave fields to their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                      -Wno-missing-field-initializers $<$<BOOL:${SATCHEL_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(SATCHEL_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC takes a source within a unit for a header, which several units might include.
  add_compile_options(-Wno-subobject-linkage)
endif()

if(WIN32 AND CMAKE_CROSSCOMPILING)
  # packaging/windows/build-libraries makes it static, and its pkg-config file does not say so.
  add_compile_definitions(HUNSPELL_STATIC)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # It warns of what libstdc++ 12 calls within its own stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()

if(SATCHEL_SANITIZE)
  add_compile_options(-fsanitize=${SATCHEL_SANITIZE} -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SATCHEL_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # The sloppiness lets ccache work with precompiled headers; the base folder lets checkouts share hits.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_link_options(-fuse-ld=mold)
endif()

# Precompiles the library headers that nearly every file uses, and those in ARGN.
function(satchel_precompile target)
  target_precompile_headers(${target} PRIVATE
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QRandomGenerator> <QSqlQuery> <QTimer> <QUrl>
    <QUuid> <QVariant> <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <variant> <vector>
    ${ARGN})
endfunction()

# Adds the sources of each folder, but those named after EXCEPT. With SATCHEL_UNITY a folder is compiled as one unit,
# which reads the libraries' headers once. Its files must therefore not give two things one name.
function(satchel_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" EXCEPT)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SATCHEL_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    list(REMOVE_ITEM sources "" ${arg_EXCEPT})
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()
