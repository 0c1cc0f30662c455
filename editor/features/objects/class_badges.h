#pragma once

#include "editor/api/editor_context.h"

#include <QFont>

namespace rw::editor {

/// A class's colour. One that the project does not define has a colour of its own too, which follows from its name.
QColor colorOfClass(const Settings& settings, const std::string& className);
/// A small plate in that colour, with the icon of a built-in class, or else the initials of the class's name.
QImage badgeOfClass(const Settings& settings, const std::string& className, const QFont& font, double side,
                    double pixelRatio);
/// That, or the class's sprite if it has one.
Drawing drawingOfClass(EditorContext& editor, const std::string& className);

} // namespace rw::editor
