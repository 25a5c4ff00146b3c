#include "ui/navigate/outline_pane.h"

#include "app/library/links.h"
#include "sync/store/document.h"
#include "ui/editor/editor_pane.h"
#include "ui/editor/note_editor.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QListWidget>

namespace satchel {
namespace {

constexpr int mostBacklinks = 200;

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

struct OutlinePane::Facts {
    qsizetype words = 0;
    std::vector<Heading> headings;
    std::vector<NoteSummary> backlinks;
};

OutlinePane::OutlinePane(LibraryThread& library, EditorPane& editor)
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
                editor_.body().goToLine(headings_->at(row.row()).line);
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
}

void OutlinePane::refreshSoon() {
    if (const DocumentId id = editor_.session()->id(); std::exchange(shown_, id) != id) {
        timer_.start(0s);
    } else if (!timer_.isActive()) {
        timer_.start(500ms);
    }
}

void OutlinePane::refresh() {
    const auto read = [id = shown_](StoreTransaction& store) {
        const QString body = shownText(Document(store, id).head().value_or(Revision()).content).body;
        Facts facts{countWords(body), headingsOf(body)};
        for (const DocumentId& source : LinkIndex(store.sql).backlinks(id, mostBacklinks)) {
            facts.backlinks.push_back(*NoteIndex(store.sql).find(source));
        }
        std::ranges::sort(facts.backlinks, std::greater(), &NoteSummary::modified);
        return facts;
    };
    library_.read(read, this, [this](const Result<Facts>& facts) {
        facts ? present(*facts) : emit failed(facts.error());
    });
}

void OutlinePane::present(const Facts& facts) {
    words_->setText(facts.words == 0 ? QString() : tr("%Ln word(s)", nullptr, static_cast<int>(facts.words)));
    if (std::exchange(headings_, facts.headings) != facts.headings) {
        QStringList rows;
        for (const Heading& heading : facts.headings) {
            rows += QString(heading.level - 1, u'\u2003') + heading.text;
        }
        fill(*headingList_, rows, tr("Start a line with # to make a heading."));
    }
    if (std::exchange(backlinks_, facts.backlinks) != facts.backlinks) {
        QStringList rows;
        std::ranges::transform(facts.backlinks, std::back_inserter(rows), &NoteSummary::title);
        fill(*backlinkList_, rows, tr("None yet. Type [[ in another note to link here."));
    }
}

} // namespace satchel
