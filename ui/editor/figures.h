#pragma once

#include <QPlainTextDocumentLayout>
#include <QPointer>

namespace satchel {

// What is shown beneath an editor's paragraphs, and is no part of the text.
class Figures : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // Asked for every paragraph that is laid out, so it has to be quick.
    virtual int heightBelow(const QTextBlock& block) = 0;
    // `paragraph` takes in that height.
    virtual void paint(QPainter& painter, const QTextBlock& block, const QRect& paragraph) = 0;
};

// Makes room for figures, which a plain text layout cannot be told to do by any format.
class FigureLayout : public QPlainTextDocumentLayout {
    Q_OBJECT

public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    QRectF blockBoundingRect(const QTextBlock& block) const override;
    Figures* figures() const { return figures_; }
    void setFigures(Figures* figures) { figures_ = figures; }
    // Call it when their heights may have changed.
    void refresh();

private:
    QPointer<Figures> figures_;
};

} // namespace satchel
