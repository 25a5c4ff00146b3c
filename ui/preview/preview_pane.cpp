#include "ui/preview/preview_pane.h"

#include "app/markdown/html.h"
#include "ui/editor/editor_pane.h"

#include <QAbstractTextDocumentLayout>
#include <QMenu>
#include <QScrollBar>

namespace satchel {
namespace {

constexpr Duration typingDelay = 150ms;
constexpr int topMargin = 10;
constexpr int tallestPicture = 900;

QString previewed(const QString& body) {
    if (body.size() <= PreviewPane::mostCharacters) {
        return body;
    }
    return u"*%1*\n\n"_s.arg(PreviewPane::tr(
               "This note is long, so only its beginning is shown here. Printing and PDF take all of it.")) +
           body.first(PreviewPane::mostCharacters);
}

} // namespace

PreviewPane::PreviewPane(Workspace& workspace, EditorPane& editor, Pictures& pictures)
    : workspace_(workspace), editor_(editor), pictures_(pictures) {
    setObjectName(u"preview"_s);
    setAccessibleName(tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &PreviewPane::render);
    connect(this, &QTextBrowser::anchorClicked, this, &PreviewPane::follow);
    connect(&pictures, &Pictures::decoded, viewport(), qOverload<>(&QWidget::update));
    const NoteEditor* body = &editor.body();
    connect(body, &NoteEditor::textChanged, this, [this, body] {
        // A long note takes long to lay out, so that waits for a pause in the typing.
        const Duration layout(body->document()->characterCount() / 200);
        if (layout > typingDelay) {
            timer_.stop();
        }
        renderSoon(std::clamp<Duration>(layout, typingDelay, 1s));
    });
    connect(&editor, &EditorPane::noteClosing, this, [this] {
        setDocument(nullptr);
        rendered_.reset();
        note_.reset();
        // The next note's text is in the editor by then.
        QTimer::singleShot(0, this, &PreviewPane::render);
    });
    connect(&workspace.library(), &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        if (changes.touchesAttachments && awaitsAttachments_) {
            renderSoon(typingDelay);
        }
    });
    // The scroll bar is silent when a key has scrolled.
    connect(body, &NoteEditor::updateRequest, this, [this, body, followed = 0]() mutable {
        if (body->isVisible() && std::exchange(followed, body->topLine()) != body->topLine()) {
            scrollToLine(followed);
        }
    });
    connect(body, &NoteEditor::cursorPositionChanged, this, [this, body] {
        if (!body->isVisible() && !isStale_) {
            scrollToLine(body->textCursor().blockNumber());
        }
    });
}

PreviewPane::~PreviewPane() {
    setDocument(nullptr);
}

void PreviewPane::renderSoon(Duration delay) {
    isStale_ = true;
    if (isVisible() && !timer_.isActive()) {
        timer_.start(delay);
    }
}

void PreviewPane::render() {
    if (!isVisible() || isRendering_ || !isStale_) {
        return;
    }
    isRendering_ = true;
    isStale_ = false;
    const NoteText text{.body = previewed(editor_.buffer()->text().body)};
    const RenderedNote::Look look{editor_.body().font(), colors(), {viewport()->width() - 2, tallestPicture}};
    const auto renderWith = [=, this,
                             note = editor_.buffer()->id()](const Result<op::FoundAttachments>& found) {
        if (!found) {
            emit failed(found.error());
        }
        const op::FoundAttachments attachments = found ? *found : op::FoundAttachments();
        awaitsAttachments_ =
            std::ranges::any_of(attachments, [](const auto& one) { return one.second.path.isEmpty(); });
        const auto make = [=, home = thread()] {
            // The last to hold it may be the other thread.
            std::shared_ptr<RenderedNote> rendered(
                new RenderedNote(text, withPictureSizes(attachments), look),
                std::mem_fn(&QObject::deleteLater));
            rendered->moveToThread(home);
            return rendered;
        };
        background_.run(
            make, [this, note](const std::shared_ptr<RenderedNote>& rendered) { present(rendered, note); });
    };
    workspace_.library().run(op::findAttachments(attachmentsIn(text.body)), this, renderWith);
}

void PreviewPane::present(const std::shared_ptr<RenderedNote>& rendered, const DocumentId& note) {
    isRendering_ = false;
    if (note != editor_.buffer()->id()) {
        isStale_ = true;
        render();
        return;
    }
    rendered->setPictureSource([this](const QString& path, QSize size) {
        return pictures_.get(path, size * devicePixelRatio()).value_or(QImage());
    });
    const int place = verticalScrollBar()->value();
    const bool keepsPlace = std::exchange(note_, note) == note && !editor_.body().isVisible();
    setDocument(rendered.get());
    rendered_ = rendered;
    if (keepsPlace) {
        // Lays the document out that far, which lets the bar go there.
        rendered->documentLayout()->hitTest(QPoint(0, place + viewport()->height()), Qt::FuzzyHit);
        verticalScrollBar()->setMaximum(std::max(place, verticalScrollBar()->maximum()));
        verticalScrollBar()->setValue(place);
    } else {
        scrollToLine(editor_.body().topLine());
    }
    if (isStale_) {
        renderSoon(typingDelay);
    }
}

