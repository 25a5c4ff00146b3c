#include "ui/locks/lock_dialog.h"

#include "ui/account/new_passphrase.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>

namespace satchel {

QString LockDialog::headingFor(Purpose purpose) {
    return purpose == Purpose::Open ? tr("Open Locked Notes") : tr("Passphrase for Locked Notes");
}

LockDialog::LockDialog(LockService& service, Purpose purpose, QWidget* parent)
    : FormDialog(u"submitLock"_s, headingFor(purpose), parent), service_(service), purpose_(purpose) {
    if (purpose == Purpose::Open) {
        field_ = makeSecretField(u"passphrase"_s);
        form().addWidget(new LabelledField(tr("&Passphrase or recovery key"), field_));
        setSubmitTexts(tr("Open"), tr("Working…"));
        connect(field_, &QLineEdit::textChanged, this, &LockDialog::refresh);
    } else {
        const bool isFirst = purpose == Purpose::Choose;
        chosen_ = new NewPassphrase;
        field_ = chosen_->field();
        form().addWidget(makeQuietLabel(
            isFirst ? tr("One passphrase opens all your locked notes, on each of your devices. Only their "
                         "titles can be read without it.")
                    : tr("Your other devices will need the new passphrase once they have synced. The "
                         "recovery key stays the same.")));
        form().addWidget(chosen_);
        setSubmitTexts(isFirst ? tr("Lock") : tr("Change"), tr("Working…"));
        connect(chosen_, &NewPassphrase::changed, this, &LockDialog::refresh);
    }
    field_->setFocus();
    refresh();
}

bool LockDialog::isComplete() const {
    return chosen_ != nullptr ? chosen_->isAcceptable() : !field_->text().isEmpty();
}

void LockDialog::submit() {
    const auto grant = purpose_ == Purpose::Open     ? &LockService::open
                       : purpose_ == Purpose::Choose ? &LockService::openOrChoose
                                                     : &LockService::changePassphrase;
    std::invoke(grant, service_, field_->text(),
                [self = QPointer(this)](const Result<LockService::Opened>& outcome) {
                    if (self && outcome) {
                        self->accept();
                        emit self->opened(*outcome);
                    } else if (self) {
                        self->showFailure(outcome.error(), self->field_);
                    }
                });
}

} // namespace satchel
