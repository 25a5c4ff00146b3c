#pragma once

#include "app/markdown/document.h"

#include <QFutureWatcher>
#include <QTimer>

namespace satchel {

// The tree of an open note's body, and its comments and <details>, which may span any blocks. A long text is
// parsed on another thread. Until that is done, the part that is asked about is parsed by itself.
class NoteTree : public QObject {
    Q_OBJECT

public:
    explicit NoteTree(const QString& text);

    // Call it once so many characters stand in the place of the span.
    void update(Span replaced, qsizetype inserted);

    // Valid until the next call.
    const markdown::Document& around(qsizetype position);
    bool isComplete() const { return whole_ && !isStale_; }
    const std::vector<Span>& comments() const { return regions_.comments; }
    const std::vector<Span>& details() const { return regions_.details; }

signals:
    // The text has stayed as it was, and more is known of it.
    void refined();

private:
    struct Regions {
        std::vector<Span> comments;
        std::vector<Span> details;
    };
    struct Reading {
        QString text;
        std::optional<markdown::Document> tree;
        Regions regions;
    };

    static Regions regionsOf(const QString& text);
    void readInBackground();
    void takeReading();

    const QString& text_;
    std::optional<markdown::Document> whole_;
    // Its links may lead where their definitions used to.
    bool isStale_ = false;
    std::optional<markdown::Document> part_;
    Span partLines_;
    Regions regions_;
    QFutureWatcher<std::shared_ptr<Reading>> reading_;
    QTimer pause_;
};

} // namespace satchel
