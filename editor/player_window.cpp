#include "editor/player_window.h"

#include "editor/feature_list.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/player/player.h"

namespace rw::editor {

Result<std::unique_ptr<EditorWindow>> openPlayerWindow(const Project& project)
{
    RW_TRY(const Subject game, gameOf(project));
    RW_CHECK(runtime::startGame(std::make_shared<runtime::Stage>(Resolver(project)), runtime::runOf(game)));
    std::vector<Feature> features = allFeatures();
    std::erase_if(features, [](const Feature& feature) { return feature.name != std::string_view("play"); });
    auto window = std::make_unique<EditorWindow>(features, EditorWindow::Kind::Player);
    EditorContext& context = window->context();
    context.document.reset(Document::Kind::Project, {"", project});
    context.view.show(game);
    if (!window->window() || !context.navigator.reveal(RunLocation{.run = runtime::runOf(game), .paused = false}))
        return fail("the game cannot be shown");
    return window;
}

} // namespace rw::editor
