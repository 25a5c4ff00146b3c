#include "ui/account/activity_dialog.h"

#include "app/service/note_operations.h"
#include "ui/account/status_words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace satchel {
namespace {

QString timeOfDay(Time time) {
    return toLocalTime(time).toString(u"HH:mm:ss");
}

QString whyWaiting(const WaitingNote& note, const SyncStatus& status) {
    if (note.hasConflict()) {
        return ActivityDialog::tr("Conflict");
    }
    if (note.isRejected()) {
        return ActivityDialog::tr("Rejected");
    }
    if (!status.isSignedIn() || status.isPaused()) {
        return status.isSignedIn() ? ActivityDialog::tr("Paused") : ActivityDialog::tr("Not signed in");
    }
    return note.entry.lastError.isEmpty() ? ActivityDialog::tr("In the queue")
                                          : ActivityDialog::tr("Will be retried");
}

QString whyWaiting(const WaitingAttachment& waiting, const SyncStatus& status) {
    if (status.isSignedIn() && !status.isPaused() && !waiting.hasFailed() && !waiting.transfer.isUnsent) {
        return ActivityDialog::tr("Yet to arrive");
    }
    return whyWaiting(WaitingNote{{.lastError = waiting.transfer.lastError}}, status);
}

QString nextTry(const WaitingAttachment& waiting, const SyncStatus& status) {
    const auto& due = waiting.transfer.due;
    return waiting.hasFailed() && due && status.isSignedIn() && !status.isPaused()
               ? timeOfDay(std::max(*due, status.nextRetry.value_or(Time::min())))
               : QString();
}

QString nextTry(const WaitingNote& note, const SyncStatus& status) {
    const bool isPending = !note.hasConflict() && !note.isRejected();
    return isPending && status.nextRetry
               ? timeOfDay(std::max(*status.nextRetry, note.entry.nextAttempt.value_or(Time::min())))
               : QString();
}

QString faultName(Cause cause) {
    static const std::map<Cause, const char*> names{
        {Cause::Unreachable, QT_TRANSLATE_NOOP("Message", "No route to the server.")},
        {Cause::LoginPage, QT_TRANSLATE_NOOP("Message", "A login page is in the way.")},
        {Cause::UntrustedCertificate, QT_TRANSLATE_NOOP("Message", "Untrusted certificate.")},
        {Cause::NotSatchel, QT_TRANSLATE_NOOP("Message", "Not a Satchel server.")},
        {Cause::SignedOut, QT_TRANSLATE_NOOP("Message", "Signed out.")}};
    const auto name = names.find(cause);
    return name == names.end() ? QString() : Message::tr(name->second) + u'\n';
}

} // namespace

