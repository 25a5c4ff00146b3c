#pragma once

#include "sync/diff/diff.h"

#include <QHash>
#include <QMap>
#include <QObject>
#include <QSet>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <list>
#include <memory>

namespace satchel {

// The hunspell dictionaries that are installed, by a name such as "en_US", with each one's path less its
// ending.
QMap<QString, QString> installedDictionaries();

// Checks spelling on a thread of its own. It answers from what it knows, and says when it knows more.
class Speller : public QObject {
    Q_OBJECT

public:
    explicit Speller(QObject* parent = nullptr);

    // A word is right if any of them has it. An empty name stands for the system's language, and a name that
    // is not installed for nothing.
    void useDictionaries(const QStringList& names);
    void setOwnWords(const QStringList& words);

    // Leaves out code, addresses, and words with digits or of another script.
    std::vector<Span> misspeltIn(const QString& line);
    void suggest(const QString& word, const QObject* context, const std::function<void(QStringList)>& done);

signals:
    void learned();

private:
    class Dictionary;
    using Dictionaries = std::list<Dictionary>;

    void checkWaiting();
    void unloadDictionaries();

    QStringList names_;
    // They are touched on the thread alone.
    std::shared_ptr<Dictionaries> dictionaries_;
    QSet<QString> ownWords_;
    // A word that is being checked counts as right.
    QHash<QString, bool> isRight_;
    QStringList waiting_;
    QTimer unused_;
    // Last, so that its work ends before the rest goes.
    QThreadPool pool_;
};

} // namespace satchel
