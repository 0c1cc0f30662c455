#pragma once

#include "editor/panels/row_model.h"

namespace rw::editor {

class Workspace;

/// What a right click on a row offers: its buttons that have tips, and then its own menu.
std::vector<Row> menuOf(const Row& row);

// Lines of such a menu.
Row actionRow(Workspace& app, const QString& name);
Row menuRow(const QString& text, std::function<void()> action);

} // namespace rw::editor
