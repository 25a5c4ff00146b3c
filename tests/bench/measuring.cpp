#include "tests/bench/benchmarks.h"

#include <QRandomGenerator>

#include <cmath>
#include <cstdio>

namespace satchel::test {

QString madeUpProse(quint32 seed, qsizetype length) {
    constexpr double vocabulary = 20'000;
    QRandomGenerator random(seed);
    QString text;
    while (text.size() < length) {
        const auto rank = static_cast<quint32>(std::pow(vocabulary, random.generateDouble()));
        for (quint32 letters = rank * 37; letters > 0; letters /= 19) {
            text += u"etaoinshrdlcumwfgyp"[letters % 19];
        }
        const int roll = random.bounded(60);
        text += roll == 0 ? ".\n\n"_L1 : roll < 4 ? ". "_L1 : " "_L1;
    }
    return text.left(length);
}

double report(const char* what, std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    const auto percentile = [&](size_t rank) { return milliseconds[milliseconds.size() * rank / 100]; };
    std::printf("%-38s median %6.1f ms   p95 %6.1f ms   p99 %6.1f ms   max %6.1f ms\n", what, percentile(50),
                percentile(95), percentile(99), milliseconds.back());
    return percentile(50);
}

} // namespace satchel::test
