#pragma once

#include "ui/commands/commands.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace satchel {

// Lists every command with its keys, and lets the user choose others. It deletes itself when it closes.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(Commands& commands, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    void addRows();
    void refresh();
    // Null on a heading.
    const Commands::Entry* current() const;
    void listen(bool on);
    void takeKey(const QKeyEvent& key);
    void assign(const std::optional<QKeySequence>& keys);

    Commands& commands_;
    QLineEdit* filter_;
    QTreeWidget* rows_;
    QLabel* hint_;
    QPushButton* change_;
    QPushButton* remove_;
    QPushButton* reset_;
    bool isListening_ = false;
};

} // namespace satchel
