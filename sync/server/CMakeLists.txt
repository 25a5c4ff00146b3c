find_package(Boost 1.74 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)

# All that needs no sockets, so that tests can run it in their own process.
add_library(satchel_server STATIC http/request_reader.cpp)
satchel_add_folders(satchel_server api storage)
target_link_libraries(satchel_server PUBLIC satchel_protocol PRIVATE Boost::headers PkgConfig::Sodium)
satchel_precompile(satchel_server)

add_executable(satchel-server)
satchel_add_folders(satchel-server admin http EXCEPT http/request_reader.cpp)
target_link_libraries(satchel-server PRIVATE satchel_server Boost::headers OpenSSL::SSL Threads::Threads)
satchel_precompile(satchel-server)
satchel_describe(satchel-server "Satchel's sync server")
if(WIN32)
  target_link_libraries(satchel-server PRIVATE crypt32 mswsock ws2_32)
endif()
