find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
pkg_check_modules(Duktape REQUIRED IMPORTED_TARGET duktape)
pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET hunspell)
pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET md4c-html md4c)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)

add_library(satchel_app STATIC)
satchel_add_folders(satchel_app account backup editing export folder formats import index library locks markdown notes profile search
                    service text typeset versions workspace
                    EXCEPT account/keychain_secret_store.cpp account/keychain_secret_store_windows.cpp)
target_link_libraries(satchel_app PUBLIC satchel_sync LibArchive::LibArchive
                      PRIVATE LibXml2::LibXml2 PkgConfig::Duktape PkgConfig::Hunspell PkgConfig::Md4c PkgConfig::Yaml)
if(Qt6Keychain_FOUND)
  target_sources(satchel_app PRIVATE account/keychain_secret_store.cpp)
  target_link_libraries(satchel_app PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6Keychain::Qt6Keychain>
                                            $<TARGET_NAME_IF_EXISTS:qt6keychain>)
else()
  target_sources(satchel_app PRIVATE account/keychain_secret_store_windows.cpp)
endif()
satchel_precompile(satchel_app)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB assets CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/templates/* ${resources}/themes/*)
qt_add_resources(satchel_app assets BASE ${resources} PREFIX / FILES ${assets} ${resources}/app-icon/satchel.png)
satchel_add_scripts(satchel_app)
set(catalogues de en es fr ja zh_CN)
list(TRANSFORM catalogues REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/translations/satchel_\\1.ts")
qt_add_translations(satchel_app TS_FILES ${catalogues} LRELEASE_OPTIONS -silent)

add_executable(satchel-cli)
satchel_add_folders(satchel-cli cli)
target_link_libraries(satchel-cli PRIVATE satchel_app)
satchel_precompile(satchel-cli)
satchel_describe(satchel-cli "Satchel's command line")
