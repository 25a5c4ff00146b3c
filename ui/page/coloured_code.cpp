#include "ui/page/coloured_code.h"

namespace satchel {

ColouredCode::ColouredCode(Typesetter& typesetter, const QString& language, const QString& code) {
    const std::vector<CodeToken> tokens = typesetter.tokensOf(language, code);
    auto token = tokens.begin();
    for (qsizetype start = 0; const QString& text : code.split(u'\n')) {
        Line& line = lines_.emplace_back(Line{text});
        const qsizetype end = start + text.size();
        for (; token != tokens.end() && token->span.begin <= end; ++token) {
            line.tokens.push_back(
                {{std::max(token->span.begin, start) - start, std::min(token->span.end, end) - start},
                 token->kind});
            if (token->span.end > end) {
                break;
            }
        }
        start = end + 1;
    }
}

const ColouredCode::Line* ColouredCode::find(qsizetype number, QStringView text) const {
    for (const qsizetype near : {number, number - 1, number + 1}) {
        if (near >= 0 && near < std::ssize(lines_) && lines_[near].text == text) {
            return &lines_[near];
        }
    }
    return number < std::ssize(lines_) ? &lines_[number] : nullptr;
}

} // namespace satchel
