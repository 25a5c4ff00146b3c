#pragma once

#include <QObject>

namespace satchel {

class Commands;
class NoteEditor;
class PageControls;

// The commands for the table, picture, code block or section that has the caret.
class ElementCommands : public QObject {
    Q_OBJECT

public:
    // The ids of those for a table, laid out for a menu.
    static constexpr QStringView tableLayout =
        u"addRowAbove addRowBelow addColumnBefore addColumnAfter | moveRowUp moveRowDown moveColumnBack "
        u"moveColumnForward | "
        u"sortAscending sortDescending | alignLeft alignCentre alignRight | deleteRow deleteColumn";

    ElementCommands(Commands& commands, NoteEditor& editor, PageControls& controls);

private:
    void addTableCommands();
    void addPictureCommands();
    void followCaret();
    // With no factor, it gets its own size back.
    void resizePicture(std::optional<qreal> factor);

    Commands& commands_;
    NoteEditor& editor_;
    PageControls& controls_;
};

} // namespace satchel
