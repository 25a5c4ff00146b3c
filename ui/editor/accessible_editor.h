#pragma once

namespace satchel {

class NoteEditor;
struct TextChange;

// Lets screen readers read and edit the editor's Markdown, and follow its caret.
void makeAccessible(NoteEditor& editor);
void announceChange(NoteEditor& editor, const TextChange& change);

} // namespace satchel
