#pragma once

#include "app/service/library_service.h"
#include "app/service/link_operations.h"

class QCompleter;
class QStringListModel;

namespace satchel {

class NoteEditor;

// Offers the titles of notes while a [[link is being typed.
class LinkCompleter : public QObject {
    Q_OBJECT

public:
    LinkCompleter(NoteEditor& editor, LibraryService& library);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Offers = std::vector<op::LinkOffer>;

    // What stands between the opening brackets and the caret.
    std::optional<QString> typedTarget() const;
    void offer();
    void present(const Offers& offers);
    void complete(const QString& title);

    NoteEditor& editor_;
    LibraryService& library_;
    QStringListModel* titles_;
    QCompleter* completer_;
    Offers offers_;
};

} // namespace satchel
