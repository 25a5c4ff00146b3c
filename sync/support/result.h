#pragma once

#include <QCoreApplication>
#include <QString>

#include <utility>
#include <variant>

namespace satchel {

using namespace Qt::StringLiterals;

// The translation context of text made outside a QObject.
class Message {
    Q_DECLARE_TR_FUNCTIONS(Message)
};

enum class Cause {
    Storage,
    DiskFull,
    Damaged,
    NewerVersion,
    NotFound,
    Invalid,
    TooLarge,
    // Another program is at it, so it may work later.
    Busy,
    Unreachable,
    LoginPage,
    UntrustedCertificate,
    NotSatchel,
    SignedOut,
    WrongPassword,
    ProxyPassword,
    Throttled,
    WrongPassphrase,
    // It is about a locked note, and the passphrase has not been entered.
    Locked,
    NotWebDav,
    NotS3,
    NoFolder,
    OtherLibrary,
    Keychain,
    PlainHttp,
    OtherAccount,
    UnsentChanges,
    UnfetchedAttachments,
};

struct Error {
    Cause cause;
    // For the user: what went wrong and what to do. Never holds note text or a secret.
    QString message;
    // For an untrusted certificate: its SHA-256, by which the user may trust it.
    QString fingerprint;
};

template <class T, class E = Error>
class [[nodiscard]] Result {
public:
    Result(T value) : outcome_(std::in_place_index<0>, std::move(value)) {}
    Result(E error) : outcome_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return outcome_.index() == 0; }

    T& operator*() & { return std::get<0>(outcome_); }
    const T& operator*() const& { return std::get<0>(outcome_); }
    T operator*() && { return std::get<0>(std::move(outcome_)); }
    T* operator->() { return &std::get<0>(outcome_); }
    const T* operator->() const { return &std::get<0>(outcome_); }

    const E& error() const { return std::get<1>(outcome_); }

private:
    std::variant<T, E> outcome_;
};

struct Done {};
using Status = Result<Done>;

} // namespace satchel
