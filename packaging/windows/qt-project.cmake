# Read at the start of Qt's own project.

# Qt's probe for the Network List Manager misses a header with MinGW, whose netlistmgr.h also lacks two names.
set(TEST_networklistmanager ON CACHE INTERNAL "")
cmake_language(DEFER CALL target_compile_definitions QNLMNIPlugin PRIVATE
  [[NA_InternetConnectivityV4=L"NA_InternetConnectivityV4"]] [[NA_InternetConnectivityV6=L"NA_InternetConnectivityV6"]])

# Emulated thread-local storage is freed before its objects' destructors run. These sources have such objects, and the
# crash at a thread's end would leave winpthreads locked for good.
cmake_language(DEFER CALL set_source_files_properties
  src/corelib/animation/qabstractanimation.cpp src/corelib/text/qregularexpression.cpp
  TARGET_DIRECTORY Core PROPERTIES COMPILE_OPTIONS -fno-emulated-tls SKIP_PRECOMPILE_HEADERS ON)

# Compiling the sources sixteen at a time takes about half as long.
# Qt 6.4 was not written for that: these sources clash with a neighbour, and are compiled alone.
set(SATCHEL_ALONE
  qaccessiblewidgets qbuffer qcborstreamwriter qcoreapplication_win qfontdialog qjalalicalendar qlogging qmdiarea
  qmetaobjectbuilder qnetworkinterface qnetworkproxy qnetworkreplyhttpimpl qpagesize qpixmapcache qpkmhandler
  qplatformintegrationfactory qrandom qsidebar qsocks5socketengine qsqltablemodel qstring qteamcitylogger
  qtextmarkdownwriter qunicodetools qurlrecode qwindowsfontengine qwindowsmenu qwindowsysteminterface
)

function(satchel_batch target)
  get_target_property(sources ${target} SOURCES)
  get_target_property(folder ${target} SOURCE_DIR)
  list(FILTER sources INCLUDE REGEX "^[^$]*\\.(cpp|cc)$")
  list(FILTER sources EXCLUDE REGEX "removed_api|qrc_")
  list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
  set(position 0)
  foreach(source IN LISTS sources)
    math(EXPR batch "${position} / 16")
    math(EXPR position "${position} + 1")
    cmake_path(GET source STEM name)
    get_property(special SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY SKIP_PRECOMPILE_HEADERS)
    if(NOT special AND NOT name IN_LIST SATCHEL_ALONE)
      set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY UNITY_GROUP batch${batch})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

foreach(target IN ITEMS Core Gui Network PrintSupport QWindowsIntegrationPlugin Sql Test Widgets)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL satchel_batch ${target})")
endforeach()
