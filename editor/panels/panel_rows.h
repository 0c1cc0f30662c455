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

/// Things of one kind, in the project panel and in the search.
struct ProjectSection {
    QString title;
    QString kind;
    std::vector<Row> rows;
    QStringList actions; ///< For the menu of its heading.
};
std::vector<ProjectSection> projectSections(Workspace& app);

} // namespace rw::editor
