#include "ui/writing/spelling.h"

#include "ui/editor/note_editor.h"
#include "ui/widgets/parts.h"

#include <QMenu>

namespace satchel {

Spelling::Spelling(Workspace& workspace, NoteEditor& editor)
    : QObject(&editor), workspace_(workspace), editor_(editor) {
    editor.setDecorator(NoteEditor::Decoration::Misspelt, [this](const QString& line) {
        constexpr qsizetype mostLines = 500;
        if (misspelt_.size() > mostLines) {
            misspelt_.clear();
        }
        const auto known = misspelt_.constFind(line);
        return known != misspelt_.constEnd() ? *known : *misspelt_.insert(line, speller_.misspeltIn(line));
    });
    connect(&speller_, &Speller::learned, this, [this] {
        misspelt_.clear();
        editor_.viewport()->update();
    });
    connect(&editor, &NoteEditor::menuOpening, this,
            [this](QMenu* menu, qsizetype at) { offerCorrections(*menu, at); });
    connect(&workspace, &Workspace::settingsChanged, this, &Spelling::followSettings);
    followSettings();
}

void Spelling::followSettings() {
    const Settings& settings = workspace_.settings();
    const bool isOff = settings.dictionary == Settings::noDictionary;
    speller_.useDictionaries(QStringList{settings.dictionary} +
                             (isOff ? QStringList() : settings.moreDictionaries));
    speller_.setOwnWords(workspace_.settings().ownWords);
}

void Spelling::offerCorrections(QMenu& menu, qsizetype at) {
    const auto decorations = editor_.decorations(NoteEditor::Decoration::Misspelt);
    const auto mark =
        std::ranges::find_if(decorations, [&](Span span) { return span.begin <= at && at <= span.end; });
    if (mark == decorations.end()) {
        return;
    }
    // A change from another device may move the word while the menu is open.
    const auto place = editor_.track(*mark);
    const QString word = slice(editor_.text(), *mark).toString();
    QAction* learn = makeAction(&menu, tr("Add to My &Words"), u"learnWord"_s);
    connect(learn, &QAction::triggered, this, [this, word] {
        workspace_.changeSettings([&](Settings& settings) { settings.ownWords += word; });
    });
    menu.insertAction(menu.insertSeparator(menu.actions().value(0)), learn);
    speller_.suggest(word, &menu, [this, &menu, learn, place](const QStringList& corrections) {
        for (const QString& correction : corrections) {
            QAction* action = makeAction(&menu, withoutMnemonic(correction), u"correction"_s);
            connect(action, &QAction::triggered, this, [this, place, correction] {
                if (*place) {
                    editor_.replace({**place, correction});
                }
            });
            menu.insertAction(learn, action);
        }
    });
}

} // namespace satchel
