#include "app/cli/invocation.h"

#include "app/library/library.h"
#include "app/library/note_kinds.h"
#include "app/workspace/profile_signals.h"
#include "sync/support/json.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace satchel::cli {
namespace {

Result<QString> readText(QFile& file, const QString& source, QStringDecoder::Flags flags) {
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes;
    for (QByteArray chunk; file.isOpen() && !(chunk = file.read(chunkBytes)).isEmpty();) {
        bytes += chunk;
        if (bytes.size() > maxNoteBytes) {
            return noteTooLarge();
        }
    }
    if (file.error() != QFile::NoError || !file.isOpen()) {
        return Error{Cause::Invalid, Message::tr("Cannot read %1: %2").arg(source, file.errorString())};
    }
    QStringDecoder decoder(QStringDecoder::Utf8, flags | QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        return Error{
            Cause::Invalid,
            Message::tr("The text from %1 is not UTF-8. Convert it to UTF-8, and try again.").arg(source)};
    }
    return text;
}

} // namespace

ExitCode Invocation::reply(const QJsonObject& json, const QString& text) const {
    return print(wantsJson() ? serialize(json) + '\n' : text.toUtf8());
}

ExitCode Invocation::reply(const QJsonArray& json, const QString& text) const {
    return print(wantsJson() ? serialize(json) + '\n' : text.toUtf8());
}

ExitCode Invocation::change(const std::function<void(StoreTransaction&)>& work) const {
    if (const Status written = store.write(work); !written) {
        return fail(written.error().message);
    }
    announceChange();
    return reply(QJsonObject(), {});
}

void Invocation::announceChange() const {
    sendSignal(profile, ProfileSignal::StoreChanged);
}

DocumentId Invocation::noteId() const {
    const auto id = DocumentId::parse(operands.front().trimmed());
    if (!id) {
        throw Rollback(noSuchNote(operands.front()));
    }
    return *id;
}

ExitCode invoke(Action action, const QCommandLineParser& parser, const QStringList& operands) {
    // An unset variable in a script must not fall back on the user's real notes.
    if (parser.isSet(u"profile"_s) && parser.value(u"profile"_s).isEmpty()) {
        return fail(Message::tr("--profile needs the name of a folder."), ExitCode::Usage);
    }
    const Profile profile(parser.value(u"profile"_s));
    const Status prepared = profile.prepare();
    auto store = prepared ? Store::open(profile.database(), noteKinds()) : prepared.error();
    return store ? action({parser, operands, profile, *store}) : fail(store.error().message);
}

Result<QString> readStandardInput() {
    QFile input;
    std::ignore = input.open(stdin, QIODevice::ReadOnly);
    return readText(input, Message::tr("standard input"), QStringDecoder::Flag::ConvertInitialBom);
}

Result<QString> readTextFile(const QString& path) {
    QFile file(path);
    std::ignore = file.open(QIODevice::ReadOnly);
    return readText(file, path, QStringDecoder::Flag::Default);
}

QString printable(const QString& text) {
    static const QRegularExpression control(uR"(\p{Cc})"_s);
    return QString(text).replace(control, u" "_s);
}

} // namespace satchel::cli
