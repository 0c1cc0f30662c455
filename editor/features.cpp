#include "editor/feature_list.h"

#include "editor/features/assets/assets_feature.h"
#include "editor/features/export/export_feature.h"
#include "editor/features/find/find_feature.h"
#include "editor/features/game/game_feature.h"
#include "editor/features/help/help_feature.h"
#include "editor/features/issues/issues_feature.h"
#include "editor/features/layers/layers_feature.h"
#include "editor/features/layout/layout_feature.h"
#include "editor/features/navigation/navigation_feature.h"
#include "editor/features/objects/objects_feature.h"
#include "editor/features/painting/painting_feature.h"
#include "editor/features/pixels/pixels_feature.h"
#include "editor/features/play/play_feature.h"
#include "editor/features/problems/problems_feature.h"
#include "editor/features/project/project_feature.h"
#include "editor/features/scripts/scripts_feature.h"
#include "editor/features/solver/solver_feature.h"
#include "editor/features/tables/tables_feature.h"
#include "editor/features/terrain/terrain_feature.h"
#include "editor/features/tools/tools_feature.h"
#include "editor/features/view3d/view3d_feature.h"

namespace rw::editor {

std::vector<Feature> allFeatures()
{
    // clang-format off
    return {
        {"project", registerProject},
        {"layout", registerLayout},
        {"painting", registerPainting},
        {"layers", registerLayers},
        {"objects", registerObjects},
        {"terrain", registerTerrain},
        {"navigation", registerNavigation},
        {"assets", registerAssets},
        {"pixels", registerPixels},
        {"tables", registerTables},
        {"problems", registerProblems},
        {"issues", registerIssues},
        {"scripts", registerScripts},
        {"play", registerPlay},
        {"view3d", registerView3d},
        {"game", registerGame},
        {"solver", registerSolver},
        {"find", registerFind},
        {"export", registerExport},
        {"tools", registerTools},
{"help", registerHelp},
    };
    // clang-format on
}

} // namespace rw::editor
