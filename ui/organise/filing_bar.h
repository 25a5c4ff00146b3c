#pragma once

#include "app/notes/note.h"

#include <QScrollArea>

class QBoxLayout;
class QLineEdit;
class QStringListModel;
class QToolButton;

namespace satchel {

// The open note's notebook and tags, under its title. It changes nothing itself.
class FilingBar : public QScrollArea {
    Q_OBJECT

public:
    FilingBar();

    void present(const QString& notebook, const QStringList& tags);
    void setKnownTags(const QStringList& tags);
    // Takes what stands in the field, as Enter would.
    void addTyped();

signals:
    void notebookRequested();
    void tagsAdded(const QStringList& tags);
    void tagRemoved(const QString& tag);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* notebook_;
    QBoxLayout* chips_;
    QLineEdit* field_;
    QStringListModel* known_;
    QStringList tags_;
};

} // namespace satchel
