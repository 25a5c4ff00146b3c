#pragma once

#include "app/search/search_query.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace satchel {

class Commands;
class NoteEditor;

// Finds and replaces in the open note. While it is closed, the note shows the library's search instead.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar(Commands& commands, NoteEditor& editor);

    void markSearch(const SearchQuery& query);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class From { Selection, AfterSelection, BeforeSelection };

    QWidget* makeReplaceRow();
    void open(bool replaces);
    Qt::CaseSensitivity sensitivity() const;
    void find(From from);
    void replaceOne();
    void replaceAll();
    void mark();

    NoteEditor& editor_;
    QLineEdit* wanted_;
    QLineEdit* replacement_;
    QCheckBox* matchCase_;
    QLabel* count_;
    QWidget* replaceRow_;
    SearchQuery search_;
};

} // namespace satchel
