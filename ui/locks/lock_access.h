#pragma once

#include "ui/account/recovery_key_dialog.h"
#include "ui/context/window_context.h"

namespace satchel {

// Proceeds once the locked notes are open, and not at all if the user declines to open them. A library that
// has no passphrase for them has one chosen first.
void withLockedNotesOpen(WindowContext& context, const std::function<void()>& proceed = [] {});
// The same, but it asks only if the open note is locked and shut.
void withNoteReadable(WindowContext& context, const std::function<void()>& proceed);

QDialog& showLockRecoveryKey(WindowContext& context, const QString& key, RecoveryKeyDialog::Age age);

} // namespace satchel
