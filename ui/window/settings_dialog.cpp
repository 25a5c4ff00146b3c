#include "ui/window/settings_dialog.h"

#include "app/editing/speller.h"
#include "app/profile/translations.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QMenu>

namespace satchel {
namespace {

using Choices = std::vector<std::pair<QString, QVariant>>;

QComboBox* makeChoice(Workspace& workspace, const QString& objectName, const Choices& choices,
                      const QVariant& current, const std::function<void(Settings&, const QVariant&)>& set) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    for (const auto& [text, value] : choices) {
        box->addItem(text, value);
    }
    box->setCurrentIndex(box->findData(current));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [&workspace, box, set] {
        workspace.changeSettings([&](Settings& settings) { set(settings, box->currentData()); });
    });
    return box;
}

Choices interfaceLanguages() {
    Choices choices{{SettingsDialog::tr("Same as the system"), u""_s}};
    for (const auto all = languages(); const Language& language : all) {
        choices.emplace_back(language.name, language.code);
    }
    return choices;
}

QString dictionaryName(const QString& name) {
    return u"%1 (%2)"_s.arg(QLocale(name).nativeLanguageName(), name);
}

Choices dictionaries() {
    Choices choices{{SettingsDialog::tr("In the system's language"), u""_s},
                    {SettingsDialog::tr("Off"), QString(Settings::noDictionary)}};
    for (const auto names = installedDictionaries().keys(); const QString& name : names) {
        choices.emplace_back(dictionaryName(name), name);
    }
    return choices;
}

Choices lockDelays(int current) {
    Choices choices;
    for (const int minutes : std::set{1, 2, 5, 10, 30, 60, 240, Settings::mostLockMinutes, current}) {
        choices.emplace_back(SettingsDialog::tr("After %Ln idle minute(s)", nullptr, minutes), minutes);
    }
    return choices;
}

// The dictionaries that are used beside the first, as a menu of ticks.
QPushButton* makeMoreDictionaries(Workspace& workspace) {
    QPushButton* button = makeButton({}, u"moreDictionaries"_s);
    auto* menu = new QMenu(button);
    const auto showChosen = [&workspace, button] {
        const QStringList& names = workspace.settings().moreDictionaries;
        button->setText(names.isEmpty() ? SettingsDialog::tr("No other language")
                                        : QLocale().createSeparatedList(names));
    };
    for (const auto names = installedDictionaries().keys(); const QString& name : names) {
        QAction* action = makeAction(menu, dictionaryName(name), name);
        action->setCheckable(true);
        action->setChecked(workspace.settings().moreDictionaries.contains(name));
        QObject::connect(action, &QAction::triggered, button, [&workspace, name, showChosen] {
            workspace.changeSettings([&name](Settings& settings) {
                if (settings.moreDictionaries.removeAll(name) == 0) {
                    settings.moreDictionaries += name;
                }
            });
            showChosen();
        });
        menu->addAction(action);
    }
    button->setMenu(menu);
    showChosen();
    return button;
}

} // namespace

SettingsDialog::SettingsDialog(Workspace& workspace, const QList<QAction*>& options, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Settings& now = workspace.settings();
    const Choices appearances{{tr("Same as the system"), static_cast<int>(Appearance::System)},
                              {tr("Light"), static_cast<int>(Appearance::Light)},
                              {tr("Dark"), static_cast<int>(Appearance::Dark)}};
    Choices fonts{{tr("Same as the interface"), u""_s}};
    for (const auto families = QFontDatabase::families(); const QString& family : families) {
        fonts.emplace_back(family, family);
    }
    Choices zooms;
    for (int percent = Settings::leastZoom; percent <= Settings::mostZoom; percent += 10) {
        zooms.emplace_back(tr("%1%").arg(percent), percent);
    }
    auto* form = new QFormLayout(this);
    form->setContentsMargins(24, 20, 24, 20);
    form->setSpacing(10);
    form->addRow(tr("&Appearance"),
                 makeChoice(workspace, u"appearance"_s, appearances, static_cast<int>(now.appearance),
                            [](Settings& settings, const QVariant& value) {
                                applyTheme(settings.appearance = static_cast<Appearance>(value.toInt()));
                            }));
    QLabel* restart = makeQuietLabel(tr("The language changes when Satchel next starts."), u"languageHint"_s);
    form->addRow(tr("&Language"), makeChoice(workspace, u"language"_s, interfaceLanguages(), now.language,
                                             [form, restart](Settings& settings, const QVariant& value) {
                                                 settings.language = value.toString();
                                                 form->setRowVisible(restart, true);
                                             }));
    form->addRow(QString(), restart);
    form->setRowVisible(restart, false);
    form->addRow(tr("Note &font"), makeChoice(workspace, u"noteFont"_s, fonts, now.fontFamily,
                                              [](Settings& settings, const QVariant& value) {
                                                  settings.fontFamily = value.toString();
                                              }));
    form->addRow(tr("Text &size"), makeChoice(workspace, u"noteZoom"_s, zooms, now.zoomPercent,
                                              [](Settings& settings, const QVariant& value) {
                                                  settings.zoomPercent = value.toInt();
                                              }));
    form->addRow(tr("S&pelling"), makeChoice(workspace, u"dictionary"_s, dictionaries(), now.dictionary,
                                             [](Settings& settings, const QVariant& value) {
                                                 settings.dictionary = value.toString();
                                             }));
    form->addRow(tr("Also &check"), makeMoreDictionaries(workspace));
    form->addRow(
        tr("Shut loc&ked notes"),
        makeChoice(workspace, u"lockMinutes"_s, lockDelays(now.lockMinutes), now.lockMinutes,
                   [](Settings& settings, const QVariant& value) { settings.lockMinutes = value.toInt(); }));
    for (QAction* option : options) {
        auto* box = new QCheckBox(plainNameOf(*option));
        box->setChecked(option->isChecked());
        connect(box, &QCheckBox::clicked, option, &QAction::trigger);
        connect(option, &QAction::toggled, box, &QCheckBox::setChecked);
        form->addRow(QString(), box);
    }
    QPushButton* close = makeButton(tr("Close"), u"closeSettings"_s);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(close);
    form->addRow(buttons);
}

} // namespace satchel
