#include "app/text/text_form.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace satchel {

using namespace Qt::StringLiterals;

std::optional<DecodedText> decodeText(const QByteArray& bytes) {
    using enum TextForm::Encoding;
    const auto marked = QStringConverter::encodingForData(bytes);
    DecodedText decoded{QStringDecoder(marked.value_or(QStringConverter::Utf8))(bytes)};
    auto& [text, form] = decoded;
    form.encoding = !marked                               ? Utf8
                    : marked == QStringConverter::Utf8    ? MarkedUtf8
                    : marked == QStringConverter::Utf16LE ? Utf16LittleEndian
                                                          : Utf16BigEndian;
    if (const qsizetype returns = text.count(u'\r'); returns > 0 && !text.contains(u'\n')) {
        form.lineEnd = TextForm::LineEnd::Cr;
        text.replace(u'\r', u'\n');
    } else if (returns > 0 && returns == text.count(u'\n') && returns == text.count("\r\n"_L1)) {
        form.lineEnd = TextForm::LineEnd::CrLf;
        text.remove(u'\r');
    }
    // UTF-16 without its mark passes for UTF-8, with a zero beside each letter.
    const bool isText = !QStringView(text).left(4).contains(QChar::Null) && text.isValidUtf16();
    return isText && encodeText(text, form) == bytes ? std::optional(decoded) : std::nullopt;
}

QByteArray encodeText(QString text, TextForm form) {
    using enum TextForm::Encoding;
    if (form.lineEnd != TextForm::LineEnd::AsInText) {
        text.replace("\r\n"_L1, "\n"_L1)
            .replace(u'\n', form.lineEnd == TextForm::LineEnd::Cr ? "\r"_L1 : "\r\n"_L1);
    }
    if (form.encoding != Utf8) {
        text.prepend(QChar::ByteOrderMark);
    }
    return QStringEncoder(form.encoding == Utf16LittleEndian ? QStringConverter::Utf16LE
                          : form.encoding == Utf16BigEndian  ? QStringConverter::Utf16BE
                                                             : QStringConverter::Utf8)(text);
}

} // namespace satchel
