#include "tests/bench/benchmarks.h"

#include <QRandomGenerator>

#include <cmath>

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

} // namespace satchel::test
