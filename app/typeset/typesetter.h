#pragma once

#include "app/typeset/script.h"
#include "sync/diff/diff.h"
#include "sync/support/result.h"

namespace satchel {

enum class TokenKind { Plain, Comment, Keyword, String, Number, Function, Type, Deleted };

struct CodeToken {
    Span span;
    TokenKind kind = TokenKind::Plain;
};

enum class MathsStyle { Inline, Display };

Error formulaTooLarge();

// Typesets maths with MathJax, and finds the tokens of code with Prism. Both take long, so they are not for
// the main thread.
class Typesetter {
public:
    static constexpr qsizetype longestFormula = 5000;
    static constexpr qsizetype longestCode = 50'000;

    Result<QString> svgOf(const QString& tex, MathsStyle style);
    // In order, without the plain ones. None for a language that is not known, or code that takes too long.
    std::vector<CodeToken> tokensOf(const QString& language, const QString& code);

private:
    Script maths_{u"maths"_s};
    Script code_{u"code"_s};
};

} // namespace satchel
