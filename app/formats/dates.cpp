#include "app/formats/dates.h"

#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace satchel {
namespace {

QRegularExpression pattern(const QString& text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

// 0 if the words name none.
int monthNamedIn(const QString& words) {
    static const auto months = [] {
        std::map<QString, int> byName{{u"sept"_s, 9}};
        for (const QLocale& locale : {QLocale::c(), QLocale(QLocale::German), QLocale(QLocale::French),
                                      QLocale(QLocale::Spanish), QLocale::system()}) {
            for (int month = 1; month <= 12; ++month) {
                byName.try_emplace(locale.monthName(month).toLower(), month);
                byName.try_emplace(locale.monthName(month, QLocale::ShortFormat).toLower().remove(u'.'),
                                   month);
            }
        }
        return byName;
    }();
    static const QRegularExpression word(uR"(\p{L}+)"_s);
    int month = 0;
    // The last, since a weekday in one language may be short for a month in another.
    for (const auto& match : word.globalMatch(words.toLower())) {
        month = months.contains(match.captured()) ? months.at(match.captured()) : month;
    }
    return month;
}

// Invalid if it is no date, and none if it could be two.
std::optional<QDate> dateIn(const QString& text, DateOrder order) {
    static const QRegularExpression number(uR"(\d+)"_s);
    QStringList parts;
    for (const auto& match : number.globalMatch(text)) {
        parts += match.captured();
    }
    const auto at = [&parts](int index) { return parts[index].toInt(); };
    const auto isYear = [&parts](int index) { return parts[index].size() == 4; };
    if (parts.size() == 2 && isYear(0) != isYear(1)) {
        return QDate(at(isYear(0) ? 0 : 1), monthNamedIn(text), at(isYear(0) ? 1 : 0));
    }
    if (parts.size() != 3 || isYear(0) == isYear(2)) {
        return QDate();
    }
    if (isYear(0)) {
        return QDate(at(0), at(1), at(2));
    }
    const QDate dayFirst(at(2), at(1), at(0));
    const QDate monthFirst(at(2), at(0), at(1));
    // Those who write dots put the day first.
    if (dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst && !text.contains(u'.')) {
        return order == DateOrder::Unknown
                   ? std::nullopt
                   : std::optional(order == DateOrder::DayFirst ? dayFirst : monthFirst);
    }
    return dayFirst.isValid() ? dayFirst : monthFirst;
}

// In seconds. None for a name that is unknown, or that several zones share.
std::optional<int> zoneIn(const QRegularExpressionMatch& clock) {
    static const QHash<QString, int> hours{{u""_s, 0},     {u"Z"_s, 0},    {u"UT"_s, 0},   {u"UTC"_s, 0},
                                           {u"GMT"_s, 0},  {u"BST"_s, 1},  {u"CET"_s, 1},  {u"CEST"_s, 2},
                                           {u"JST"_s, 9},  {u"EST"_s, -5}, {u"EDT"_s, -4}, {u"CDT"_s, -5},
                                           {u"MST"_s, -7}, {u"MDT"_s, -6}, {u"PST"_s, -8}, {u"PDT"_s, -7}};
    if (clock.hasCaptured(u"sign")) {
        return (clock.captured(u"sign") == u'-' ? -60 : 60) *
               (60 * clock.captured(u"zoneHours").toInt() + clock.captured(u"zoneMinutes").toInt());
    }
    const QString name = clock.captured(u"zoneName").toUpper();
    return hours.contains(name) ? std::optional(hours[name] * 3600) : std::nullopt;
}

QTime timeIn(const QRegularExpressionMatch& clock) {
    const int hour = clock.captured(u"hour").toInt();
    const QString half = clock.captured(u"half").toLower();
    return {half.isEmpty() ? hour : hour % 12 + (half == u'p' ? 12 : 0), clock.captured(u"minute").toInt(),
            clock.captured(u"second").toInt(),
            clock.captured(u"fraction").leftJustified(3, u'0', true).toInt()};
}

} // namespace

DateOrder orderShownBy(const QString& written) {
    static const QRegularExpression yearLast(uR"(\A\s*(\d\d?)[-/](\d\d?)[-/]\d{4}\b)"_s);
    constexpr int months = 12;
    const auto match = yearLast.match(written);
    const bool isFirstADay = match.captured(1).toInt() > months;
    if (isFirstADay == (match.captured(2).toInt() > months)) {
        return DateOrder::Unknown;
    }
    return isFirstADay ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

Result<Time> parseDate(const QString& written, DateOrder order) {
    static const auto compact =
        pattern(uR"(\A((?:19|20)\d\d)([01]\d)([0-3]\d)(?:[T _-]?([0-2]\d)([0-5]\d)([0-5]\d)?(Z)?)?\z)"_s);
    static const auto unixTime = pattern(uR"(\A(?:\d{9,10}(?:\.\d+)?|(?<milliseconds>\d{12,13}))\z)"_s);
    static const auto clockForm = pattern(
        uR"((?<!\d)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)? *(?:(?<half>[ap])\.?m\b\.?)?)"
        uR"( *(?<zone>(?<zoneName>(?-i:[A-Z]{1,4}T|UTC?|Z)\b|z\b)?(?: *(?<sign>[+-])(?<zoneHours>\d\d?):?(?<zoneMinutes>\d\d)?(?!\d))?))"_s);

    QString text = written.simplified();
    if (const auto digits = compact.match(text); digits.hasMatch()) {
        text.replace(compact,
                     digits.hasCaptured(4)
                         ? uR"(\1-\2-\3 \4:\5:)"_s + (digits.hasCaptured(6) ? uR"(\6\7)"_s : uR"(00\7)"_s)
                         : uR"(\1-\2-\3)"_s);
    } else if (const auto count = unixTime.match(text); count.hasMatch()) {
        return fromMilliseconds(
            std::llround(text.toDouble() * (count.hasCaptured(u"milliseconds") ? 1 : 1000)));
    }

    const auto clock = clockForm.match(text);
    const auto date = dateIn(
        clock.hasMatch() ? QString(text).replace(clock.capturedStart(), clock.capturedLength(), u' ') : text,
        order);
    if (!date) {
        return Error{
            Cause::Invalid,
            Message::tr("The date “%1” could have its day or its month first. Write it as year-month-day.")
                .arg(text)};
    }
    const auto offset = zoneIn(clock);
    const QTime time = timeIn(clock);
    if (!date->isValid() || !time.isValid() || !offset) {
        return Error{Cause::Invalid,
                     Message::tr("“%1” is not a date that Satchel can read. Write it as year-month-day.")
                         .arg(text.left(100))};
    }
    const Time asUtc = std::chrono::sys_days(std::chrono::days(QDate(1970, 1, 1).daysTo(*date))) +
                       Duration(time.msecsSinceStartOfDay());
    return asUtc - std::chrono::seconds(
                       clock.capturedLength(u"zone") > 0 ? *offset : QDateTime(*date, time).offsetFromUtc());
}

} // namespace satchel
