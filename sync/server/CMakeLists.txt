find_package(Boost 1.74 REQUIRED)
find_package(Threads REQUIRED)

# The API without sockets, so that tests can run it in their own process.
add_library(satchel_server STATIC
  accounts.cpp
  api.cpp
  blob_routes.cpp
  chunks.cpp
  document_routes.cpp
  documents.cpp
  key_routes.cpp
  key_shelf.cpp
  secrets.cpp
  session_routes.cpp
  storage.cpp)
target_link_libraries(satchel_server PUBLIC satchel_protocol PRIVATE PkgConfig::Sodium)
satchel_precompile(satchel_server)

add_executable(satchel-server
  http_server.cpp
  main.cpp
  worker_pool.cpp)
target_link_libraries(satchel-server PRIVATE satchel_server Boost::headers Threads::Threads)
