#include "ui/locks/lock_cover.h"

#include "ui/locks/lock_access.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace satchel {

LockCover::LockCover(PaneContext& context) {
    constexpr int iconSide = 40;
    setObjectName(u"lockCover"_s);
    QToolButton* icon = makeIconButton(Icon::Lock, {}, {});
    icon->setIconSize({iconSide, iconSide});
    icon->setAttribute(Qt::WA_TransparentForMouseEvents);
    icon->setFocusPolicy(Qt::NoFocus);
    QLabel* words = makeQuietLabel(tr("This note is locked."));
    words->setAlignment(Qt::AlignCenter);
    QPushButton* open = makeButton(tr("Enter Passphrase…"), u"openLockedNote"_s);
    open->setAutoDefault(true);
    setFocusProxy(open);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget(icon, 0, Qt::AlignHCenter);
    column->addWidget(words);
    column->addWidget(open, 0, Qt::AlignHCenter);
    column->addStretch(3);
    context.editor().setCover(this);
    connect(open, &QPushButton::clicked, &context, [&context] { withNoteReadable(context, [] {}); });

    QToolButton* shut = makeIconButton(Icon::Lock, tr("Shut locked notes"), u"shutButton"_s);
    context.editor().addStatus(shut);
    connect(shut, &QToolButton::clicked, &context.workspace(), &Workspace::shutLockedNotes);

    const auto follow = [&context, shut] {
        const bool isSealed = context.note().isSealed();
        shut->setVisible(context.note().state().isLocked && !isSealed);
        context.commands().setActive(Context::NoteText, !isSealed);
        context.commands().setActive(Context::ReadableNote, !isSealed);
    };
    connect(&context, &WindowContext::noteChanged, this, follow);
    follow();
}

} // namespace satchel
