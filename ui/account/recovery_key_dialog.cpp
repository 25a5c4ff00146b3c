#include "ui/account/recovery_key_dialog.h"

#include "sync/support/output_file.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pdf_file.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QTextDocument>
#include <QVBoxLayout>

namespace satchel {
namespace {

QString inLines(const QString& key) {
    constexpr qsizetype groupsInLine = 6;
    QStringList lines;
    for (qsizetype first = 0; first <= key.count(u'-'); first += groupsInLine) {
        lines += key.section(u'-', first, first + groupsInLine - 1);
    }
    return lines.join(u'\n');
}

} // namespace

RecoveryKeyDialog::RecoveryKeyDialog(const QString& key, const Words& words, Age age, QWidget* parent)
    : QDialog(parent), key_(inLines(key)), heading_(words.heading),
      isKept_(new QCheckBox(tr("I have &kept it in a safe place"))),
      outcome_(new Banner(u"recoveryOutcome"_s)) {
    setWindowTitle(words.title);
    isKept_->setObjectName(u"isKeyKept"_s);
    isKept_->setChecked(age == Age::Known);
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* shown = makeLabel(key_, u"recoveryKey"_s);
    QFont digits = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    digits.setPointSizeF(font().pointSizeF() * 1.35);
    shown->setFont(digits);
    shown->setWordWrap(false);
    shown->setAlignment(Qt::AlignCenter);
    shown->setMargin(16);
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = new QDialogButtonBox;
    const auto add = [&](const QString& text, const QString& name, const std::function<void()>& act) {
        QPushButton* button = makeButton(text, name);
        button->setAutoDefault(false);
        buttons->addButton(button, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, act);
    };
    add(tr("&Print…"), u"printKey"_s, [this] { print(); });
    add(tr("&Save…"), u"saveKey"_s, [this] { save(); });
    add(tr("&Copy"), u"copyKey"_s, [key] { QGuiApplication::clipboard()->setText(key); });
    QPushButton* close = buttons->addButton(QDialogButtonBox::Close);
    close->setDefault(true);
    close->setEnabled(isKept_->isChecked());
    connect(isKept_, &QCheckBox::toggled, close, &QWidget::setEnabled);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->addStrut(fontMetrics().averageCharWidth() * 60);
    column->addWidget(makeHeading(windowTitle(), 1.35));
    column->addWidget(makeQuietLabel(words.advice));
    column->addWidget(shown);
    column->addWidget(isKept_);
    column->addWidget(outcome_);
    column->addSpacing(8);
    column->addWidget(buttons);
    isKept_->setVisible(age == Age::New);
    (age == Age::New ? findChild<QPushButton*>(u"saveKey"_s) : close)->setFocus();
}

void RecoveryKeyDialog::reject() {
    if (isKept_->isChecked()) {
        QDialog::reject();
    } else {
        outcome_->setNotice(Notice{Icon::Info, tr("Save it, print it or write it down first.")});
    }
}

QString RecoveryKeyDialog::sheet() const {
    return QStringList{
               heading_, key_,
               tr("Type it where Satchel asks for the passphrase. Anyone who has it can read the notes.")}
               .join("\n\n"_L1) +
           u'\n';
}

void RecoveryKeyDialog::save() {
    askWhereToSave(this, windowTitle(), windowTitle() + ".txt"_L1, [this](const QString& path) {
        disk_.run([path, bytes = sheet().toUtf8()] { return saveFile(path, bytes, Readers::Owner); },
                  [this, path](const Status& saved) {
                      isKept_->setChecked(isKept_->isChecked() || saved);
                      outcome_->setNotice(saved ? savedNotice(path) : failureNotice(saved.error()));
                  });
    });
}

void RecoveryKeyDialog::print() {
    const auto printer = std::make_shared<QPrinter>();
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, qOverload<>(&QDialog::accepted), this, [this, printer] {
        disk_.run(
            [printer, text = sheet(), digits = QFontDatabase::systemFont(QFontDatabase::FixedFont)] {
                QTextDocument page(text);
                page.setDefaultFont(digits);
                return printPages(
                    *printer, [&page](QPagedPaintDevice* device) { page.print(device); }, Readers::Owner,
                    tr("The key could not be printed."));
            },
            [this](const Status& printed) {
                isKept_->setChecked(isKept_->isChecked() || printed);
                outcome_->setNotice(printed ? std::nullopt : std::optional(failureNotice(printed.error())));
            });
    });
    dialog->open();
}

} // namespace satchel
