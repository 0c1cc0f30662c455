#include "core/edit/paint_edits.h"
#include "tests/benchmarks/open_project.h"
#include "tests/support/linked_game.h"

namespace rw::test {
namespace {

const Path tuxemonsMaps = "mods/tuxemon/maps";

/// Each call erases a cell or brings it back, and saves.
std::function<void()> savingOneEdit(LinkedCopy& game)
{
    const Id layer = game.layer("cotton_town", "Tile Layer 1");
    const TileLayer tiles = *game.project.room("cotton_town")->layer(layer)->as<TileLayer>();
    return [&game, layer, tile = tiles.tileOf(tiles.cells.at({2, 2})), erases = false]() mutable {
        erases = !erases;
        game.editAndSave(paintTiles(game.project, "cotton_town", layer, std::array{Point(2, 2)},
                                    erases ? std::nullopt : std::optional(tile)));
    };
}

double secondsToOpen(const Path& path, bool isFirstTime)
{
    const OpenProject window(path);
    return secondsFor([&] {
        if (isFirstTime)
            std::filesystem::remove_all(userStateFolder() / "games");
        window.openToFirstFrame();
    });
}

} // namespace

void measureLinkedGames()
{
    if (corpus().empty())
        return fmt::print("Editing in place is measured on Tuxemon; set ROOMWRIGHT_CORPUS\n");
    LinkedCopy all([](const Scratch& scratch) { return addFromCorpus(scratch, "tuxemon") / tuxemonsMaps; });
    LinkedCopy one(
        [](const Scratch& scratch) { return addFromCorpus(scratch, "tuxemon") / tuxemonsMaps / "cotton_town.tmx"; });
    const auto [saving, savingOne] = secondsInTurns(savingOneEdit(all), savingOneEdit(one));
    report("Save one edit among Tuxemon's 215 maps", saving, "a game of that map alone", savingOne, atMost(2));

    std::filesystem::remove_all(all.scratch / "own");
    const double openingOne = secondsToOpen(one.scratch / "own", false);
    for (const bool isFirstTime : {true, false})
        report(isFirstTime ? "Open all 215 to a first frame, the first time" : "Open them again",
               secondsToOpen(all.scratch / "game" / tuxemonsMaps, isFirstTime), "one map", openingOne, within(0.5));
}

} // namespace rw::test
