cmake_minimum_required(VERSION 3.22)
project(Satchel VERSION 0.1.0 DESCRIPTION "Notes that are never lost" LANGUAGES CXX)

option(SATCHEL_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(SATCHEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SATCHEL_BUILD_SERVER "Build satchel-server" ON)
option(SATCHEL_BUILD_TESTS "Build the tests, which need the server" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network PrintSupport Sql Widgets LinguistTools)
find_package(Qt6Keychain REQUIRED)

include(cmake/Toolchain.cmake)

add_subdirectory(sync)
add_subdirectory(app)
add_subdirectory(ui)

if(SATCHEL_BUILD_TESTS AND SATCHEL_BUILD_SERVER)
  enable_testing()
  add_subdirectory(tests)
endif()
