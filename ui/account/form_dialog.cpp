#include "ui/account/form_dialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace satchel {

QLineEdit* makeField(const QString& objectName, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setObjectName(objectName);
    return field;
}

QLineEdit* makeSecretField(const QString& objectName) {
    QLineEdit* field = makeField(objectName);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

LabelledField::LabelledField(const QString& name, QLineEdit* field, QWidget* beside)
    : label_(makeLabel(name)) {
    label_->setBuddy(field);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(field);
    if (beside != nullptr) {
        row->addWidget(beside);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(4);
    column->addWidget(label_);
    column->addLayout(row);
}

void LabelledField::setName(const QString& name) {
    label_->setText(name);
}

FormDialog::FormDialog(const QString& name, const QString& heading, QWidget* parent)
    : QDialog(parent), form_(new QVBoxLayout), answers_(new QWidget), fields_(new QWidget),
      failure_(new Banner(name + "Failure"_L1)), submit_(makeButton({}, name)) {
    setWindowTitle(heading);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(4);
    column->addStrut(fontMetrics().averageCharWidth() * 60);
    column->addWidget(makeHeading(heading, 1.35));
    fields_->setLayout(form_);
    form_->setContentsMargins({});
    form_->setSpacing(4);
    column->addWidget(fields_);
    column->addSpacing(8);
    column->addWidget(failure_);
    (new QVBoxLayout(answers_))->setContentsMargins({});
    column->addWidget(answers_);
    column->addStretch();
    column->addSpacing(8);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->addButton(submit_, QDialogButtonBox::AcceptRole);
    column->addWidget(buttons);
    submit_->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::send);
}

void FormDialog::send() {
    clearNotice();
    setBusy(true);
    submit();
}

void FormDialog::setSubmitTexts(const QString& idle, const QString& busy) {
    idleText_ = idle;
    busyText_ = busy;
    submit_->setText(idle);
}

void FormDialog::addConsent(Cause cause, const QString& objectName, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    box->hide();
    answers_->layout()->addWidget(box);
    consents_[cause] = box;
}

bool FormDialog::hasConsent(Cause cause) const {
    return consents_.at(cause)->isChecked();
}

void FormDialog::withdrawConsent(Cause cause) {
    consents_.at(cause)->setChecked(false);
    consents_.at(cause)->hide();
}

void FormDialog::showFailure(const Error& error, QLineEdit* culprit) {
    failure_->setNotice(Notice{.text = error.message});
    if (const auto consent = consents_.find(error.cause); consent != consents_.end()) {
        consent->second->show();
        consent->second->setFocus();
    } else {
        culprit->setFocus();
        culprit->selectAll();
    }
    setBusy(false);
}

void FormDialog::showNotice(const Notice& notice) {
    failure_->setNotice(notice);
    refresh();
}

void FormDialog::clearNotice() {
    failure_->setNotice(std::nullopt);
}

void FormDialog::refresh() {
    submit_->setEnabled(!isBusy_ && isComplete());
    // A dialog does not grow by itself for text that wraps, and never shrinks.
    QMetaObject::invokeMethod(
        this,
        [this] {
            form_->activate();
            layout()->activate();
            resize(width(), layout()->totalHeightForWidth(width()));
        },
        Qt::QueuedConnection);
}

void FormDialog::setBusy(bool busy) {
    isBusy_ = busy;
    submit_->setText(busy ? busyText_ : idleText_);
    for (const auto fields = fields_->findChildren<QLineEdit*>(); QLineEdit * field : fields) {
        field->setReadOnly(busy);
    }
    refresh();
}

} // namespace satchel
