#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

// Nothing in sync/diff or sync/merge uses Qt or exceptions, so that a browser can run the same code.
namespace satchel {

// A place in a text or a sequence. It is the same type as Qt's qsizetype.
using Offset = std::conditional_t<sizeof(void*) == 8, long long, int>;
inline constexpr Offset nowhere = -1;

// The half-open range from begin to end.
struct Span {
    Offset begin = 0;
    Offset end = 0;

    Offset size() const { return end - begin; }
    bool operator==(const Span&) const = default;
};

using Text = std::u16string;

// A view of UTF-16 with signed places, which also takes Qt's strings.
class TextView : public std::u16string_view {
public:
    using std::u16string_view::u16string_view;
    constexpr TextView(std::u16string_view text) : std::u16string_view(text) {}
    TextView(const Text& text) : std::u16string_view(text) {}
    template <class QtText>
        requires requires(const QtText& text) { text.constData()->unicode(); }
    TextView(const QtText& text)
        : std::u16string_view(reinterpret_cast<const char16_t*>(text.constData()), text.size()) {}

    Offset size() const { return static_cast<Offset>(length()); }
    TextView slice(Span span) const { return substr(0, span.end).substr(span.begin); }
    TextView upTo(Offset end) const { return substr(0, end); }
    TextView from(Offset begin) const { return substr(begin); }
    // As much of its start as is made of these characters.
    TextView startOf(TextView characters) const { return substr(0, find_first_not_of(characters)); }

    // These give `nowhere` for what is not there.
    Offset indexOf(TextView wanted, Offset start = 0) const {
        return static_cast<Offset>(find(wanted, start));
    }
    Offset indexOf(char16_t wanted, Offset start = 0) const {
        while (start + blockSize <= size() && countInBlock(wanted, start) == 0) {
            start += blockSize;
        }
        return static_cast<Offset>(find(wanted, start));
    }
    Offset lastIndexOf(const auto& wanted) const { return static_cast<Offset>(rfind(wanted)); }
    bool contains(const auto& wanted) const { return indexOf(wanted) != nowhere; }
    Offset count(char16_t wanted) const {
        Offset found = 0;
        Offset start = 0;
        for (; start + blockSize <= size(); start += blockSize) {
            found += countInBlock(wanted, start);
        }
        return found + std::count(begin() + start, end(), wanted);
    }
    // Where a view into this one stands in it.
    Span spanOf(TextView part) const { return {part.data() - data(), part.data() - data() + part.size()}; }

private:
    // Compilers turn a loop of this fixed length into vector instructions, which the library's search is not.
    static constexpr Offset blockSize = 16;

    std::uint16_t countInBlock(char16_t wanted, Offset start) const {
        const char16_t* const block = data() + start;
        std::uint16_t found = 0;
        for (Offset at = 0; at < blockSize; ++at) {
            found = static_cast<std::uint16_t>(found + (block[at] == wanted ? 1 : 0));
        }
        return found;
    }
};

// A hash that is the same on every machine.
using Fingerprint = std::uint64_t;

constexpr Fingerprint chained(Fingerprint start, Fingerprint more) {
    const Fingerprint product = (start ^ more) * 0x9e3779b97f4a7c15;
    return (product ^ (product >> 29U)) + 1;
}

inline Fingerprint fingerprintOf(TextView text, Fingerprint start = 0) {
    Fingerprint hash = chained(start, text.size());
    const char16_t* at = text.data();
    const char16_t* const end = at + text.size();
    for (; end - at >= 4; at += 4) {
        hash = chained(hash, at[0] | Fingerprint{at[1]} << 16U | Fingerprint{at[2]} << 32U |
                                 Fingerprint{at[3]} << 48U);
    }
    Fingerprint rest = 0;
    for (; at != end; ++at) {
        rest = rest << 16U | *at;
    }
    return chained(hash, rest);
}

Text concat(const auto&... parts) {
    Text text;
    ((text += parts), ...);
    return text;
}

inline Text textOfNumber(Offset number) {
    const std::string digits = std::to_string(number);
    return {digits.begin(), digits.end()};
}

// The number that the text starts with, of up to nine digits.
inline Offset numberAt(TextView text) {
    Offset number = 0;
    for (const char16_t digit : text.upTo(9).startOf(u"0123456789")) {
        number = 10 * number + (digit - u'0');
    }
    return number;
}

} // namespace satchel

template <>
struct std::hash<satchel::TextView> {
    size_t operator()(satchel::TextView text) const {
        return static_cast<size_t>(satchel::fingerprintOf(text));
    }
};
