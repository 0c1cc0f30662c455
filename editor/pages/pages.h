#pragma once

#include "core/base/id.h"

#include <memory>

namespace rw::editor {

class Page;
class Workspace;

std::shared_ptr<Page> makeAssetsPage(Workspace& app);
std::shared_ptr<Page> makeAtlasPage(Workspace& app);
std::shared_ptr<Page> makeBackupsPage(Workspace& app);
std::shared_ptr<Page> makeClassesPage(Workspace& app);
std::shared_ptr<Page> makeDungeonPage(Workspace& app);
std::shared_ptr<Page> makeBiomePage(Workspace& app, const std::string& biome);
// By id, so that the tab follows a rename.
std::shared_ptr<Page> makePlaytestPage(Workspace& app, Id playtest);
std::shared_ptr<Page> makeRulesPage(Workspace& app, Id rules);
std::shared_ptr<Page> makeSpritePage(Workspace& app, Id sprite);
std::shared_ptr<Page> makeTilesetPage(Workspace& app, Id tileset);

} // namespace rw::editor
