#include "app/editing/note_tree.h"

#include "app/editing/positions.h"
#include "app/markdown/comments.h"
#include "app/markdown/html_tags.h"
#include "app/markdown/scanning.h"

#include <QPromise>
#include <QThreadPool>

namespace satchel {
namespace {

// So much is parsed in a few milliseconds.
constexpr qsizetype parsedAtOnce = 40'000;

bool mayHaveRegions(QStringView text) {
    return markdown::hasSigns(text, u"%%") || markdown::hasSigns(text, u"<!--") ||
           markdown::hasSigns(text, u"</details>");
}

} // namespace

NoteTree::NoteTree(const QString& text) : text_(text) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(300));
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (isStale_ || !regions_.comments.empty() || !regions_.details.empty() || mayHaveRegions(text_)) {
            readInBackground();
        }
    });
    connect(&reading_, &QFutureWatcherBase::finished, this, &NoteTree::takeReading);
    if (text.size() <= parsedAtOnce) {
        whole_.emplace(text);
        regions_ = regionsOf(text);
    } else {
        readInBackground();
    }
}

NoteTree::Regions NoteTree::regionsOf(const QString& text) {
    return {commentsIn(text), markdown::detailsIn(text)};
}

void NoteTree::update(Span replaced, qsizetype inserted) {
    part_.reset();
    if (whole_ && inserted <= parsedAtOnce) {
        isStale_ = whole_->update(text_, replaced, inserted, parsedAtOnce).isPartial || isStale_;
    } else {
        whole_.reset();
        readInBackground();
    }
    if (text_.size() <= parsedAtOnce) {
        regions_ = regionsOf(text_);
        return;
    }
    for (auto* spans : {&regions_.comments, &regions_.details}) {
        for (Span& span : *spans) {
            span = spanAfter(replaced, inserted, span);
        }
    }
    pause_.start();
}

const markdown::Document& NoteTree::around(qsizetype position) {
    if (whole_) {
        return *whole_;
    }
    constexpr qsizetype reach = parsedAtOnce / 4;
    if (!part_ || position < partLines_.begin ||
        std::min(position + reach / 2, text_.size()) > partLines_.end) {
        const qsizetype earliest = std::max<qsizetype>(position - reach, 0);
        const qsizetype gap =
            earliest == 0 ? -1 : QStringView(text_).first(position).indexOf(u"\n\n", earliest);
        partLines_ = {gap >= 0 ? gap + 2 : markdown::lineStart(text_, earliest),
                      markdown::nextLine(text_, std::min(position + 2 * reach, text_.size()))};
        part_.emplace(text_, partLines_);
    }
    return *part_;
}

void NoteTree::readInBackground() {
    if (reading_.isRunning()) {
        return;
    }
    const auto promise = std::make_shared<QPromise<std::shared_ptr<Reading>>>();
    promise->start();
    reading_.setFuture(promise->future());
    // On no thread of its own, so that closing the note need not wait.
    QThreadPool::globalInstance()->start([promise, text = text_, wantsTree = !isComplete()] {
        promise->addResult(std::make_shared<Reading>(Reading{
            text, wantsTree ? std::optional(markdown::Document(text)) : std::nullopt, regionsOf(text)}));
        promise->finish();
    });
}

void NoteTree::takeReading() {
    Reading read = std::move(*reading_.result());
    const Hunk since = differingStretch(read.text, text_);
    const bool isCurrent = since.before.size() + since.after.size() == 0;
    if (!isComplete() && read.tree && since.after.size() <= parsedAtOnce) {
        whole_ = std::move(read.tree);
        isStale_ =
            !isCurrent && whole_->update(text_, since.before, since.after.size(), parsedAtOnce).isPartial;
        part_.reset();
    }
    if (isCurrent) {
        regions_ = std::move(read.regions);
    }
    if (!isCurrent || isStale_) {
        pause_.start();
    }
    if (!whole_) {
        readInBackground();
    }
    emit refined();
}

} // namespace satchel
