#include "ui/conflict/field_choice.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace satchel {

FieldChoice::FieldChoice(const QString& objectName, const QString& label, const QString& value, Typing typing)
    : field_(new QLineEdit(value)), value_(value) {
    field_->setObjectName(objectName);
    field_->setAccessibleName(label);
    field_->setPlaceholderText(tr("None"));
    field_->setReadOnly(typing == Typing::Refused);
    QLabel* caption = makeQuietLabel(label);
    caption->setWordWrap(false);
    caption->setMinimumWidth(fontMetrics().averageCharWidth() * 10);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(caption);
    row->addWidget(field_, 1);
    connect(field_, &QLineEdit::textEdited, this, [this](const QString& typed) {
        wasTypedIn_ = true;
        resolve(typed);
    });
}

void FieldChoice::offer(const Sides<QString>& values) {
    isOpen_ = true;
    QPalette open;
    open.setColor(QPalette::Text, colors().warning);
    field_->setPalette(open);
    field_->addAction(themedIcon(Icon::Conflict), QLineEdit::LeadingPosition)
        ->setToolTip(tr("Still to choose"));
    for (const Side side : bothSides) {
        const bool isMine = side == Side::Mine;
        const QString& value = values[side];
        QPushButton* button = makeButton(
            (isMine ? tr("Use mine: %1") : tr("Use theirs: %1")).arg(quotedInButton(value, fontMetrics())),
            field_->objectName() + (isMine ? "Mine"_L1 : "Theirs"_L1));
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, side, value] {
            side_ = side;
            field_->setText(value);
            resolve(value);
        });
    }
}

void FieldChoice::resolve(const QString& value) {
    value_ = value;
    isOpen_ = false;
    field_->setPalette({});
    qDeleteAll(field_->actions());
    emit resolved();
}

} // namespace satchel
