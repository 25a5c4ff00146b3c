#pragma once

#include <QString>

#include <optional>

namespace satchel {

// How a text file was saved. Stored, so the numbers never change.
struct TextForm {
    enum class Encoding { Utf8 = 0, MarkedUtf8 = 1, Utf16LittleEndian = 2, Utf16BigEndian = 3 };
    enum class LineEnd { AsInText = 0, CrLf = 1, Cr = 2 };

    bool operator==(const TextForm&) const = default;

    Encoding encoding = Encoding::Utf8;
    LineEnd lineEnd = LineEnd::AsInText;
};

struct DecodedText {
    // With the line ends of Unix, unless the file has several kinds.
    QString text;
    TextForm form;
};

// None unless encodeText() gives the same bytes back.
std::optional<DecodedText> decodeText(const QByteArray& bytes);
QByteArray encodeText(QString text, TextForm form);

} // namespace satchel
