#include "app/typeset/typesetter.h"

#include <QJsonArray>

namespace satchel {
namespace {

constexpr std::chrono::seconds scriptTimeLimit(5);

} // namespace

Error formulaTooLarge() {
    return {Cause::TooLarge, Message::tr("This formula is too large to typeset.")};
}

Result<QString> Typesetter::svgOf(const QString& tex, MathsStyle style) {
    const auto response =
        tex.size() > longestFormula
            ? std::nullopt
            : maths_.call({{u"tex"_s, tex}, {u"display"_s, style == MathsStyle::Display}}, scriptTimeLimit);
    if (!response) {
        return formulaTooLarge();
    }
    if (!response->contains("svg"_L1)) {
        return Error{Cause::Invalid, response->value("error"_L1).toString()};
    }
    return response->value("svg"_L1).toString();
}

std::vector<CodeToken> Typesetter::tokensOf(const QString& language, const QString& code) {
    if (language.isEmpty() || code.size() > longestCode) {
        return {};
    }
    const QJsonArray runs = code_.call({{u"language"_s, language}, {u"code"_s, code}}, scriptTimeLimit)
                                .value_or(QJsonObject())
                                .value("runs"_L1)
                                .toArray();
    std::vector<CodeToken> tokens;
    for (qsizetype index = 0, start = 0; index + 1 < runs.size(); index += 2) {
        const qsizetype end = std::min<qsizetype>(start + runs[index].toInt(), code.size());
        if (const auto kind = static_cast<TokenKind>(runs[index + 1].toInt()); kind != TokenKind::Plain) {
            tokens.push_back({{start, end}, kind});
        }
        start = end;
    }
    return tokens;
}

} // namespace satchel
