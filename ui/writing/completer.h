#pragma once

#include <QObject>

#include <functional>

class QCompleter;
class QStringListModel;

namespace satchel {

class NoteEditor;

// A list below an editor's caret, of ways to go on with what is being typed.
class Completer : public QObject {
    Q_OBJECT

public:
    struct Offer {
        QString label;
        std::function<void()> accept;
    };
    using Answer = std::function<void(std::vector<Offer>)>;
    // Gets the end of the line before the caret, and returns whether that is its to complete. It may answer
    // later.
    using Source = std::function<bool(const QString& before, const Answer& answer)>;

    static constexpr int mostOffered = 8;

    explicit Completer(NoteEditor& editor);

    void addSource(Source source) { sources_.push_back(std::move(source)); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString typed() const;
    void ask();
    void present(std::vector<Offer> offers);
    void accept(int row);

    NoteEditor& editor_;
    std::vector<Source> sources_;
    QStringListModel* labels_ = nullptr;
    QCompleter* completer_ = nullptr;
    std::vector<Offer> offers_;
    // Where the caret was when the sources were last asked.
    qsizetype askedAt_ = -1;
};

} // namespace satchel
