#pragma once

#include <QStringList>

#include <optional>

namespace satchel {

// An encoding from before Unicode, which the user or a file has named. The default one reads nothing.
class TextEncoding {
public:
    // None if this system does not know the name.
    static std::optional<TextEncoding> named(const QString& name);
    // Those that every system knows.
    static QStringList commonNames();

    bool isSet() const { return !name_.isEmpty(); }
    // On Windows, CP and the number of the code page.
    const QByteArray& systemName() const { return name_; }
    // Valid UTF-8 stays as it is. None if the bytes are in neither encoding.
    std::optional<QString> decode(QByteArrayView bytes) const;
    // Also for bytes that happen to be valid UTF-8.
    std::optional<QString> decodeAlways(QByteArrayView bytes) const;

private:
    QByteArray name_;
};

} // namespace satchel
