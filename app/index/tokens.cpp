#include "app/index/tokens.h"

#include "app/text/text_edits.h"

#include <map>

namespace satchel {
namespace {

bool isVoicingMark(char32_t character) {
    return character == 0x3099 || character == 0x309a;
}

// In other scripts a mark is a vowel, which tells words apart.
bool isAccent(char32_t character) {
    const QChar::Script script = QChar::script(character);
    return QChar::category(character) == QChar::Other_Format ||
           (QChar::isMark(character) && !isVoicingMark(character) &&
            (script == QChar::Script_Inherited || script == QChar::Script_Hebrew ||
             script == QChar::Script_Arabic));
}

class Tokenizer {
public:
    explicit Tokenizer(const std::function<bool(QStringView, Span)>& visit) : visit_(visit) {}

    void run(QStringView text) {
        for (qsizetype at = 0; at < text.size() && goesOn_;) {
            const char16_t unit = text[at].unicode();
            const char32_t character = unit < 0x80 ? unit : characterAt(text, at);
            const Span source{at, at + (QChar::requiresSurrogates(character) ? 2 : 1)};
            at = source.end;
            if (unit < 0x80) {
                const auto lower = static_cast<char16_t>(unit | 0x20);
                const bool isLetter = lower >= u'a' && lower <= u'z';
                isLetter || (unit >= u'0' && unit <= u'9') ? append(QChar(isLetter ? lower : unit), source)
                                                           : flush();
                continue;
            }
            if (QChar::decompositionTag(character) == QChar::NoDecomposition) {
                take(character, source);
                continue;
            }
            for (const char32_t part :
                 slice(text, source).toString().normalized(QString::NormalizationForm_KD).toUcs4()) {
                take(part, source);
            }
        }
        flush();
    }

private:
    void take(char32_t character, Span source) {
        // Letters that people type without their stroke, and that Unicode does not take apart.
        static const std::map<char32_t, QStringView> plain{{U'ß', u"ss"}, {U'æ', u"ae"}, {U'œ', u"oe"},
                                                           {U'ø', u"o"},  {U'đ', u"d"},  {U'ł', u"l"},
                                                           {U'ı', u"i"}};
        const char32_t folded = QChar::toCaseFolded(character);
        if (isAccent(character)) {
            source_.end = token_.isEmpty() ? source_.end : source.end;
        } else if (standsAlone(character)) {
            flush();
            append(QStringView(QChar::fromUcs4(character)), source);
            flush();
        } else if (plain.contains(folded)) {
            append(plain.at(folded), source);
        } else if (QChar::isLetterOrNumber(character) || QChar::isMark(character)) {
            append(QStringView(QChar::fromUcs4(folded)), source);
        } else {
            flush();
        }
    }

    template <class Text>
    void append(Text text, Span source) {
        source_ = {token_.isEmpty() ? source.begin : source_.begin, source.end};
        token_ += text;
    }

    void flush() {
        if (!token_.isEmpty()) {
            goesOn_ = goesOn_ && visit_(token_, source_);
            token_.resize(0);
        }
    }

    const std::function<bool(QStringView, Span)>& visit_;
    QString token_;
    Span source_;
    bool goesOn_ = true;
};

} // namespace

bool standsAlone(char32_t character) {
    return isWrittenWithoutSpaces(character) || QChar::script(character) == QChar::Script_Hangul ||
           QChar::category(character) == QChar::Symbol_Other || character == U'ー' ||
           isVoicingMark(character);
}

void forEachToken(QStringView text, const std::function<bool(QStringView token, Span source)>& visit) {
    Tokenizer(visit).run(text);
}

QStringList tokensOf(QStringView text) {
    return joinedTokens(text).split(u' ', Qt::SkipEmptyParts);
}

QString joinedTokens(QStringView text) {
    QString joined;
    joined.reserve(text.size());
    forEachToken(text, [&joined](QStringView token, Span /*source*/) {
        joined.append(token).append(u' ');
        return true;
    });
    return joined;
}

} // namespace satchel
