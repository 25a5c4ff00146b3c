#include "ui/writing/find_bar.h"

#include "app/notes/note.h"
#include "app/text/line_breaks.h"
#include "ui/commands/commands.h"
#include "ui/editor/note_editor.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace satchel {
namespace {

constexpr size_t mostMarksInALine = 200;

QLineEdit* makeField(const QString& name, const QString& objectName) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    return field;
}

std::vector<Span> occurrences(QStringView text, const QString& wanted, Qt::CaseSensitivity sensitivity,
                              size_t limit) {
    std::vector<Span> found;
    for (qsizetype at = 0;
         !wanted.isEmpty() && found.size() < limit && (at = text.indexOf(wanted, at, sensitivity)) >= 0;
         at += wanted.size()) {
        found.push_back({at, at + wanted.size()});
    }
    return found;
}

} // namespace

FindBar::FindBar(Commands& commands, NoteEditor& editor)
    : editor_(editor), wanted_(makeField(tr("Find"), u"findText"_s)),
      replacement_(makeField(tr("Replace with"), u"replaceText"_s)),
      matchCase_(new QCheckBox(tr("Match case"))), count_(makeQuietLabel({}, u"findCount"_s)),
      replaceRow_(makeReplaceRow()) {
    commands.add({u"find"_s, tr("&Find…"), {QKeySequence::Find}}, this, [this] { open(false); });
    commands.add({u"findAndReplace"_s, tr("Find and R&eplace…"), {Qt::CTRL | Qt::Key_R}, Context::NoteText},
                 this, [this] { open(true); });
    commands.add({u"findNext"_s, tr("Find &Next"), {QKeySequence::FindNext}}, this,
                 [this] { find(From::AfterSelection); });
    commands.add({u"findPrevious"_s, tr("Find Pre&vious"), {QKeySequence::FindPrevious}}, this,
                 [this] { find(From::BeforeSelection); });
    QToolButton* previous = makeIconButton(Icon::Up, tr("Previous match"), u"previousMatch"_s);
    QToolButton* next = makeIconButton(Icon::Down, tr("Next match"), u"nextMatch"_s);
    QToolButton* close = makeIconButton(Icon::Close, tr("Close"), u"closeFind"_s);
    matchCase_->setObjectName(u"matchCase"_s);
    count_->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(wanted_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{count_, previous, next, matchCase_, close}) {
        row->addWidget(part);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(row);
    column->addWidget(replaceRow_);
    setTabOrder(wanted_, replacement_);
    hide();

    connect(wanted_, &QLineEdit::textChanged, this, [this] { find(From::Selection); });
    connect(matchCase_, &QCheckBox::toggled, this, [this] { find(From::Selection); });
    connect(previous, &QToolButton::clicked, this, [this] { find(From::BeforeSelection); });
    connect(next, &QToolButton::clicked, this, [this] { find(From::AfterSelection); });
    connect(close, &QToolButton::clicked, this, [this] {
        hide();
        mark();
        editor_.setFocus();
    });
    addShortcut(*close, Qt::Key_Escape);
}

QWidget* FindBar::makeReplaceRow() {
    QPushButton* one = makeButton(tr("Replace"), u"replaceOne"_s);
    QPushButton* all = makeButton(tr("Replace All"), u"replaceAll"_s);
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(replacement_, 1);
    row->addWidget(one);
    row->addWidget(all);
    return widget;
}

void FindBar::open(bool replaces) {
    show();
    replaceRow_->setVisible(replaces);
    if (const QString selected = editor_.selectedText();
        !selected.isEmpty() && selected.size() < maxTitleLength && !selected.contains(u'\n')) {
        wanted_->setText(selected);
    }
    wanted_->setFocus();
    wanted_->selectAll();
    mark();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (replacement_->hasFocus()) {
        replaceOne();
    } else {
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? From::BeforeSelection : From::AfterSelection);
    }
}

Qt::CaseSensitivity FindBar::sensitivity() const {
    return matchCase_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

void FindBar::find(From from) {
    const QString text = editor_.text();
    const auto found = isHidden() && !search_.terms().empty()
                           ? search_.matchesIn(text, text.size())
                           : occurrences(text, wanted_->text(), sensitivity(), text.size());
    mark();
    if (found.empty()) {
        count_->setText(wanted_->text().isEmpty() ? QString() : tr("Not found"));
        return;
    }
    const qsizetype start =
        from == From::AfterSelection ? editor_.selection().end : editor_.selection().begin;
    const qsizetype next = std::ranges::lower_bound(found, start, {}, &Span::begin) - found.begin();
    const qsizetype index =
        (next + std::ssize(found) - (from == From::BeforeSelection ? 1 : 0)) % std::ssize(found);
    editor_.select(found[index]);
    count_->setText(tr("%L1 of %L2").arg(index + 1).arg(found.size()));
}

void FindBar::replaceOne() {
    if (editor_.selection().size() > 0 &&
        editor_.selectedText().compare(wanted_->text(), sensitivity()) == 0) {
        editor_.insert(withPlainBreaks(replacement_->text()));
    }
    find(From::AfterSelection);
}

void FindBar::replaceAll() {
    const QString text = editor_.text();
    const auto found = occurrences(text, wanted_->text(), sensitivity(), text.size());
    if (found.empty()) {
        return;
    }
    const qsizetype length =
        text.size() + std::ssize(found) * (replacement_->text().size() - wanted_->text().size());
    const QString replaced =
        length > maxNoteBytes
            ? QString()
            : withPlainBreaks(QString(text).replace(wanted_->text(), replacement_->text(), sensitivity()));
    if (length > maxNoteBytes || !checkLimits({.body = replaced})) {
        emit editor_.refused(noteTooLarge());
        return;
    }
    // As one edit, which is one step to undo.
    const Span span{found.front().begin, found.back().end};
    editor_.apply({{span, replaced.sliced(span.begin, span.size() + replaced.size() - text.size())},
                   {span.begin, span.begin}});
    count_->setText(tr("%Ln replaced", nullptr, static_cast<int>(found.size())));
}

void FindBar::markSearch(const SearchQuery& query) {
    search_ = query;
    mark();
}

void FindBar::mark() {
    editor_.setDecorator(NoteEditor::Decoration::Found, [this](const QString& line) {
        return isHidden() ? search_.matchesIn(line, mostMarksInALine)
                          : occurrences(line, wanted_->text(), sensitivity(), mostMarksInALine);
    });
}

} // namespace satchel
