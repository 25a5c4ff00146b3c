#include "ui/transfer/report_dialog.h"

#include "sync/support/result.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace satchel {
namespace {

// The copy has them all.
constexpr size_t mostShown = 2000;

QPlainTextEdit* makeList(const std::vector<ItemProblem>& problems) {
    auto* list = new QPlainTextEdit;
    list->setObjectName(u"problems"_s);
    list->setAccessibleName(ReportDialog::tr("Problems"));
    list->setReadOnly(true);
    list->setUndoRedoEnabled(false);
    list->setTabChangesFocus(true);
    list->document()->setDocumentMargin(12);

    QTextCharFormat heading;
    heading.setFontWeight(QFont::DemiBold);
    QTextCharFormat quiet;
    quiet.setForeground(colors().quietText);
    QTextCursor end(list->document());
    end.beginEditBlock();
    for (size_t index = 0; index < std::min(problems.size(), mostShown); ++index) {
        if (index == 0 || problems[index - 1].item != problems[index].item) {
            end.insertText((index == 0 ? QString() : u"\n\n"_s) + problems[index].item.simplified(), heading);
        }
        end.insertText(u'\n' + problems[index].reason, quiet);
    }
    if (problems.size() > mostShown) {
        end.insertText("\n\n"_L1 + ReportDialog::tr("Copy the report to read the rest."), heading);
    }
    end.endEditBlock();
    list->moveCursor(QTextCursor::Start);
    return list;
}

} // namespace

ReportDialog::ReportDialog(const QString& title, const QString& summary,
                           const std::vector<ItemProblem>& problems, const std::function<void()>& undo,
                           QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* copy = makeButton(tr("&Copy Report"), u"copyReport"_s);
    QPushButton* close = makeButton(tr("Close"), u"closeReport"_s);
    close->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addStretch();
    if (undo) {
        QPushButton* button = makeButton(tr("&Undo Import"), u"undoImport"_s);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, undo] {
            undo();
            accept();
        });
    }
    buttons->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 20);
    column->setSpacing(12);
    column->addWidget(makeHeading(title, 1.35));
    column->addWidget(makeLabel(summary, u"summary"_s));
    if (!problems.empty()) {
        column->addWidget(makeList(problems), 1);
    }
    column->addLayout(buttons);
    resize(problems.empty() ? QSize(440, 0) : QSize(640, 480));

    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(copy, &QPushButton::clicked, this, [summary, problems] {
        QString text = summary + u'\n';
        for (const auto& [item, reason] : problems) {
            text += u"\n%1: %2"_s.arg(item, reason);
        }
        QGuiApplication::clipboard()->setText(text);
    });
}

} // namespace satchel
