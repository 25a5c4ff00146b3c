#include "app/text/file_names.h"

#include "app/text/paths.h"
#include "sync/support/result.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace satchel {

QString withoutControls(QString name) {
    static const QRegularExpression control(uR"([\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])"_s);
    return name.replace(control, u" "_s);
}

QString portableFileName(const QString& name) {
    // Leaves room for a number that tells equal names apart, and for the folders above.
    constexpr qsizetype mostBytes = 120;
    static const QRegularExpression forbidden(uR"([<>:"/\\|?*])"_s);
    static const QRegularExpression suffixForm(uR"(\.[A-Za-z0-9]{1,12}\z)"_s);
    static const QRegularExpression edges(uR"(\A[. ]+|[. ]+\z)"_s);
    static const QRegularExpression device(uR"(\A(con|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?= *(\.|\z)))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QString stem = withoutControls(name).normalized(QString::NormalizationForm_C).replace(forbidden, u"-"_s);
    const QString suffix = suffixForm.match(stem).captured();
    stem = stem.chopped(suffix.size()).simplified().remove(edges).left(mostBytes + 1);
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, stem);
    for (graphemes.toEnd(); stem.toUtf8().size() > mostBytes;) {
        stem.truncate(graphemes.toPreviousBoundary());
    }
    stem.remove(edges).replace(device, uR"(\1_)"_s);
    return (stem.isEmpty() ? Message::tr("Untitled") : stem) + suffix;
}

QString stemForTitle(const QString& title) {
    // Obsidian cannot link to a name with these.
    static const QRegularExpression linkSyntax(uR"([#^\[\]])"_s);
    return portableFileName(QString(title).replace(linkSyntax, u" "_s) + ".md"_L1).chopped(3);
}

QString folderForNotebook(const QString& name) {
    const QString folder = stemForTitle(name);
    return isAmongAttachments(folder + u'/') ? QString(folder + " (2)"_L1) : folder;
}

bool isForbiddenOnWindows(const QString& path) {
    static const QRegularExpression forbidden(
        uR"([<>:"\\|?*\x00-\x1f]|[. ](?:/|\z)|(?:\A|/)(?:con|prn|aux|nul|(?:com|lpt)[0-9¹²³]) *(?:[./]|\z))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(forbidden);
}

} // namespace satchel
