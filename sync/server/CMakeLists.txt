find_package(Boost 1.74 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)

# All that needs no sockets, so that tests can run it in their own process.
add_library(satchel_server STATIC
  accounts.cpp
  allowance.cpp
  answer.cpp
  api.cpp
  blob_routes.cpp
  changes.cpp
  chunks.cpp
  document_routes.cpp
  documents.cpp
  feed_news.cpp
  json_weight.cpp
  key_routes.cpp
  key_shelf.cpp
  postgres_database.cpp
  request_reader.cpp
  schema.cpp
  secrets.cpp
  session_routes.cpp
  sign_in_limits.cpp
  storage.cpp
  storage_copies.cpp
  sweep.cpp)
target_link_libraries(satchel_server PUBLIC satchel_protocol PRIVATE Boost::headers PkgConfig::Sodium)
satchel_precompile(satchel_server)

add_executable(satchel-server
  channel.cpp
  commands.cpp
  connection.cpp
  feed_waiters.cpp
  http_server.cpp
  main.cpp
  metrics.cpp
  serve_command.cpp
  user_commands.cpp
  workers.cpp)
target_link_libraries(satchel-server PRIVATE satchel_server Boost::headers OpenSSL::SSL Threads::Threads)
satchel_precompile(satchel-server)
satchel_describe(satchel-server "Satchel's sync server")
if(WIN32)
  target_link_libraries(satchel-server PRIVATE crypt32 mswsock ws2_32)
endif()
