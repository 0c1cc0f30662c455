#include "core/edit/art_edits.h"
#include "editor/actions/standard_actions.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"

namespace rw::editor {

void addAssetActions(Workspace& app)
{
    const auto open = [&app] { return app.document.hasProject() && !app.play.isRunning(); };
    const auto showing = [&app](std::shared_ptr<Page> (*make)(Workspace&)) {
        return [&app, make] { app.tabs.showPage(make(app)); };
    };
    app.actions.addGroup({
        {"assets.browse", "Asset Browser", "image", {"Ctrl+B"}, showing(makeAssetsPage), open},
        {"assets.add", "Add Images, Sounds or JSON…", "plus", {}, [&app] { emit app.assetFiles.askForFiles(); }, open},
    });
    const auto newRules = [&app] {
        const RuleSet rules{.id = IdSource::random().next(),
                            .name = unusedArtName(app.document.committed(), ArtKind::RuleSet, "rules")};
        app.document.apply("New rule set", app.document.committed().with(rules));
        app.tabs.showPage(makeRulesPage(app, rules.id));
    };
    app.actions.addGroup({
        {"assets.newRules", "New Rule Set", "rules", {}, newRules, open},
        {"assets.classes", "Object Classes", "objects", {}, showing(makeClassesPage), open},
        {"assets.atlas", "Atlas", "atlas", {}, showing(makeAtlasPage), open},
    });
}

} // namespace rw::editor
