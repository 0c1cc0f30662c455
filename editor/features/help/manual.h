#pragma once

#include "editor/ui/theme_colors.h"

namespace rw::editor {

/// A heading of the manual with the text under it, or a picture.
struct ManualBlock {
    QString heading; ///< That it is under.
    QString anchor;  ///< Of its heading, if it begins with one.
    QString markdown;
    QString image; ///< A file, for a picture. Its caption is then the markdown.
};

struct ManualPage {
    QString file;
    QString title;
    std::vector<ManualBlock> blocks;
};

/// The pages that are built into the program, in the order in which a newcomer would read them.
const std::vector<ManualPage>& manualPages();
/// Rich text in the theme's colours.
QString richTextOf(const QString& markdown, const ThemeColors& colors);

} // namespace rw::editor
