#include "ui/account/add_device_dialog.h"

#include "ui/account/form_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/qr_code.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

namespace satchel {

namespace {

constexpr int qrSide = 260;

} // namespace

AddDeviceDialog::AddDeviceDialog(AccountService& account, QWidget* parent)
    : QDialog(parent), account_(account), picture_(makeLabel({}, u"deviceQrCode"_s)),
      code_(makeField(u"deviceCode"_s)), copy_(makeButton(tr("&Copy"), u"copyDeviceCode"_s)),
      notice_(new Banner(u"addDeviceNotice"_s)) {
    setWindowTitle(tr("Add a Device"));
    setAttribute(Qt::WA_DeleteOnClose);
    picture_->setAccessibleName(tr("The code as a QR code"));
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setFixedHeight(qrSide + 16);
    code_->setReadOnly(true);
    copy_->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->addStrut(fontMetrics().averageCharWidth() * 60);
    column->addWidget(makeHeading(windowTitle(), 1.35));
    column->addWidget(makeQuietLabel(
        tr("Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for "
           "%Ln minute(s). Whoever uses it can read your notes.",
           nullptr, static_cast<int>(api::invitationLifetime / 1min))));
    column->addWidget(picture_);
    column->addWidget(new LabelledField(tr("C&ode"), code_, copy_));
    column->addWidget(notice_);
    column->addSpacing(8);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setFocus();

    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, this, [this] {
        showCode({});
        notice_->setNotice(
            Notice{Icon::Info, tr("The code has expired."), tr("New Code"), [this] { invite(); }});
    });
    connect(copy_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(code_->text()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    invite();
}

void AddDeviceDialog::invite() {
    showCode({});
    picture_->setText(tr("Asking the server…"));
    account_.invite([self = QPointer(this)](const Result<QString>& code) {
        if (!self) {
            return;
        }
        self->showCode(code ? *code : QString());
        if (code) {
            self->expiry_.start(api::invitationLifetime);
        } else {
            self->notice_->setNotice(
                Notice{Icon::Warning, code.error().message, tr("Try Again"), [self] { self->invite(); }});
        }
    });
}

void AddDeviceDialog::showCode(const QString& code) {
    code_->setText(code);
    code_->setCursorPosition(0);
    copy_->setEnabled(!code.isEmpty());
    picture_->clear();
    if (const QImage modules = code.isEmpty() ? QImage() : qrCodeOf(code); !modules.isNull()) {
        // A module is a whole number of the screen's pixels, so that all are alike.
        const int scale = std::max(static_cast<int>(qrSide * devicePixelRatioF()) / modules.width(), 1);
        QPixmap picture = QPixmap::fromImage(modules.scaled(modules.size() * scale));
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture_->setPixmap(picture);
    }
}

} // namespace satchel
