#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace satchel::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;
std::map<QString, SuiteFactory>& uiSuites();

// Makes a QtTest class available as `satchel_ui_tests NAME`.
template <class Suite>
bool registerSuite(const char* name) noexcept {
    return uiSuites().emplace(QString::fromLatin1(name), [] { return std::make_unique<Suite>(); }).second;
}

} // namespace satchel::test
