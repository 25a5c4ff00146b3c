find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET hunspell)
pkg_check_modules(Cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)

add_library(satchel_app STATIC
  account/account_service.cpp
  account/encryption_service.cpp
  account/file_secret_store.cpp
  account/key_grant.cpp
  account/server_address.cpp
  account/settings.cpp
  account/sign_in.cpp
  account/sync_activity.cpp
  account/vault.cpp
  interchange/archive.cpp
  interchange/dates.cpp
  interchange/enex_splitter.cpp
  interchange/evernote_reader.cpp
  interchange/export.cpp
  interchange/export_folder.cpp
  interchange/front_matter.cpp
  interchange/html_page.cpp
  interchange/html_to_markdown.cpp
  interchange/import.cpp
  interchange/inline_pictures.cpp
  interchange/intake.cpp
  interchange/joplin_reader.cpp
  interchange/json_file.cpp
  interchange/keep_reader.cpp
  interchange/linked_notes.cpp
  interchange/markdown_links.cpp
  interchange/markdown_reader.cpp
  interchange/markdown_writer.cpp
  interchange/markup.cpp
  interchange/package.cpp
  interchange/report_words.cpp
  interchange/simplenote_reader.cpp
  library/attachment_files.cpp
  library/attachments.cpp
  library/comparison.cpp
  library/file_names.cpp
  library/import_index.cpp
  library/library.cpp
  library/library_restore.cpp
  library/library_thread.cpp
  library/line_breaks.cpp
  library/links.cpp
  library/note.cpp
  library/note_conflict.cpp
  library/note_history.cpp
  library/note_index.cpp
  library/note_kinds.cpp
  library/note_merge.cpp
  library/note_session.cpp
  library/notebooks.cpp
  library/open_notes.cpp
  library/plain_lines.cpp
  library/shelves.cpp
  search/search.cpp
  search/search_index.cpp
  search/search_query.cpp
  search/tokens.cpp
  workspace/backups.cpp
  workspace/housekeeping.cpp
  workspace/installation.cpp
  workspace/login_item.cpp
  workspace/profile.cpp
  workspace/translations.cpp
  workspace/workspace.cpp
  writing/markdown_edits.cpp
  writing/markdown_html.cpp
  writing/markdown_text.cpp
  writing/outline.cpp
  writing/speller.cpp
  writing/undo_history.cpp)
target_link_libraries(satchel_app PUBLIC satchel_sync LibArchive::LibArchive
                      PRIVATE LibXml2::LibXml2 PkgConfig::Cmark PkgConfig::Hunspell PkgConfig::Yaml)
if(Qt6Keychain_FOUND)
  target_sources(satchel_app PRIVATE account/keychain_secret_store.cpp)
  target_link_libraries(satchel_app PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6Keychain::Qt6Keychain>
                                            $<TARGET_NAME_IF_EXISTS:qt6keychain>)
else()
  target_sources(satchel_app PRIVATE account/keychain_secret_store_windows.cpp)
endif()
satchel_precompile(satchel_app)
set(catalogues de en es fr ja zh_CN)
list(TRANSFORM catalogues REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/translations/satchel_\\1.ts")
qt_add_translations(satchel_app TS_FILES ${catalogues} LRELEASE_OPTIONS -silent)

add_executable(satchel-cli
  cli/account_commands.cpp
  cli/attachment_commands.cpp
  cli/conflict_commands.cpp
  cli/encryption_commands.cpp
  cli/history_commands.cpp
  cli/interchange_commands.cpp
  cli/invocation.cpp
  cli/main.cpp
  cli/note_commands.cpp
  cli/status_report.cpp
  cli/sync_commands.cpp)
target_link_libraries(satchel-cli PRIVATE satchel_app)
satchel_precompile(satchel-cli)
satchel_describe(satchel-cli "Satchel's command line")
