#pragma once

#include <QObject>

namespace satchel {

// Whether the desktop is dark, which Qt before 6.5 tells nobody who has a palette of their own.
class SystemAppearance : public QObject {
    Q_OBJECT

public:
    // `isDark` holds where the desktop does not say.
    SystemAppearance(bool isDark, QObject* parent);

    bool isDark() const { return isDark_; }

signals:
    void changed();

private slots:
    void ask();

private:
    void set(bool isDark);

    bool isDark_;
};

} // namespace satchel
