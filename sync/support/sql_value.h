#pragma once

#include "sync/support/environment.h"
#include "sync/support/identifier.h"

#include <QVariant>

#include <optional>
#include <type_traits>

namespace satchel {

// How a type is bound to a statement and read from a row.
template <class T>
struct SqlValue;

template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
struct SqlValue<T> {
    static QVariant bind(T value) { return static_cast<qint64>(value); }
    static T read(const QVariant& cell) { return static_cast<T>(cell.toLongLong()); }
};

// Qt would bind a null string or byte array as NULL; only std::nullopt means that here.
template <>
struct SqlValue<QString> {
    static QVariant bind(const QString& value) { return value.isNull() ? QStringLiteral("") : value; }
    static QString read(const QVariant& cell) { return cell.toString(); }
};

template <>
struct SqlValue<QByteArray> {
    static QVariant bind(const QByteArray& value) { return value.isNull() ? QByteArray("") : value; }
    static QByteArray read(const QVariant& cell) { return cell.toByteArray(); }
};

template <>
struct SqlValue<Time> {
    static QVariant bind(Time value) { return toMilliseconds(value); }
    static Time read(const QVariant& cell) { return fromMilliseconds(cell.toLongLong()); }
};

template <class Tag>
struct SqlValue<Id<Tag>> {
    static QVariant bind(const Id<Tag>& value) { return value.bytes(); }
    static Id<Tag> read(const QVariant& cell) { return Id<Tag>::fromBytes(cell.toByteArray()); }
};

template <class Tag>
struct SqlValue<std::vector<Id<Tag>>> {
    static QVariant bind(const std::vector<Id<Tag>>& ids) { return packIds(ids); }
    static std::vector<Id<Tag>> read(const QVariant& cell) { return unpackIds<Tag>(cell.toByteArray()); }
};

template <class Tag>
struct SqlValue<Opaque<Tag>> {
    static QVariant bind(const Opaque<Tag>& value) { return SqlValue<QString>::bind(value.text); }
    static Opaque<Tag> read(const QVariant& cell) { return {cell.toString()}; }
};

template <class T>
struct SqlValue<std::optional<T>> {
    static QVariant bind(const std::optional<T>& value) {
        return value ? SqlValue<T>::bind(*value) : QVariant();
    }
    static std::optional<T> read(const QVariant& cell) {
        return cell.isNull() ? std::nullopt : std::optional(SqlValue<T>::read(cell));
    }
};

} // namespace satchel
