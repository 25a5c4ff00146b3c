#pragma once

#include <QRegularExpression>

#include <functional>

// Changes to another app's Markdown that leave its code, formulas and addresses alone.
namespace satchel {

using Replacement = std::function<QString(const QRegularExpressionMatch&)>;

// Like replaceEach, for the matches that start outside those.
QString replaceInProse(const QString& markdown, const QRegularExpression& pattern, const Replacement& with);

// For the text of an app in which a number sign makes no tag.
QString withTagsEscaped(const QString& markdown);

// What follows the description of the picture at that position to give it a width.
QString pictureWidth(QStringView markdown, qsizetype position, int width);

// What a reader sees of one line.
QString plainWords(const QString& markdown);

// Takes a heading off the top, and returns its words. None if the text starts otherwise.
std::optional<QString> takeHeading(QString& markdown);

// With an empty line between those that are not empty, and a line break at the end.
QString joinedBlocks(const QStringList& blocks);

// Follows fenced code through a text, line by line, at any indentation.
class FenceTracker {
public:
    // Whether the line is code, or one of its fences.
    bool isCode(QStringView line);
    bool isOpen() const { return !fence_.isEmpty(); }

private:
    QString fence_;
};

} // namespace satchel
