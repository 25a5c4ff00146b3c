#include "sync/merge/word_gaps.h"

#include "sync/diff/word_breaks.h"

namespace satchel::merging {
namespace {

// In sixths of a word of the usual length, which is two Han characters or three other letters.
constexpr int wordLength = 6;
// Such as a country's official name, or a university's.
constexpr int longestCompound = 21;

// Particles, prepositions and pronouns.
constexpr TextView shortWords = u"的了是在和与與或把被从從到去给給也都很你她们們这這吗嗎呢を";
// The words, two characters each, that hold one of those.
constexpr TextView wordsWithShortWords =
    u"目的 的确 的確 的士 了解 不了 是非 求是 现在 現在 存在 所在 自在 实在 實在 内在 外在 潜在 潛在 在线 "
    u"在線 在职 "
    u"共和 和平 和谐 和諧 温和 溫和 饱和 飽和 总和 總和 中和 缓和 和解 和尚 和国 和國 大和 平和 昭和 令和 "
    u"参与 參與 "
    u"把握 被动 被動 被告 被害 植被 从事 從事 从业 服从 服從 到达 到達 到着 迟到 周到 过去 過去 失去 除去 "
    u"去年 "
    u"供给 供給 补给 給料 給与 也许 也門 也门 首都 成都 京都 都市 都会 都會 都道";
// Those that stand by themselves, and in no longer word.
constexpr TextView commonWords =
    u"今天 明天 昨天 后天 後天 早上 上午 下午 晚上 中午 今年 明年 可以 没有 沒有 已经 已經 因为 因為 所以 "
    u"然后 然後 "
    u"一起 一个 一個 一些 应该 應該 如果 以后 以後 之后 之前 时候 時候 需要 记得 記得 非常";
constexpr TextView japaneseParticles = u"はがにでとのもへ";

bool isInListedWord(TextView text, Offset at, TextView words) {
    const auto isListed = [&](Offset first) {
        return first >= 0 && first + 2 <= text.size() && text[first] != u' ' && text[first + 1] != u' ' &&
               words.contains(text.substr(first, 2));
    };
    return isListed(at - 1) || isListed(at);
}

bool isOwnWord(TextView text, Offset at) {
    if (japaneseParticles.contains(text[at])) {
        // After other hiragana, it may as well be a syllable.
        return writingSystemOf(characterAt(text, at - 1)) != WritingSystem::Hiragana;
    }
    return (shortWords.contains(text[at]) && !isInListedWord(text, at, wordsWithShortWords)) ||
           isInListedWord(text, at, commonWords);
}

int lengthInWord(TextView text, Offset at) {
    const char32_t character = characterAt(text, at);
    return !isWrittenWithoutSpaces(character) || !isLetter(character) || isLowSurrogate(text[at]) ? 0
           : writingSystemOf(character) == WritingSystem::Han                                     ? 3
                                                                                                  : 2;
}

// A single character that is changed or added is most likely a part of a longer word.
bool changesPartOfWord(TextView base, const Change& change) {
    const auto letters = [](TextView text) {
        Offset count = 0;
        for (Offset at = 0; at < text.size() && count < 2; ++at) {
            count += lengthInWord(text, at) > 0 && !isNumeral(characterAt(text, at)) ? 1 : 0;
        }
        return count;
    };
    return std::max(letters(base.slice(change.replaced)), letters(change.text)) == 1;
}

} // namespace

bool areInDifferentWords(TextView base, const Change& left, const Change& right) {
    const int enough =
        changesPartOfWord(base, left) || changesPartOfWord(base, right) ? longestCompound : wordLength;
    int length = 0;
    for (Offset at = left.replaced.end; at < right.replaced.begin; ++at) {
        const char32_t character = characterAt(base, at);
        length += lengthInWord(base, at);
        if (endsWords(character) || length >= enough ||
            (isWrittenWithoutSpaces(character) && isOwnWord(base, at))) {
            return true;
        }
    }
    return false;
}

} // namespace satchel::merging