ActivityDialog::ActivityDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), state_(makeHeading({}, 1.35)),
      detail_(makeQuietLabel({}, u"activityDetail"_s)), diagnosis_(new Banner(u"diagnosis"_s)),
      check_(makeButton(tr("&Check Connection"), u"check"_s)),
      syncNow_(makeButton(tr("Sync &Now"), u"activitySyncNow"_s)), entries_(new QTreeWidget),
      reason_(makeQuietLabel({}, u"reason"_s)), edit_(makeButton({}, u"editEntry"_s)),
      resend_(makeButton(tr("&Send Again"), u"resendEntry"_s)),
      discard_(makeButton(tr("&Discard Change"), u"discardEntry"_s)), log_(new QPlainTextEdit) {
    setWindowTitle(tr("Sync Activity"));
    setAttribute(Qt::WA_DeleteOnClose);
    entries_->setObjectName(u"entries"_s);
    entries_->setAccessibleName(tr("Changes that are waiting"));
    entries_->setHeaderLabels({tr("Waiting"), tr("Why"), tr("Attempts"), tr("Next try")});
    entries_->setRootIsDecorated(false);
    QPalette calm = entries_->palette();
    calm.setColor(QPalette::Highlight, colors().selection);
    calm.setColor(QPalette::HighlightedText, colors().text);
    entries_->setPalette(calm);
    entries_->header()->setStretchLastSection(false);
    entries_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    entries_->header()->resizeSection(1, fontMetrics().averageCharWidth() * 20);
    log_->setObjectName(u"log"_s);
    log_->setAccessibleName(tr("Log"));
    log_->setReadOnly(true);
    log_->setFont(scaled(font(), 0.92));
    QPushButton* copy = makeButton(tr("Copy for a Bug &Report"), u"copyLog"_s);

    auto* logHeader = new QHBoxLayout;
    logHeader->addWidget(makeHeading(tr("Log"), 1.0));
    logHeader->addWidget(makeQuietLabel(tr("It holds no note text, title or password.")), 1);
    logHeader->addWidget(copy);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 20);
    column->setSpacing(8);
    column->addLayout(makeHeader());
    column->addWidget(detail_);
    column->addWidget(diagnosis_);
    column->addWidget(entries_, 3);
    column->addLayout(makeEntryButtons());
    column->addSpacing(4);
    column->addLayout(logHeader);
    column->addWidget(log_, 2);
    resize(720, 600);

    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(bugReport(activity_, workspace_.sync().status()));
    });
    connect(entries_, &QTreeWidget::itemSelectionChanged, this, &ActivityDialog::showSelection);
    connect(&workspace.library(), &LibraryService::changed, this, &ActivityDialog::refresh);
    connect(&workspace.sync(), &SyncService::storeChanged, this, &ActivityDialog::refresh);
    connect(&workspace.sync(), &SyncService::statusChanged, this, &ActivityDialog::refresh);
    showActivity();
    refresh();
}

QLayout* ActivityDialog::makeHeader() {
    connect(check_, &QPushButton::clicked, this, &ActivityDialog::checkConnection);
    connect(syncNow_, &QPushButton::clicked, this, [this] { workspace_.sync().request(Trigger::SyncNow); });
    auto* row = new QHBoxLayout;
    row->addWidget(state_, 1);
    row->addWidget(check_);
    row->addWidget(syncNow_);
    return row;
}

