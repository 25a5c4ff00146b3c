#include "ui/account/new_passphrase.h"

#include "app/text/characters.h"
#include "ui/account/form_dialog.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace satchel {
namespace {

constexpr int shortest = 8;

} // namespace

NewPassphrase::NewPassphrase()
    : first_(makeSecretField(u"passphrase"_s)), second_(makeSecretField(u"passphraseAgain"_s)),
      advice_(makeQuietLabel({}, u"passphraseAdvice"_s)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(new LabelledField(tr("Pa&ssphrase"), first_), 0, 0);
    grid->addWidget(new LabelledField(tr("&Once more"), second_), 0, 1);
    grid->addWidget(advice_, 1, 0, 1, -1);
    setFocusProxy(first_);
    for (QLineEdit* each : {first_, second_}) {
        connect(each, &QLineEdit::textChanged, this, &NewPassphrase::advise);
    }
    advise();
}

bool NewPassphrase::isAcceptable() const {
    return !fitsIn(first_->text().trimmed(), shortest - 1) && first_->text() == second_->text();
}

void NewPassphrase::advise() {
    const bool differs = !first_->text().startsWith(second_->text());
    advice_->setText(differs ? tr("The two are not the same.")
                             : tr("At least %1 characters. Several unrelated words are best.").arg(shortest));
    emit changed();
}

} // namespace satchel
