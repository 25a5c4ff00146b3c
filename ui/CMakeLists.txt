add_library(satchel_ui STATIC)
satchel_add_folders(satchel_ui account attach backup commands compare conflict context desktop editor history list locks
                    navigate organise page planning preview search sidebar theme transfer widgets window writing)
pkg_check_modules(QrEncode REQUIRED IMPORTED_TARGET libqrencode)
target_link_libraries(satchel_ui PUBLIC satchel_app Qt6::Widgets PRIVATE PkgConfig::QrEncode Qt6::PrintSupport)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # For desktop notifications, the desktop's colour scheme and the screen lock.
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  target_link_libraries(satchel_ui PRIVATE Qt6::DBus)
elseif(APPLE)
  # For the screen lock.
  target_link_libraries(satchel_ui PRIVATE "-framework CoreFoundation" "-framework CoreGraphics")
endif()
satchel_precompile(satchel_ui <QApplication> <QBoxLayout> <QDialog> <QLabel> <QLineEdit> <QListView> <QPainter>
                   <QPlainTextEdit> <QPushButton> <QStyledItemDelegate>)

qt_add_resources(satchel_ui notices BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${PROJECT_SOURCE_DIR}/NOTICES.md)

add_executable(satchel WIN32 main.cpp)
target_link_libraries(satchel PRIVATE satchel_ui)
satchel_describe(satchel Satchel)
if(APPLE)
  set(icon ${PROJECT_SOURCE_DIR}/resources/app-icon/satchel.icns)
  target_sources(satchel PRIVATE ${icon})
  set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in Info.plist @ONLY)
  set_target_properties(satchel PROPERTIES
    MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist OUTPUT_NAME Satchel)
  # The demo and the tests look for it beside the other programs.
  add_custom_command(TARGET satchel POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink
    $<TARGET_FILE:satchel> ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/satchel)
endif()
