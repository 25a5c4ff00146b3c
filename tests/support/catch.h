#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <QJsonValue>
#include <QString>

template <>
struct Catch::StringMaker<QString> {
    static std::string convert(const QString& text) { return '"' + text.left(2000).toStdString() + '"'; }
};

template <>
struct Catch::StringMaker<QByteArray> {
    static std::string convert(const QByteArray& bytes) { return '"' + bytes.left(2000).toStdString() + '"'; }
};

template <>
struct Catch::StringMaker<QJsonValue> {
    static std::string convert(const QJsonValue& json) { return json.toVariant().toString().toStdString(); }
};
