#pragma once

#include "editor/panels/row_model.h"

/// Each panel, as a function from the editor's state to its rows.
namespace rw::editor {

class Workspace;

std::vector<Row> projectRows(Workspace& app);
std::vector<Row> inspectorRows(Workspace& app);
std::vector<Row> layerRows(Workspace& app);
std::vector<Row> terrainRows(Workspace& app);
std::vector<Row> classRows(Workspace& app);
std::vector<Row> problemRows(Workspace& app);
std::vector<Row> historyRows(Workspace& app);
// These four are in play/play_rows.cpp.
std::vector<Row> playtestRows(Workspace& app);
std::vector<Row> eventRows(Workspace& app);
std::vector<Row> flagRows(Workspace& app);
std::vector<Row> systemRows(Workspace& app);
std::vector<Row> recentRows(Workspace& app);
/// The commands, rooms and registries that have every word of the query in their names.
std::vector<Row> searchRows(Workspace& app, const QString& query);

} // namespace rw::editor
