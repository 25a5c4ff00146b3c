add_library(satchel_ui STATIC
  account/account_actions.cpp
  account/activity_dialog.cpp
  account/devices_dialog.cpp
  account/encryption_actions.cpp
  account/form_dialog.cpp
  account/new_passphrase.cpp
  account/passphrase_dialog.cpp
  account/recovery_key_dialog.cpp
  account/sign_in_dialog.cpp
  account/status_words.cpp
  account/sync_status_button.cpp
  attach/attach_actions.cpp
  attach/attachment_actions.cpp
  attach/attachment_tiles.cpp
  attach/incoming_files.cpp
  attach/pictures.cpp
  compare/comparison_view.cpp
  compare/ribbons.cpp
  compare/version_pane.cpp
  conflict/conflict_actions.cpp
  conflict/conflict_dialog.cpp
  conflict/conflict_page.cpp
  conflict/conflict_words.cpp
  conflict/field_choice.cpp
  conflict/result_editor.cpp
  conflict/result_pane.cpp
  desktop/application.cpp
  desktop/caret_rest.cpp
  desktop/tray.cpp
  editor/editor_pane.cpp
  editor/figures.cpp
  editor/find_bar.cpp
  editor/format_actions.cpp
  editor/link_completer.cpp
  editor/markdown_clicks.cpp
  editor/markdown_highlighter.cpp
  editor/note_editor.cpp
  editor/spelling.cpp
  editor/view_anchor.cpp
  history/history_actions.cpp
  history/history_dialog.cpp
  history/restore_library_dialog.cpp
  interchange/export_actions.cpp
  interchange/import_actions.cpp
  interchange/report_dialog.cpp
  list/note_delegate.cpp
  list/note_list_model.cpp
  list/note_list_pane.cpp
  navigate/navigation_actions.cpp
  navigate/outline_pane.cpp
  organise/dragged.cpp
  organise/filing_actions.cpp
  organise/filing_bar.cpp
  organise/shelf_actions.cpp
  organise/shelf_delegate.cpp
  organise/sidebar.cpp
  preview/preview_actions.cpp
  preview/preview_pane.cpp
  preview/print_actions.cpp
  preview/qt_dialect.cpp
  preview/rendered_note.cpp
  theme/flat_style.cpp
  theme/icons.cpp
  theme/system_appearance.cpp
  theme/theme.cpp
  widgets/banner.cpp
  widgets/exact_text_edit.cpp
  widgets/file_dialogs.cpp
  widgets/parts.cpp
  widgets/picker.cpp
  widgets/progress_banner.cpp
  widgets/two_line_list.cpp
  window/about_dialog.cpp
  window/commands.cpp
  window/library_actions.cpp
  window/main_window.cpp
  window/menus.cpp
  window/note_actions.cpp
  window/pane_focus.cpp
  window/settings_dialog.cpp
  window/view_actions.cpp)
target_link_libraries(satchel_ui PUBLIC satchel_app Qt6::Widgets PRIVATE Qt6::PrintSupport)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # For desktop notifications, and the desktop's colour scheme.
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  target_link_libraries(satchel_ui PRIVATE Qt6::DBus)
endif()
satchel_precompile(satchel_ui <QApplication> <QBoxLayout> <QDialog> <QLabel> <QLineEdit> <QListView> <QPainter>
                   <QPlainTextEdit> <QPushButton> <QStyledItemDelegate>)

qt_add_resources(satchel_ui notices BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${PROJECT_SOURCE_DIR}/NOTICES.md)

add_executable(satchel WIN32 main.cpp)
target_link_libraries(satchel PRIVATE satchel_ui)
satchel_describe(satchel Satchel)
if(APPLE)
  set(icon ${PROJECT_SOURCE_DIR}/packaging/icons/satchel.icns)
  target_sources(satchel PRIVATE ${icon})
  set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in Info.plist @ONLY)
  set_target_properties(satchel PROPERTIES
    MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist OUTPUT_NAME Satchel)
  # The demo and the tests look for it beside the other programs.
  add_custom_command(TARGET satchel POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink
    $<TARGET_FILE:satchel> ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/satchel)
endif()
