#pragma once

#include "sync/diff/diff.h"
#include "sync/support/result.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace satchel {

// A text field that gives back what was put in. QPlainTextEdit alone turns no-break spaces into spaces when
// it is read or copied from, and Shift+Enter into U+2028.
class ExactTextEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    ExactTextEdit();

    void setText(const QString& text);
    QString text() const;
    static QString selectedText(const QTextCursor& cursor);
    QTextCursor cursorOver(Span span) const;

signals:
    void refused(const satchel::Error& error);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

    // Call it before the text goes in.
    void prepareFor(QStringView text);

    // Each paragraph that can be seen, and where it is in the viewport.
    std::vector<std::pair<QTextBlock, QRect>> visibleBlocks() const;
};

} // namespace satchel
