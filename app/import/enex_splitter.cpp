#include "app/import/enex_splitter.h"

#include <QRegularExpression>

namespace satchel {
namespace {

constexpr qsizetype longestMark = 200;
// Markup takes several times the room of the text in it.
constexpr qsizetype mostCharacters = 2 * maxNoteBytes;

} // namespace

EnexSplitter::EnexSplitter(const ImportSource& importSource, ImportSource::File& file,
                           ImportWriter& importWriter)
    : reader_(importSource, file), importWriter_(importWriter), encoding_(importSource.encoding()) {
    file.isTaken = true;
}

bool EnexSplitter::readMore() {
    const auto bytes = reader_.next();
    if (!bytes) {
        failure_ = bytes.error();
    }
    if (!bytes || (bytes->isEmpty() && undecoded_.isEmpty())) {
        return false;
    }
    importWriter_.advance(bytes->size());
    if (!decoder_) {
        const auto marked = QStringDecoder::encodingForData(*bytes, u'<');
        decoder_.emplace(marked.value_or(QStringDecoder::Utf8));
        encoding_ = marked ? TextEncoding() : encoding_;
    }
    buffer_ = buffer_.sliced(std::exchange(position_, 0)) + decode(*bytes);
    return true;
}

QString EnexSplitter::decode(const QByteArray& bytes) {
    QByteArray whole = std::exchange(undecoded_, {}) + bytes;
    if (encoding_.isSet()) {
        // In no encoding is this sign a part of another character.
        if (const qsizetype cut = whole.lastIndexOf('<'); cut > 0 && !bytes.isEmpty()) {
            undecoded_ = whole.sliced(cut);
            whole.truncate(cut);
        }
        if (auto text = encoding_.decode(whole)) {
            return *std::move(text);
        }
    }
    QString text = (*decoder_)(whole);
    hasMisread_ = decoder_->hasError();
    return text;
}

QString EnexSplitter::advanceTo(const QRegularExpression& mark,
                                const std::function<void(QStringView)>& take) {
    for (;;) {
        // The decoder has made the text valid, and checking it again for every match would take quadratic
        // time.
        const auto match = mark.match(buffer_, position_, QRegularExpression::NormalMatch,
                                      QRegularExpression::DontCheckSubjectStringMatchOption);
        const bool isFound = match.hasMatch() || isExhausted_;
        qsizetype end = match.hasMatch()
                            ? match.capturedStart()
                            : std::max(position_, buffer_.size() - (isExhausted_ ? 0 : longestMark));
        end += end < buffer_.size() && buffer_.at(end).isLowSurrogate() ? 1 : 0;
        take(QStringView(buffer_).first(end).sliced(position_));
        position_ = end + match.capturedLength();
        if (isFound) {
            return match.captured();
        }
        isExhausted_ = !readMore();
    }
}

EnexSplitter::Data EnexSplitter::readData() {
    static const QRegularExpression end(u"(?=<)"_s);
    Data data{importWriter_.newDraft()};
    QCryptographicHash hash(QCryptographicHash::Md5);
    QByteArray digits;
    const auto decode = [&](qsizetype count) {
        const QByteArray bytes = QByteArray::fromBase64(digits.first(count));
        digits.remove(0, count);
        hash.addData(bytes);
        if (const Status copied =
                data.failure ? Done{} : importWriter_.unlessUnwritten(data.draft->append(bytes));
            !copied) {
            data.failure = copied.error();
        }
    };
    advanceTo(end, [&](QStringView text) {
        digits += text.toLatin1().removeIf([](char digit) { return digit < '+'; });
        decode(digits.size() / 4 * 4);
    });
    decode(digits.size());
    data.md5 = QString::fromLatin1(hash.result().toHex());
    if (const Status finished = data.failure ? Done{} : importWriter_.unlessUnwritten(data.draft->finish());
        !finished) {
        data.failure = finished.error();
    } else if (position_ == buffer_.size()) {
        data.failure = Error{Cause::Invalid, Message::tr("The file is cut short.")};
    }
    return data;
}

std::optional<EnexSplitter::Piece> EnexSplitter::next() {
    static const QRegularExpression betweenNotes(uR"(<note\s*>|<note [^<>]{0,100}>|</?en-export\b)"_s);
    static const QRegularExpression withinNote(
        uR"(<!\[CDATA\[|</?note\s*>|</en-export|<(?:alternate-)?data(?: [^<>/]{0,100})?>(?:\s{0,40}<!\[CDATA\[)?)"_s);
    static const QRegularExpression withinText(uR"(\]\]>|</content>)"_s);

    while (!isInNote_) {
        const QString mark = advanceTo(betweenNotes, [](QStringView /*outside any note*/) {});
        if (mark.isEmpty()) {
            return std::nullopt;
        }
        isInNote_ = mark.startsWith("<note"_L1);
        hasStarted_ = true;
        hasEnded_ = mark.startsWith("</"_L1);
    }
    Piece piece{u"<note>"_s};
    const auto keep = [&piece](QStringView text) {
        piece.isTooLarge |= piece.xml.size() + text.size() > mostCharacters;
        piece.xml += piece.isTooLarge ? QStringView() : text;
    };
    for (;;) {
        const QString mark = advanceTo(withinNote, keep);
        if (mark == "<![CDATA["_L1) {
            keep(mark);
            keep(advanceTo(withinText, keep));
        } else if (mark.contains("data"_L1)) {
            keep(u"%1>%2"_s.arg(mark.section(u'>', 0, 0)).arg(piece.data.size()));
            piece.data.push_back(readData());
        } else {
            // A note that lacks its end tag stops where the next starts.
            isInNote_ = mark.startsWith("<note"_L1);
            hasEnded_ = mark == "</en-export"_L1;
            piece.isCutShort = mark.isEmpty();
            piece.xml += "</note>"_L1;
            return piece;
        }
    }
}

std::optional<Error> EnexSplitter::fault() const {
    if (failure_) {
        return failure_;
    }
    if (!hasStarted_) {
        return Error{Cause::Invalid, decoder_ ? Message::tr("It is not an export from Evernote.")
                                              : Message::tr("It is empty.")};
    }
    if (!hasEnded_) {
        return Error{Cause::Invalid,
                     Message::tr("The file is cut short, so notes may be missing. Export it again.")};
    }
    return std::nullopt;
}

} // namespace satchel
