#include "ui/account/remote_fields.h"

#include "sync/remotes/remotes.h"
#include "ui/account/form_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace satchel {
namespace {

QWidget* sideBySide(QWidget* left, int leftStretch, QWidget* right) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->addWidget(left, leftStretch);
    row->addWidget(right, 1);
    return pair;
}

} // namespace

RemoteFields::RemoteFields(const std::optional<Account>& account)
    : types_(new QButtonGroup(this)), hint_(makeQuietLabel()), address_(makeField(u"address"_s)),
      browse_(makeButton(tr("&Choose…"), u"chooseFolder"_s)),
      addressRow_(new LabelledField({}, address_, browse_)), found_(new QWidget),
      endpoint_(makeField(u"endpoint"_s)), region_(makeField(u"region"_s)),
      serverRow_(sideBySide(new LabelledField(tr("Endp&oint"), endpoint_), 2,
                            new LabelledField(tr("&Region"), region_))),
      user_(makeField(u"user"_s)), password_(makeSecretField(u"password"_s)),
      userColumn_(new LabelledField({}, user_)), passwordColumn_(new LabelledField({}, password_)),
      credentials_(sideBySide(userColumn_, 1, passwordColumn_)) {
    arrange();
    types_->button(account ? static_cast<int>(&remoteTypeOf(*account) - remoteTypes().data()) : 0)
        ->setChecked(true);
    const TypedAccount typed = account ? type().typedAs(*account) : TypedAccount();
    for (const auto& [field, text] :
         {std::pair(address_, typed.address), std::pair(user_, typed.user),
          std::pair(endpoint_, typed.endpoint), std::pair(region_, typed.region)}) {
        field->setText(text);
        connect(field, &QLineEdit::textChanged, this, &RemoteFields::accountEdited);
    }
    followType();
    setFocusProxy(typed.user.isEmpty() ? address_ : password_);
    connect(types_, &QButtonGroup::idClicked, this, [this] {
        address_->clear();
        followType();
        emit typeChosen();
    });
    connect(address_, &QLineEdit::textChanged, this, &RemoteFields::followType);
    connect(password_, &QLineEdit::textChanged, this, &RemoteFields::changed);
    connect(browse_, &QPushButton::clicked, this, &RemoteFields::chooseFolder);
    disk_.run(findSyncedFolders, std::bind_front(&RemoteFields::offer, this));
}

const RemoteType& RemoteFields::type() const {
    return remoteTypes().at(types_->checkedId());
}

bool RemoteFields::hasCode() const {
    return isDeviceCode(address_->text());
}

void RemoteFields::arrange() {
    browse_->setAutoDefault(false);
    endpoint_->setPlaceholderText(u"https://s3.example.com"_s);
    region_->setPlaceholderText(tr("Automatic"));
    auto* choices = new QHBoxLayout;
    choices->setSpacing(16);
    for (int number = 0; const RemoteType& offered : remoteTypes()) {
        auto* choice = new QRadioButton(offered.words().name);
        choice->setObjectName(offered.id + "Type"_L1);
        types_->addButton(choice, number++);
        choices->addWidget(choice);
    }
    choices->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(4);
    column->addLayout(choices);
    for (QWidget* row :
         std::initializer_list<QWidget*>{hint_, found_, addressRow_, serverRow_, credentials_}) {
        column->addWidget(row);
    }
}

void RemoteFields::followType() {
    const RemoteType::Words words = type().words();
    hint_->setText(hasCode()            ? tr("This code signs you in, and needs no password.")
                   : type().hasAccounts ? words.hint + u' ' +
                                              tr("Or paste the code that Add a Device shows on "
                                                 "one of your devices.")
                                        : words.hint);
    addressRow_->setName(words.addressLabel);
    address_->setPlaceholderText(words.exampleAddress);
    userColumn_->setName(words.userLabel);
    passwordColumn_->setName(words.passwordLabel);
    browse_->setVisible(type().isLocal);
    found_->setVisible(type().isLocal && found_->layout() != nullptr);
    serverRow_->setVisible(type().hasEndpoint);
    credentials_->setVisible(type().signIn != RemoteType::SignIn::None && !hasCode());
}

void RemoteFields::offer(const std::vector<SyncedFolder>& folders) {
    constexpr int columns = 3;
    constexpr size_t mostOffered = 9;
    if (folders.empty()) {
        return;
    }
    auto* grid = new QGridLayout(found_);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->addWidget(makeLabel(tr("Found on this computer")), 0, 0, 1, columns + 1);
    grid->setColumnStretch(columns, 1);
    QWidget* previous = types_->buttons().last();
    for (int place = 0;
         const SyncedFolder& folder : std::span(folders).first(std::min(folders.size(), mostOffered))) {
        QPushButton* button =
            makeButton(withoutMnemonic(excerpt(folder.name, fontMetrics(), 20)), u"syncedFolder"_s);
        button->setAutoDefault(false);
        grid->addWidget(button, 1 + (place / columns), place % columns);
        ++place;
        setTabOrder(std::exchange(previous, button), button);
        connect(button, &QPushButton::clicked, this,
                [this, path = folder.libraryPath] { address_->setText(QDir::toNativeSeparators(path)); });
    }
    followType();
    emit changed();
}

void RemoteFields::chooseFolder() {
    QFileDialog* dialog = makeFolderDialog(window(), tr("Choose a Folder"));
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { address_->setText(QDir::toNativeSeparators(path)); });
    dialog->open();
}

bool RemoteFields::isComplete() const {
    const bool hasUser = !user_->text().trimmed().isEmpty();
    const bool canSignIn =
        type().signIn == RemoteType::SignIn::None ||
        (password_->text().isEmpty() ? type().signIn == RemoteType::SignIn::Optional : hasUser);
    return (canSignIn || hasCode()) && !address_->text().trimmed().isEmpty();
}

SignInRequest RemoteFields::request() const {
    // The name that is left from a sign-in by browser must not stand in the way of the next.
    const QString user = password_->text().isEmpty() ? QString() : user_->text();
    return {.type = type(),
            .account = {address_->text(), user, endpoint_->text(), region_->text()},
            .password = password_->text()};
}

} // namespace satchel