QLayout* ActivityDialog::makeEntryButtons() {
    connect(edit_, &QPushButton::clicked, this, [this] {
        emit noteRequested(selected() != nullptr ? selected()->entry.document : selectedAttachment()->note);
    });
    connect(resend_, &QPushButton::clicked, this, [this] { change(op::resend(selected()->entry.document)); });
    connect(discard_, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Discard this device's change?"),
                tr("The note goes back to the server's version, or to the trash if the server has none."),
                tr("Discard"), [this, id = selected()->entry.document] { change(op::discardRejected(id)); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(reason_, 1);
    for (QPushButton* button : {edit_, resend_, discard_}) {
        row->addWidget(button);
    }
    return row;
}

void ActivityDialog::refresh() {
    if (std::exchange(loading_, true)) {
        loadAgain_ = true;
        return;
    }
    workspace_.library().run(op::syncActivity(), this, [this](const Result<SyncActivity>& loaded) {
        loading_ = false;
        if (loaded) {
            const auto kept = selectedId();
            entries_->clear();
            activity_ = *loaded;
            showActivity(kept);
        } else {
            diagnosis_->setNotice(failureNotice(loaded.error()));
        }
        if (std::exchange(loadAgain_, false)) {
            refresh();
        }
    });
}

void ActivityDialog::showActivity(const std::optional<DocumentId>& toSelect) {
    const SyncStatus& status = workspace_.sync().status();
    state_->setText(describe(status, Environment::system().clock->now()).text);
    QStringList detail = accountDetails(status);
    if (status.nextRetry) {
        detail += tr("The next try is at %1.").arg(timeOfDay(*status.nextRetry));
    }
    detail_->setText(detail.join(u'\n'));
    check_->setEnabled(status.account.has_value());
    syncNow_->setEnabled(status.isSignedIn() && !status.isPaused());

    const auto addRow = [&](const DocumentId& id, const QString& name, const QString& why, int attempts,
                            const QString& next) {
        auto* row = new QTreeWidgetItem(
            entries_, {name, why, attempts > 0 ? QString::number(attempts) : QString(), next});
        if (id == toSelect || entries_->topLevelItemCount() == 1) {
            entries_->setCurrentItem(row);
        }
    };
    for (const WaitingNote& note : activity_.waiting) {
        const auto& [entry, title] = note;
        const QString name = !title             ? tr("A deleted or unreadable note")
                             : title->isEmpty() ? tr("New note")
                                                : title->simplified();
        addRow(entry.document, name, whyWaiting(note, status), entry.attempts, nextTry(note, status));
    }
    for (const WaitingAttachment& waiting : activity_.attachments) {
        addRow(waiting.attachment.id, waiting.attachment.name.simplified(), whyWaiting(waiting, status),
               waiting.hasFailed() ? waiting.transfer.attempts : 0, nextTry(waiting, status));
    }
    QStringList lines;
    for (const LogLine& line : activity_.log) {
        lines.prepend(describe(line));
    }
    if (const QString text = lines.join(u'\n'); text != log_->toPlainText()) {
        log_->setPlainText(text);
    }
    showSelection();
}

const WaitingNote* ActivityDialog::selected() const {
    const QModelIndexList rows = entries_->selectionModel()->selectedRows();
    return rows.isEmpty() || rows.front().row() >= std::ssize(activity_.waiting)
               ? nullptr
               : &activity_.waiting.at(rows.front().row());
}

const WaitingAttachment* ActivityDialog::selectedAttachment() const {
    const QModelIndexList rows = entries_->selectionModel()->selectedRows();
    return rows.isEmpty() || selected() != nullptr
               ? nullptr
               : &activity_.attachments.at(rows.front().row() - activity_.waiting.size());
}

std::optional<DocumentId> ActivityDialog::selectedId() const {
    if (const WaitingAttachment* file = selectedAttachment()) {
        return file->attachment.id;
    }
    return selected() != nullptr ? std::optional(selected()->entry.document) : std::nullopt;
}

void ActivityDialog::showSelection() {
    const WaitingNote* note = selected();
    const bool isRejected = note != nullptr && note->isRejected();
    const WaitingAttachment* file = selectedAttachment();
    if (note != nullptr) {
        reason_->setText(note->entry.lastError);
    } else if (file != nullptr) {
        reason_->setText(describe(*file));
    } else {
        reason_->setText(entries_->topLevelItemCount() == 0 ? tr("Nothing is waiting.") : QString());
    }
    edit_->setText(isRejected ? tr("&Edit and Resend") : tr("&Open Note"));
    edit_->setVisible(file != nullptr || (note != nullptr && note->title));
    resend_->setVisible(isRejected);
    discard_->setVisible(isRejected);
}

void ActivityDialog::change(const Change<>& operation) {
    workspace_.library().run(operation, this, [this](const Status& changed) {
        if (!changed) {
            diagnosis_->setNotice(failureNotice(changed.error()));
        }
    });
}

void ActivityDialog::checkConnection() {
    diagnosis_->setNotice(Notice{Icon::Syncing, tr("Checking the connection…")});
    workspace_.account().checkConnection([self = QPointer(this)](const Status& checked) {
        if (self) {
            self->showDiagnosis(checked);
        }
    });
}

void ActivityDialog::showDiagnosis(const Status& checked) {
    if (checked) {
        diagnosis_->setNotice(Notice{.icon = Icon::Synced,
                                     .text = tr("The server answers, and this device is signed in."),
                                     .dismissible = true});
        workspace_.sync().request(Trigger::SyncNow);
        return;
    }
    const Error& fault = checked.error();
    Notice notice{.text = faultName(fault.cause) + fault.message, .dismissible = true};
    if (fault.cause == Cause::SignedOut || fault.cause == Cause::WrongPassword) {
        notice.action = tr("Sign In…");
        notice.act = [this] { emit signInRequested(); };
    } else if (fault.cause == Cause::UntrustedCertificate) {
        notice.action = tr("Trust It");
        notice.act = [this, fingerprint = fault.fingerprint] {
            workspace_.library().run(op::trustFingerprint(fingerprint), this, [this](const Status& saved) {
                saved ? checkConnection() : showDiagnosis(saved);
            });
        };
    }
    diagnosis_->setNotice(notice);
}

} // namespace satchel
