#include "ui/account/devices_dialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/two_line_list.h"

#include <QDialogButtonBox>
#include <QPointer>
#include <QVBoxLayout>

namespace satchel {
namespace {

QString nameOf(const SessionInfo& session) {
    return session.deviceName.isEmpty() ? DevicesDialog::tr("Unnamed device") : session.deviceName;
}

QString describe(const Usage& usage) {
    const auto size = [](qint64 bytes) {
        return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
    };
    return usage.quota ? DevicesDialog::tr("Your notes use %1 of %2 on the server.")
                             .arg(size(usage.used), size(*usage.quota))
                       : DevicesDialog::tr("Your notes use %1 on the server.").arg(size(usage.used));
}

} // namespace

DevicesDialog::DevicesDialog(AccountService& account, QWidget* parent)
    : QDialog(parent), account_(account), failure_(new Banner(u"devicesFailure"_s)),
      list_(new TwoLineList(u"devices"_s, tr("Devices"))), usage_(makeQuietLabel({}, u"usage"_s)),
      signOut_(makeButton(tr("&Sign Out Device…"), u"signOutDevice"_s)) {
    setWindowTitle(tr("Devices"));
    setAttribute(Qt::WA_DeleteOnClose);
    signOut_->setEnabled(false);
    signOut_->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(signOut_, QDialogButtonBox::ActionRole);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 20);
    column->setSpacing(10);
    column->addWidget(makeHeading(tr("Signed in to your account"), 1.35));
    column->addWidget(usage_);
    column->addWidget(failure_);
    column->addWidget(list_, 1);
    column->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 76, fontMetrics().height() * 22);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(signOut_, &QPushButton::clicked, this, &DevicesDialog::askToSignOut);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this] { signOut_->setEnabled(selectedOther() != nullptr); });
    load();
}

void DevicesDialog::load() {
    failure_->setNotice(std::nullopt);
    usage_->setText(tr("Asking the server…"));
    account_.listDevices([self = QPointer(this)](const Result<DeviceList>& devices) {
        if (self) {
            devices ? self->showDevices(*devices) : self->showFailure(devices.error());
        }
    });
}

void DevicesDialog::showDevices(DeviceList devices) {
    list_->clear();
    devices_ = std::move(devices);
    std::ranges::stable_sort(devices_.sessions, std::greater(), [this](const SessionInfo& session) {
        return std::pair(session.id == devices_.current, session.lastSeen);
    });
    for (const SessionInfo& session : devices_.sessions) {
        list_->addRow(nameOf(session),
                      session.id == devices_.current
                          ? tr("This device · signed in %1").arg(shortTime(session.created))
                          : tr("Last seen %1 · signed in %2")
                                .arg(shortTime(session.lastSeen), shortTime(session.created)));
    }
    list_->setCurrentRow(0);
    usage_->setText(describe(devices_.usage));
}

void DevicesDialog::showFailure(const Error& error) {
    usage_->clear();
    failure_->setNotice(Notice{Icon::Warning, error.message, tr("Try Again"), [this] { load(); }});
}

const SessionInfo* DevicesDialog::selectedOther() const {
    const int row = list_->currentRow();
    return row < 0 || devices_.sessions.at(row).id == devices_.current ? nullptr : &devices_.sessions[row];
}

void DevicesDialog::askToSignOut() {
    const auto signedOut = [self = QPointer(this), name = nameOf(*selectedOther())](const Status& status) {
        if (self && (status || status.error().cause == Cause::NotFound)) {
            self->load();
            emit self->deviceSignedOut(name);
        } else if (self) {
            self->showFailure(status.error());
        }
    };
    confirm(this, tr("Sign out “%1”?").arg(nameOf(*selectedOther())),
            tr("It stops syncing until someone enters the password there. The notes on it stay there."),
            tr("Sign Out"),
            [this, signedOut, id = selectedOther()->id] { account_.signOutDevice(id, signedOut); });
}

} // namespace satchel
