#pragma once

#include "sync/support/environment.h"
#include "sync/support/result.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFile>
#include <QRandomGenerator>
#include <QTimer>

#include <source_location>
#include <stdexcept>

// Helpers throw where a step of a test's set-up fails, which fails the test under Catch2 and QtTest alike.
namespace satchel::test {

inline void ensure(bool holds, const QString& what,
                   std::source_location where = std::source_location::current()) {
    if (!holds) {
        const QString message =
            u"%1:%2: %3"_s.arg(QString::fromUtf8(where.file_name()), QString::number(where.line()), what);
        qWarning("%s", qUtf8Printable(message));
        throw std::runtime_error(message.toStdString());
    }
}

template <class T>
T must(Result<T> result, std::source_location where = std::source_location::current()) {
    ensure(static_cast<bool>(result), result ? QString() : result.error().message, where);
    return *std::move(result);
}

// Runs the event loop until the condition holds. The limit only ends a test that would otherwise hang.
[[nodiscard]] inline bool eventually(const std::function<bool()>& condition, Duration limit = 30s) {
    for (const QDeadlineTimer deadline(limit); !condition();) {
        if (deadline.hasExpired()) {
            return false;
        }
        QEventLoop loop;
        QTimer::singleShot(5ms, &loop, &QEventLoop::quit);
        loop.exec();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

inline void waitUntil(const std::function<bool()>& condition,
                      std::source_location where = std::source_location::current()) {
    ensure(eventually(condition), u"the condition never held"_s, where);
}

inline QByteArray readFile(const QString& path) {
    QFile file(path);
    ensure(file.open(QIODevice::ReadOnly), u"cannot read "_s + path);
    return file.readAll();
}

inline void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    ensure(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), u"cannot write "_s + path);
}

// The same bytes each time, which do not repeat within themselves.
inline QByteArray noise(qsizetype size) {
    QRandomGenerator random(static_cast<quint32>(size));
    QByteArray bytes(size, Qt::Uninitialized);
    std::ranges::generate(bytes, [&random] { return static_cast<char>(random.generate()); });
    return bytes;
}

// Every kind of character that some layer is tempted to change, apart from line breaks.
inline QString awkwardText() {
    return u"\ufeffno\u00a0break  trailing  \n\ttab 👩‍👩‍👧 é e\u0301 中文 עברית \u2028 \ufffc \"quoted\" \\ <b>%1</b> "_s +
           QChar::Null + u" end \n\n"_s;
}

} // namespace satchel::test