void PreviewPane::scrollToLine(int line) {
    if (!rendered_ || !isVisible()) {
        return;
    }
    const auto& paragraphs = rendered_->paragraphsByLine();
    const auto topOf = [this](int paragraph) {
        return qRound(
            rendered_->documentLayout()->blockBoundingRect(rendered_->findBlockByNumber(paragraph)).top());
    };
    int top = 0;
    if (const auto after = paragraphs.upper_bound(line); line > 0 && after != paragraphs.begin()) {
        const auto [startLine, start] = *std::prev(after);
        top = topOf(start);
        if (after != paragraphs.end() && after->second > start) {
            top += (topOf(after->second) - top) * (line - startLine) / (after->first - startLine);
        }
    }
    const NoteEditor& body = editor_.body();
    if (const auto blocks = body.visibleBlocks();
        line > 0 && body.isVisible() && !blocks.empty() && !blocks.back().first.next().isValid()) {
        top = qRound(rendered_->size().height());
    }
    verticalScrollBar()->setValue(top);
    placeGiven_ = verticalScrollBar()->value();
}

std::optional<int> PreviewPane::lineScrolledTo() const {
    if (!rendered_ || verticalScrollBar()->value() == placeGiven_) {
        return std::nullopt;
    }
    const int top = cursorForPosition({}).blockNumber();
    int found = 0;
    for (const auto& [line, paragraph] : rendered_->paragraphsByLine()) {
        found = paragraph <= top ? line : found;
    }
    return found;
}

void PreviewPane::undo() {
    editor_.body().undo();
}

void PreviewPane::redo() {
    editor_.body().redo();
}

void PreviewPane::follow(const QUrl& link) {
    const QString address = link.toString(QUrl::FullyEncoded);
    if (address.startsWith("#fn-"_L1) || address.startsWith("#fnref-"_L1)) {
        scrollToAnchor(address.sliced(1));
    } else if (address.startsWith(markdown::noteScheme)) {
        emit noteLinkFollowed(link.path(QUrl::FullyDecoded), link.query().toInt());
    } else {
        emit addressFollowed(address);
    }
}

void PreviewPane::tick(const QTextBlock& task) {
    // The lines of an older text may be others by now.
    const bool isCurrent = rendered_ && !isStale_ && !isRendering_ &&
                           editor_.body().document()->characterCount() <= mostCharacters;
    const auto line = isCurrent ? rendered_->lineOf(task) : std::nullopt;
    const QTextBlock source = editor_.body().document()->findBlockByNumber(line.value_or(-1));
    if (const auto box =
            source.isValid() ? editor_.body().elementOf(source, markdown::Kind::TaskBox) : std::nullopt) {
        editor_.body().toggleTaskBox(box->range);
        render();
    }
}

void PreviewPane::mouseReleaseEvent(QMouseEvent* event) {
    // Not by blockWithMarkerAt, which takes every list to be indented by 40 pixels.
    const QTextBlock block = cursorForPosition(event->pos()).block();
    const QRect start = cursorRect(QTextCursor(block));
    const int side = block.textDirection() == Qt::RightToLeft ? 0 : -start.height();
    const bool isOnBox =
        block.blockFormat().marker() != QTextBlockFormat::MarkerType::NoMarker &&
        QRect(start.left() + side, start.top(), start.height(), start.height()).contains(event->pos());
    QTextBrowser::mouseReleaseEvent(event);
    if (isOnBox && event->button() == Qt::LeftButton) {
        tick(block);
    }
}

void PreviewPane::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu(
        event->pos() + QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value()));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const auto id = Attachment::at(anchorAt(event->pos()))) {
        emit attachmentMenuOpening(menu, *id);
    }
    menu->popup(event->globalPos());
}

bool PreviewPane::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Wheel) {
        // The margins scroll too.
        wheelEvent(static_cast<QWheelEvent*>(event));
        return true;
    }
    if (type == QEvent::Resize || type == QEvent::FontChange || type == QEvent::Show) {
        const int margin = columnMargin(*this);
        setViewportMargins(margin, topMargin, margin - verticalScrollBar()->sizeHint().width(), 0);
        if (editor_.body().isHidden()) {
            editor_.lineUp(margin);
        }
    }
    const bool isHandled = QTextBrowser::event(event);
    if (type == QEvent::Show || type == QEvent::PaletteChange || type == QEvent::FontChange) {
        renderSoon(0s);
    } else if (type == QEvent::Resize) {
        renderSoon(typingDelay);
    }
    return isHandled;
}

} // namespace satchel
