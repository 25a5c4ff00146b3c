#pragma once

#include <QKeyEvent>

#include <optional>

// The keys that move the caret, delete and type, as the system has them. What Enter and Tab do in Markdown's
// blocks is in ui/writing.
namespace satchel {

class NoteEditor;

// Such a key goes to the editor before any shortcut.
bool isEditorKey(const NoteEditor& editor, const QKeyEvent& key);
// `goalX` is where Up and Down have started from.
bool handleKey(NoteEditor& editor, const QKeyEvent& key, std::optional<qreal>& goalX);

} // namespace satchel
