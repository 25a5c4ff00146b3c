#include "ui/editor/spelling.h"

#include "ui/editor/note_editor.h"
#include "ui/widgets/parts.h"

#include <QMenu>

namespace satchel {

Spelling::Spelling(Workspace& workspace, NoteEditor& editor)
    : QObject(&editor), workspace_(workspace), editor_(editor) {
    editor.setDecorator(NoteEditor::Decoration::Misspelt,
                        [this](const QString& line) { return speller_.misspeltIn(line); });
    connect(&speller_, &Speller::learned, editor.viewport(), qOverload<>(&QWidget::update));
    connect(&editor, &NoteEditor::menuOpening, this,
            [this](QMenu* menu, const QTextCursor& at) { offerCorrections(*menu, at); });
    connect(&workspace, &Workspace::settingsChanged, this, &Spelling::followSettings);
    followSettings();
}

void Spelling::followSettings() {
    speller_.useDictionary(workspace_.settings().dictionary);
    speller_.setOwnWords(workspace_.settings().ownWords);
}

void Spelling::offerCorrections(QMenu& menu, const QTextCursor& at) {
    const auto decorations = editor_.decorations(NoteEditor::Decoration::Misspelt);
    const auto mark = std::ranges::find_if(
        decorations, [&](Span span) { return span.begin <= at.position() && at.position() <= span.end; });
    if (mark == decorations.end()) {
        return;
    }
    // A cursor, since a change from another device may move the word while the menu is open.
    const QTextCursor place = editor_.cursorOver(*mark);
    const QString word = place.selectedText();
    QAction* learn = makeAction(&menu, tr("Add to My &Words"), u"learnWord"_s);
    connect(learn, &QAction::triggered, this, [this, word] {
        workspace_.changeSettings([&](Settings& settings) { settings.ownWords += word; });
    });
    menu.insertAction(menu.insertSeparator(menu.actions().value(0)), learn);
    speller_.suggest(word, &menu, [this, &menu, learn, place](const QStringList& corrections) {
        for (const QString& correction : corrections) {
            QAction* action = makeAction(&menu, withoutMnemonic(correction), u"correction"_s);
            connect(action, &QAction::triggered, this,
                    [place, correction] { QTextCursor(place).insertText(correction); });
            menu.insertAction(learn, action);
        }
    });
}

} // namespace satchel
