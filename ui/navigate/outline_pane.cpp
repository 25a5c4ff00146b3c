#include "ui/navigate/outline_pane.h"

#include "ui/editor/editor_pane.h"
#include "ui/editor/note_editor.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QListWidget>

namespace satchel {
namespace {

QListWidget* addList(QBoxLayout& column, const QString& heading, const QString& objectName, int stretch) {
    auto* list = new QListWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(heading);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->viewport()->setBackgroundRole(QPalette::AlternateBase);
    QLabel* label = makeHeading(heading, 1.0);
    label->setIndent(3);
    column.addWidget(label);
    column.addWidget(list, stretch);
    return list;
}

void fill(QListWidget& list, const QStringList& rows, const QString& ifNone) {
    list.clear();
    list.addItems(rows.isEmpty() ? QStringList{ifNone} : rows);
    list.setWordWrap(rows.isEmpty());
    if (rows.isEmpty()) {
        list.item(0)->setFlags(Qt::NoItemFlags);
        list.item(0)->setForeground(colors().quietText);
    }
}

} // namespace

OutlinePane::OutlinePane(LibraryService& library, EditorPane& editor)
    : library_(library), editor_(editor), words_(makeQuietLabel({}, u"wordCount"_s)) {
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setMinimumWidth(170);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 18, 8, 8);
    headingList_ = addList(*column, tr("Outline"), u"outline"_s, 3);
    backlinkList_ = addList(*column, tr("Links to this note"), u"backlinks"_s, 2);
    words_->setWordWrap(false);
    words_->setFont(scaled(font(), 0.92));
    editor.addStatus(words_);

    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(headingList_, signal, this, [this](const QModelIndex& row) {
            if (!headings_->empty()) {
                editor_.body().goTo(headings_->at(row.row()).position);
            }
        });
        connect(backlinkList_, signal, this, [this](const QModelIndex& row) {
            if (!backlinks_->empty()) {
                emit noteRequested(backlinks_->at(row.row()).id);
            }
        });
    }
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &OutlinePane::refresh);
    connect(&editor, &EditorPane::noteChanged, this, &OutlinePane::refreshSoon);
    // Any note may have come to link here.
    connect(&library, &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        if (changes.touchesNotes()) {
            refreshSoon();
        }
    });
}

void OutlinePane::refreshSoon() {
    if (const DocumentId id = editor_.buffer()->id(); std::exchange(shown_, id) != id) {
        timer_.start(0s);
    } else if (!timer_.isActive()) {
        timer_.start(500ms);
    }
}

void OutlinePane::refresh() {
    library_.run(op::outlineOf(shown_), this, [this](const Result<op::Outline>& outline) {
        if (outline) {
            present(*outline);
        } else {
            emit failed(outline.error());
        }
    });
}

void OutlinePane::present(const op::Outline& outline) {
    words_->setText(outline.words == 0 ? QString()
                                       : tr("%Ln word(s)", nullptr, static_cast<int>(outline.words)));
    // Their positions change with every key.
    const auto former = std::exchange(headings_, outline.headings);
    const auto rowOf = [](const Heading& heading) {
        return QString(QString(heading.level - 1, u'\u2003') + heading.text);
    };
    if (!former || !std::ranges::equal(*former, outline.headings, {}, rowOf, rowOf)) {
        QStringList rows;
        std::ranges::transform(outline.headings, std::back_inserter(rows), rowOf);
        fill(*headingList_, rows, tr("Start a line with # to make a heading."));
    }
    if (std::exchange(backlinks_, outline.backlinks) != outline.backlinks) {
        QStringList rows;
        std::ranges::transform(outline.backlinks, std::back_inserter(rows), &NoteSummary::title);
        fill(*backlinkList_, rows, tr("None yet. Type [[ in another note to link here."));
    }
}

} // namespace satchel
