#include "ui/list/search_field.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>

namespace satchel {
namespace {

// Underlines the part of the query that is at fault.
class QueryEdit : public QLineEdit {
public:
    explicit QueryEdit(const NoteListModel& model) : model_(model) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        if (const auto problem = model_.searchProblem()) {
            const auto xOf = [this](qsizetype position) {
                const auto widthTo = [this](qsizetype end) {
                    return fontMetrics().horizontalAdvance(text().left(end));
                };
                return std::clamp(cursorRect().center().x() + widthTo(position) - widthTo(cursorPosition()),
                                  height(), width() - height());
            };
            QPainter(this).fillRect(QRect(QPoint(xOf(problem->typed.begin), cursorRect().bottom() - 1),
                                          QPoint(xOf(problem->typed.end), cursorRect().bottom())),
                                    colors().red);
        }
    }

private:
    const NoteListModel& model_;
};

QToolButton* makeWordButton(const QString& text, const QString& objectName) {
    QToolButton* button = makeIconButton(Icon::Search, {}, objectName);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setText(text);
    return button;
}

} // namespace

SearchField::SearchField(NoteListModel& model)
    : model_(model), field_(new QueryEdit(model)), statusRow_(new QWidget),
      status_(makeQuietLabel({}, u"searchStatus"_s)), stop_(makeWordButton(tr("Stop"), u"stopSearch"_s)),
      save_(makeWordButton(tr("Save…"), u"saveSearchButton"_s)) {
    field_->setObjectName(u"search"_s);
    field_->setAccessibleName(tr("Search"));
    field_->setPlaceholderText(tr("Search"));
    field_->setToolTip(tr("Words, \"a phrase\", -without, this OR that, /pattern/, [property:value]") +
                       u'\n' + "tag:  notebook:  title:  created:  modified:  is:  has:"_L1);
    field_->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    QAction* clear = field_->addAction(themedIcon(Icon::Close), QLineEdit::TrailingPosition);
    clear->setText(tr("End the search"));
    clear->setVisible(false);
    statusRow_->setFont(scaled(font(), 0.92));
    auto* row = new QHBoxLayout(statusRow_);
    row->setContentsMargins(10, 0, 0, 0);
    row->addStrut(save_->sizeHint().height());
    row->addWidget(status_, 1);
    row->addWidget(stop_);
    row->addWidget(save_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 10, 6);
    column->setSpacing(4);
    column->addWidget(field_);
    column->addWidget(statusRow_);

    connect(clear, &QAction::triggered, field_, &QLineEdit::clear);
    connect(field_, &QLineEdit::textChanged, this, [this, clear](const QString& typed) {
        clear->setVisible(!typed.isEmpty());
        model_.setSearch(typed);
        follow();
    });
    connect(stop_, &QToolButton::clicked, &model, &NoteListModel::stopSearch);
    connect(save_, &QToolButton::clicked, this, &SearchField::saveRequested);
    connect(&model, &NoteListModel::updated, this, &SearchField::follow);
    connect(&model, &NoteListModel::searchProgressed, this, &SearchField::follow);
    follow();
}

QString SearchField::status() const {
    using Stage = NoteListModel::SearchStage;
    if (const auto problem = model_.searchProblem()) {
        return problem->message;
    }
    if (model_.searchStage() == Stage::Reading || model_.searchStage() == Stage::Indexing) {
        return tr("%Ln found so far…", nullptr, model_.rowCount());
    }
    if (model_.searchStage() == Stage::Stopped) {
        return tr("Stopped, with %Ln found.", nullptr, model_.rowCount());
    }
    if (model_.searchStage() == Stage::NearMiss) {
        return tr("Nothing has that. These have “%1”.").arg(model_.searchQuery().typed().simplified());
    }
    const auto count = model_.countFound();
    return !count || *count == 0                 ? QString()
           : *count > NoteListModel::mostCounted ? tr("More than %L1 notes").arg(NoteListModel::mostCounted)
                                                 : tr("%Ln note(s)", nullptr, *count);
}

void SearchField::follow() {
    const bool isReading = model_.searchStage() == NoteListModel::SearchStage::Reading;
    statusRow_->setVisible(model_.isSearching() || model_.searchProblem());
    status_->setText(status());
    field_->setAccessibleDescription(status_->text());
    stop_->setVisible(isReading);
    save_->setVisible(!isReading && !model_.searchProblem() && model_.scope() != Section::Trash);
    field_->update();
}

} // namespace satchel
