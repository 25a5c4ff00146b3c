#pragma once

#include "app/search/search_query.h"

#include <QWidget>

class QAction;
class QCheckBox;
class QLabel;
class QLineEdit;

namespace satchel {

class NoteEditor;

// Finds and replaces in the open note. While it is closed, the note shows the library's search instead.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(NoteEditor& editor);

    const QList<QAction*>& commands() const { return commands_; }
    void markSearch(const SearchQuery& query);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class From { Selection, AfterSelection, BeforeSelection };

    QWidget* makeReplaceRow();
    void addCommand(const QString& text, const QString& objectName, const QKeySequence& keys,
                    const std::function<void()>& act);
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
    QList<QAction*> commands_;
    SearchQuery search_;
};

} // namespace satchel
