#pragma once

#include "app/formats/problem.h"
#include "app/library/note_sealing.h"
#include "app/locks/lock_keys.h"
#include "app/profile/profile.h"
#include "app/service/operation.h"
#include "sync/store/store.h"
#include "sync/support/command_line.h"

namespace satchel::cli {

// One run of a command, on a profile that opened.
struct Invocation {
    const QCommandLineParser& parser;
    const QStringList& operands;
    const Profile& profile;
    Store& store;
    // Says whether the store opens locked notes.
    NoteSealing& sealing;
    // Set by announceChange().
    mutable bool hasWritten = false;

    bool wantsJson() const { return parser.isSet(u"json"_s); }
    // Prints the one that was asked for.
    [[nodiscard]] ExitCode reply(const QJsonObject& json, const QString& text) const;
    [[nodiscard]] ExitCode reply(const QJsonArray& json, const QString& text) const;
    template <class Outcome>
    auto run(const Query<Outcome>& query) const {
        return store.read(query.read);
    }
    template <class Outcome>
    auto run(const Change<Outcome>& change) const {
        return store.write(change.write);
    }
    // For a command that changes the store and has nothing more to say.
    [[nodiscard]] ExitCode change(const std::function<void(StoreTransaction&)>& work) const;
    template <class Outcome>
    [[nodiscard]] ExitCode change(const Change<Outcome>& operation) const {
        return change([&](StoreTransaction& open) { operation.write(open); });
    }
    // The same for an operation that takes the first operand's note, and then these arguments.
    template <class Operation, class... Arguments>
    [[nodiscard]] ExitCode changeNote(const Operation& operation, const Arguments&... arguments) const {
        return change([&](StoreTransaction& open) { operation(noteId(), arguments...).write(open); });
    }
    // Opens the locked notes with these keys.
    Status useLockKeys(const LockGrant& grant) const;
    // Does that with what --passphrase-file holds, if it is given and the library has such a passphrase.
    Status openLockedNotes() const;
    // Lets an open window know.
    void announceChange() const;

    // The first operand. Only within a transaction, which it rolls back if that is no id.
    DocumentId noteId() const;
};

// Prints a list as it is read, so that memory does not grow with it.
class Listing {
public:
    explicit Listing(const Invocation& call) : isJson_(call.wantsJson()), output_(isJson_ ? "[" : "") {}

    void add(const QJsonObject& json, const QStringList& columns);
    [[nodiscard]] ExitCode finish();

private:
    bool isJson_;
    QByteArray output_;
    QByteArray separator_;
    ExitCode printed_ = ExitCode::Done;
};

// Prints them on standard error too, unless the JSON alone will be read.
QJsonArray listed(const std::vector<ItemProblem>& problems, bool isQuiet);

// Adds what the command line can do about it.
[[nodiscard]] ExitCode failWithAdvice(const Error& error, ExitCode code = ExitCode::Failed);

ExitCode withProfile(const QCommandLineParser& parser, const std::function<ExitCode(const Profile&)>& use);

using Action = ExitCode (*)(const Invocation&);
ExitCode invoke(Action action, const QCommandLineParser& parser, const QStringList& operands);

// UTF-8, byte for byte.
Result<QString> readStandardInput();
// UTF-8, with or without the byte order mark that some editors add.
Result<QString> readTextFile(const QString& path);

// A note's text on one line, with nothing in it that a terminal would obey.
QString printable(const QString& text);
QString localTime(Time time);

} // namespace satchel::cli
