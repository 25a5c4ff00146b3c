#pragma once

#include <algorithm>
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
    Offset indexOf(const auto& wanted, Offset start = 0) const {
        return static_cast<Offset>(find(wanted, start));
    }
    Offset lastIndexOf(const auto& wanted) const { return static_cast<Offset>(rfind(wanted)); }
    bool contains(const auto& wanted) const { return find(wanted) != npos; }
    Offset count(char16_t wanted) const { return std::count(begin(), end(), wanted); }
    // Where a view into this one stands in it.
    Span spanOf(TextView part) const { return {part.data() - data(), part.data() - data() + part.size()}; }
};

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
struct std::hash<satchel::TextView> : std::hash<std::u16string_view> {};
