#include "app/formats/text_encoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <map>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace satchel {

using namespace Qt::StringLiterals;

namespace {

#ifdef Q_OS_WIN

// Qt is built without ICU here, and the system knows encodings only by their numbers.
QByteArray systemNameOf(const QString& name) {
    static const QRegularExpression separators(u"[-_ ]"_s);
    static const QRegularExpression numbered(uR"(\A(?:(iso8859)|cp|ibm|windows|ms)(\d{1,5})\z)"_s);
    static const std::map<QString, UINT> pages{
        {u"big5"_s, 950},     {u"eucjp"_s, 20932},  {u"euckr"_s, 949},       {u"gb18030"_s, 54936},
        {u"gb2312"_s, 936},   {u"gbk"_s, 936},      {u"koi8r"_s, 20866},     {u"koi8u"_s, 21866},
        {u"latin1"_s, 28591}, {u"latin2"_s, 28592}, {u"macintosh"_s, 10000}, {u"shiftjis"_s, 932},
        {u"sjis"_s, 932},     {u"utf8"_s, CP_UTF8}};
    constexpr UINT isoPages = 28590;
    const QString plain = name.toLower().remove(separators);
    const auto match = numbered.match(plain);
    const UINT page = pages.contains(plain)
                          ? pages.at(plain)
                          : match.captured(2).toUInt() + (match.hasCaptured(1) ? isoPages : 0);
    return page != 0 && IsValidCodePage(page) != 0 ? "CP" + QByteArray::number(page) : QByteArray();
}

std::optional<QString> decodeIn(const QByteArray& name, QByteArrayView bytes) {
    QString text(bytes.size(), Qt::Uninitialized);
    const int size = static_cast<int>(bytes.size());
    text.resize(MultiByteToWideChar(name.sliced(2).toUInt(), MB_ERR_INVALID_CHARS, bytes.data(), size,
                                    reinterpret_cast<wchar_t*>(text.data()), size));
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

#else

QByteArray systemNameOf(const QString& name) {
    const QByteArray bytes = name.toUtf8();
    return !bytes.isEmpty() && QStringDecoder(bytes.constData()).isValid() ? bytes : QByteArray();
}

std::optional<QString> decodeIn(const QByteArray& name, QByteArrayView bytes) {
    QStringDecoder decoder(name.constData(), QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() || text.contains(QChar::ReplacementCharacter) ? std::nullopt
                                                                            : std::optional(text);
}

#endif

} // namespace

std::optional<TextEncoding> TextEncoding::named(const QString& name) {
    TextEncoding encoding;
    encoding.name_ = systemNameOf(name.trimmed());
    return encoding.isSet() ? std::optional(encoding) : std::nullopt;
}

QStringList TextEncoding::commonNames() {
    return u"windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 "
           u"windows-1257 cp437 cp850 cp852 cp866 iso-8859-1 iso-8859-2 iso-8859-15 koi8-r macintosh gbk "
           u"big5 "
           u"shift_jis euc-jp euc-kr"_s.split(u' ');
}

std::optional<QString> TextEncoding::decode(QByteArrayView bytes) const {
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : decodeAlways(bytes);
}

std::optional<QString> TextEncoding::decodeAlways(QByteArrayView bytes) const {
    return isSet() ? decodeIn(name_, bytes) : std::nullopt;
}

} // namespace satchel
