#include "app/editing/speller.h"

#include "app/profile/installation.h"
#include "app/profile/memory.h"
#include "sync/support/environment.h"
#include "sync/support/result.h"

#include <QDir>
#include <QLocale>
#include <QPointer>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QStringEncoder>

#include <hunspell.hxx>

namespace satchel {
namespace {

constexpr qsizetype mostRemembered = 50'000;
constexpr size_t mostSuggestions = 6;
// A dictionary takes 7 MB and more. An app that was only started needs it once, for the note that is in view.
constexpr Duration keptAtFirst = 1s;
constexpr Duration keptInUse = 5min;

QString systemDictionary(const QStringList& names) {
    const QString locale = QLocale().language() == QLocale::C ? u"en_US"_s : QLocale().name();
    const auto ofLanguage = std::ranges::find(names, locale.section(u'_', 0, 0),
                                              [](const QString& name) { return name.section(u'_', 0, 0); });
    return names.contains(locale) || ofLanguage == names.end() ? locale : *ofLanguage;
}

} // namespace

QMap<QString, QString> installedDictionaries() {
    QStringList folders = qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QString& name : {u"hunspell"_s, u"myspell"_s}) {
        folders += QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, name,
                                             QStandardPaths::LocateDirectory);
    }
    folders += QDir::home().filePath(u"Library/Spelling"_s);
    folders += installedDictionaryFolder();
    QMap<QString, QString> found;
    for (const QString& folder : std::as_const(folders)) {
        for (const auto files = QDir(folder).entryInfoList({u"*.aff"_s}); const QFileInfo& file : files) {
            if (!found.contains(file.completeBaseName())) {
                found[file.completeBaseName()] = file.dir().filePath(file.completeBaseName());
            }
        }
    }
    return found;
}

class Speller::Dictionary {
public:
    explicit Dictionary(QString wanted) : name(std::move(wanted)) {}

    // Whether it has words of that script.
    bool covers(const QString& word) {
        load();
        return hunspell_ && word.front().script() == script_;
    }

    bool has(const QString& word) { return covers(word) && hunspell_->spell(encoded(word)); }

    QStringList suggestions(const QString& word) {
        std::vector<std::string> found =
            covers(word) ? hunspell_->suggest(encoded(word)) : std::vector<std::string>();
        found.resize(std::min(found.size(), mostSuggestions));
        QStringList words;
        for (const std::string& each : found) {
            words += QStringDecoder(hunspell_->get_dic_encoding()).decode(QByteArrayView(each));
        }
        return words;
    }

    void unload() {
        isLoaded_ = false;
        hunspell_.reset();
    }

    const QString name;

private:
    void load() {
        if (std::exchange(isLoaded_, true)) {
            return;
        }
        const auto installed = installedDictionaries();
        const QString chosen = name.isEmpty() ? systemDictionary(installed.keys()) : name;
        if (installed.contains(chosen)) {
            const QByteArray path = QFile::encodeName(installed[chosen]);
            hunspell_ = std::make_unique<Hunspell>((path + ".aff").constData(), (path + ".dic").constData());
            script_ = (QLocale(chosen).nativeLanguageName() + u'a').front().script();
        }
    }

    std::string encoded(QString word) const {
        return QByteArray(QStringEncoder(hunspell_->get_dic_encoding()).encode(word.replace(u'’', u'\'')))
            .toStdString();
    }

    bool isLoaded_ = false;
    std::unique_ptr<Hunspell> hunspell_;
    QChar::Script script_ = QChar::Script_Unknown;
};

Speller::Speller(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
    unused_.setSingleShot(true);
    unused_.setInterval(keptAtFirst);
    connect(&unused_, &QTimer::timeout, this, &Speller::unloadDictionaries);
}

void Speller::unloadDictionaries() {
    unused_.setInterval(keptInUse);
    pool_.start([dictionaries = dictionaries_] {
        std::ranges::for_each(*dictionaries, &Dictionary::unload);
        releaseFreeMemory();
    });
}

void Speller::useDictionaries(const QStringList& names) {
    if (std::exchange(names_, names) != names) {
        dictionaries_ = std::make_shared<Dictionaries>(names.begin(), names.end());
        isRight_.clear();
        emit learned();
    }
}

void Speller::setOwnWords(const QStringList& words) {
    ownWords_ = {words.begin(), words.end()};
    emit learned();
}

std::vector<Span> Speller::misspeltIn(const QString& line) {
    static const QRegularExpression token(
        uR"((?<!\S)[^\s@:]*+(?:@|://)\S*+|(?<word>[\p{L}\p{M}]++(?:['’][\p{L}\p{M}]++)*+)(?![\d_])|\w++)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    if (isRight_.size() > mostRemembered) {
        isRight_.clear();
    }
    std::vector<Span> misspelt;
    for (const auto& match : token.globalMatch(line)) {
        const QString word = match.captured(u"word");
        if (word.size() < 2 || ownWords_.contains(word)) {
            continue;
        }
        if (!isRight_.contains(word)) {
            isRight_[word] = true;
            waiting_ += word;
        } else if (!isRight_[word]) {
            misspelt.push_back({match.capturedStart(), match.capturedEnd()});
        }
    }
    checkWaiting();
    return misspelt;
}

void Speller::checkWaiting() {
    if (waiting_.isEmpty() || !dictionaries_) {
        return;
    }
    unused_.start();
    pool_.start([this, dictionaries = dictionaries_, words = std::exchange(waiting_, {})] {
        QStringList wrong = words;
        wrong.removeIf([&](const QString& word) {
            return std::ranges::none_of(*dictionaries, [&](Dictionary& each) { return each.covers(word); }) ||
                   std::ranges::any_of(*dictionaries, [&](Dictionary& each) { return each.has(word); });
        });
        QMetaObject::invokeMethod(this, [this, dictionaries, wrong] {
            if (dictionaries == dictionaries_ && !wrong.isEmpty()) {
                for (const QString& word : wrong) {
                    isRight_[word] = false;
                }
                emit learned();
            }
        });
    });
}

void Speller::suggest(const QString& word, const QObject* context,
                      const std::function<void(QStringList)>& done) {
    unused_.start();
    pool_.start([this, dictionaries = dictionaries_, word, alive = QPointer(context), done] {
        QStringList words;
        for (Dictionary& each : *dictionaries) {
            words += each.suggestions(word);
        }
        words.removeDuplicates();
        QMetaObject::invokeMethod(this, [alive, done, words] {
            if (alive) {
                done(words);
            }
        });
    });
}

} // namespace satchel
