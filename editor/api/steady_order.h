#pragma once

#include "editor/document/selection.h"
#include "editor/ui/row_model.h"

namespace rw::editor {

/// The same rows, but while a room is open for editing they stay in the order that they had, unless one comes or goes.
/// So a palette that lists what is used first does not move as it is used.
std::function<std::vector<Row>()> inSteadyOrder(const Selection& selection, std::function<std::vector<Row>()> rowsOf);

} // namespace rw::editor
