#pragma once

#include "ui/page/screen_resources.h"
#include "ui/page/whole_page.h"

#include <QTimer>
#include <QWidget>

namespace satchel {

// Shows the start of a linked note beside its link, once the pointer has rested there.
class LinkPreview : public QWidget {
    Q_OBJECT

public:
    LinkPreview(ScreenResources& resources, QWidget& editor);

    void showSoon(const op::Reference& link, QPoint globalPoint);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present();

    ScreenResources& resources_;
    std::optional<op::Reference> link_;
    QPoint point_;
    QTimer pause_;
    std::optional<Shaper> shaper_;
    std::optional<Field> title_;
    std::optional<WholePage> page_;
};

} // namespace satchel
