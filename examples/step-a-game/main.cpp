// Loads a project, and holds Right for two seconds in its first world.

#include "core/store/project_folder.h"
#include "runtime-preview/gameplay/start.h"

namespace {

rw::Result<> walkRight(const rw::Path& folder)
{
    RW_TRY(const rw::Project project, rw::loadProject(folder));
    if (project.worlds.empty())
        return rw::fail("the project has no world");
    const rw::Subject world{rw::Subject::Kind::World, project.worlds.entry(0).first};
    const auto stage = std::make_shared<rw::runtime::Stage>(rw::Resolver(project));
    RW_TRY(rw::runtime::Engine engine, rw::runtime::startGame(stage, rw::runtime::runOf(world)));

    for (int second = 0; second <= 2; ++second) {
        const rw::runtime::State& state = engine.state();
        fmt::print("frame {}: the player is at {:.1f}, {:.1f}\n", state.frame, state.player().body.position.x,
                   state.player().body.position.y);
        for (int step = 0; second < 2 && step < rw::runtime::stepsPerSecond; ++step)
            engine.step({.right = true});
    }
    return {};
}

} // namespace

int main(int argc, char** argv)
{
    const rw::Result<> done = walkRight(argc > 1 ? argv[1] : ".");
    if (!done)
        fmt::print(stderr, "error: {}\n", done.error().text());
    return done ? 0 : 1;
}
