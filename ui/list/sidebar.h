#pragma once

#include "app/library/note_index.h"

#include <QWidget>

class QListWidget;

namespace satchel {

// The left pane: the sections with their counts, and a footer.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    explicit Sidebar(QWidget* footer);

    // Conflicts is listed only while there are some.
    void setCounts(const SectionCounts& counts);
    void choose(Section section);

signals:
    void sectionChosen(satchel::Section section);

private:
    QListWidget* sections_;
};

} // namespace satchel
