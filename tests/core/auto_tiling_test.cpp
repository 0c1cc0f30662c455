#include "core/edit/paint_edits.h"
#include "core/json/json_scanner.h"
#include "core/resolve/auto_tiles.h"
#include "core/resolve/baking.h"
#include "core/resolve/resolver.h"
#include "core/store/project_files.h"
#include "core/terrain/rule_wizard.h"
#include "exporters/export.h"
#include "tests/support/dice.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <set>

namespace rw::test {
namespace {

Project withRules(Project project, std::vector<Shared<Rule>> rules, Beyond beyond = Beyond::Same)
{
    for (const auto& [name, room] : ByName<Room>(project.rooms))
        project = must(changeLayer(project, name, room->layers[1]->id, [](Layer& layer) {
            std::get<TileLayer>(layer.content).rules = "rules";
            return Result<>();
        }));
    return project.with(RuleSet{.id = {1}, .name = "rules", .beyond = beyond, .rules = std::move(rules)});
}

Project filled(const Project& project, const std::string& room, const Rect& cells, const std::string& type)
{
    return must(paint(project, room, project.room(room)->terrainLayer().id, CellSet::rectangle(cells),
                      Pattern::repeating(Stamp::of(BrushCell{{}, type}))));
}

std::shared_ptr<const ResolvedRoom> placed(const Resolver& resolver, const std::string& id)
{
    const Scene scene = must(sceneOf(resolver.project(), {Subject::Kind::Site, keep}));
    return resolver.room(scene, *scene.find({"", id}));
}

Grid<TileCell> tilesOf(const Project& project, const std::string& id)
{
    const auto room = placed(Resolver(project), id);
    return bakedTiles(*room, room->layers[1]).cells;
}

PlacedTile tileAt(Point offset, int column)
{
    return {offset, {"art", {.column = column}}};
}

std::vector<Shared<Rule>> blobRules()
{
    IdSource ids(5);
    return rulesFromBlock(blockLayouts()[1], {"art"}, "water", ids);
}

/// Some of everything that a rule can do.
std::vector<Shared<Rule>> mixedRules()
{
    std::vector<Shared<Rule>> rules{Rule{.id = {1},
                                         .conditions = {{{}, {"grass"}}, {{1, 0}, {"grass"}}},
                                         .chance = 0.4,
                                         .outcomes = {{{tileAt({}, 20), tileAt({1, 0}, 21), tileAt({0, -2}, 22)}}}},
                                    Rule{.id = {2},
                                         .conditions = {{{}, {}}, {{-3, 2}, {"water"}}, {{1, 1}, {}, true}},
                                         .mirrorX = true,
                                         .mirrorY = true,
                                         .outcomes = {{{tileAt({}, 23)}, 3}, {{tileAt({}, 24)}}}}};
    std::ranges::copy(blobRules(), std::back_inserter(rules));
    return rules;
}

RW_TEST(tilingOnlyWhatEachDabChangesEqualsTilingFromScratchInAnyOrder)
{
    QVERIFY(rc::check([] {
        const Project empty = withRules(must(attach(siteOf({{"a", {30, 20}}, {"b", {6, 12}}}), keep, "b",
                                                    {"a", Side::Right, Align::Start, 24}, Linking::None)),
                                        mixedRules());
        Resolver resolver(empty);
        auto room = placed(resolver, "a");
        Array2D<TileCell> kept = shownTiles(*room, room->layers[1], room->room->cells()).tiles;
        const std::string types[] = {"water", "grass", "grass", ""};
        for (const Dice& dice : rollDice()) {
            const bool own = dice[0] % 3 != 0;
            const Rect cells{dice[1] % (own ? 30 : 6), dice[2] % 20, dice[3] % 7 + 1, dice[4] % 5 + 1};
            resolver.setProject(filled(resolver.project(), own ? "a" : "b", cells, types[dice[5] % 4]));
            const auto before = std::exchange(room, placed(resolver, "a"));
            for (const Rect& area : changedAreas(*before, *room)) {
                const ShownTiles patch =
                    shownTiles(*room, room->layers[1], cellsUnder(area, {16, 16}).intersected(kept.area));
                CellSet::rectangle(patch.tiles.area).forEach([&](Point cell) { kept[cell] = patch.tiles[cell]; });
            }
        }
        // The same terrain, painted a type at a time from the bottom up.
        Project other = empty;
        for (const std::string name : {"b", "a"}) {
            const Room& painted = *resolver.project().room(name);
            for (const std::string type : {"grass", "water"}) {
                std::vector<Point> cells;
                CellSet::rectangle(painted.cells()).forEach([&](Point cell) {
                    if (painted.terrain().at(cell) == type)
                        cells.insert(cells.begin(), cell);
                });
                other = must(paintTerrain(other, name, cells, type));
            }
        }
        const Grid<TileCell> fresh = tilesOf(other, "a");
        CellSet::rectangle(kept.area).forEach([&](Point cell) { RC_ASSERT((kept[cell] == fresh.at(cell))); });
    }));
}

RW_TEST(terrainCutIntoRoomsIsTiledAsIfItWereWhole)
{
    QVERIFY(rc::check([] {
        Project project = siteOf({{"whole", {12, 12}}, {"a", {5, 4}}, {"b", {7, 4}}, {"c", {5, 8}}, {"d", {7, 8}}});
        const std::map<std::string, Point> corners{{"a", {0, 0}}, {"b", {5, 0}}, {"c", {0, 4}}, {"d", {5, 4}}};
        for (const auto& [id, corner] : corners)
            project = must(moveInstance(project, keep, id, (corner + 100) * 16));
        project = withRules(project, blobRules(), *rc::gen::element(0, 1) == 0 ? Beyond::Same : Beyond::Empty);
        for (const Dice& dice : rollDice()) {
            const Rect cells{dice[1] % 12, dice[2] % 12, dice[3] % 3 + 1, dice[4] % 3 + 1};
            const std::string type = dice[0] % 2 == 0 ? "water" : "grass";
            project = filled(project, "whole", cells, type);
            for (const auto& [id, corner] : corners)
                project = filled(project, id, cells.moved(-corner), type);
        }
        const Grid<TileCell> whole = tilesOf(project, "whole");
        for (const auto& entry : corners) {
            const Grid<TileCell> part = tilesOf(project, entry.first);
            CellSet::rectangle(project.room(entry.first)->cells()).forEach([&](Point cell) {
                RC_ASSERT((part.at(cell) == whole.at(cell + entry.second)));
            });
        }
    }));
}

RW_TEST(eachLayoutGivesEveryNeighbourhoodTheTileThatPicturesIt)
{
    for (const BlockLayout& layout : blockLayouts()) {
        IdSource ids(1);
        const AutoTiler tiler(RuleSet{.rules = rulesFromBlock(layout, {"art"}, "water", ids)});
        const bool readsCorners = layout.reads == BlockLayout::Reads::Corners;
        std::set<TileCell> used;
        for (int mask = 0; mask < 512; ++mask) {
            Array2D<AutoTiler::Type> terrain({-1, -1, 3, 3});
            for (int index = 0; index < 9; ++index)
                terrain.cells[index] = index == 4 || (mask >> index & 1) != 0 ? tiler.typeOf("water") : 0;
            const auto has = [&](int x, int y) { return terrain[{x, y}] != 0; };
            const auto hasCorner = [&](Point at) { return has(at.x, at.y) && has(at.x, 0) && has(0, at.y); };
            const std::array corners{Point(1, 1), Point(-1, 1), Point(1, -1), Point(-1, -1)};
            // Those two have no tile for a strip that is one cell wide.
            if ((readsCorners && std::ranges::none_of(corners, hasCorner))
                || (layout.name.starts_with('9') && ((!has(-1, 0) && !has(1, 0)) || (!has(0, -1) && !has(0, 1)))))
                continue;
            const TileCell tile = tiler.tile({0, 0, 1, 1}, terrain, terrain.area, 0).cells[0];
            used.insert(tile);
            for (const Point part :
                 readsCorners ? corners : std::array{Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)})
                QCOMPARE(layout.isFilled({tile.column, tile.row}, part),
                         readsCorners ? hasCorner(part) : has(part.x, part.y));
        }
        QCOMPARE(used.size(), readsCorners                    ? 15U
                              : layout.name.starts_with('9')  ? 9U
                              : layout.name.starts_with("16") ? 16U
                                                              : 47U);
    }
}

RW_TEST(stampsNeverOverlapAndChancesAndWeightsHold)
{
    const std::vector<Shared<Rule>> rules{
        Rule{.id = {1}, .chance = 0.1, .outcomes = {{{tileAt({}, 1), tileAt({1, 0}, 2), tileAt({0, -1}, 3)}}}},
        Rule{.id = {2}, .chance = 0.5, .outcomes = {{{tileAt({}, 4)}, 3}, {{tileAt({}, 5)}}}}};
    const Grid<TileCell> tiles = tilesOf(withRules(siteOf({{"a", {400, 400}}}), rules), "a");
    std::array<double, 6> counts{};
    tiles.forEachIn({0, 0, 400, 400}, [&](Point cell, TileCell tile) {
        ++counts[tile.column];
        if (tile.column == 1)
            QVERIFY(tiles.at(cell + Point(1, 0)).column == 2 && tiles.at(cell + Point(0, -1)).column == 3);
    });
    QVERIFY(counts[1] > 7000 && counts[1] == counts[2] && counts[1] == counts[3]);
    QVERIFY(std::abs((counts[4] + counts[5]) / (400 * 400 - 3 * counts[1]) - 0.5) < 0.02);
    QVERIFY(std::abs(counts[4] / counts[5] - 3) < 0.2);
}

RW_TEST(aMirroredMatchGivesAFlippedTile)
{
    const Rule cliff{.id = {1},
                     .conditions = {{{}, {"grass"}}, {{-1, 0}, {}, true}},
                     .mirrorX = true,
                     .outcomes = {{{tileAt({}, 7)}}}};
    const Grid<TileCell> tiles =
        tilesOf(filled(withRules(siteOf({{"a", {5, 1}}}), {cliff}), "a", {1, 0, 3, 1}, "grass"), "a");
    QVERIFY(tiles.at({1, 0}) == (TileCell{1, 7}) && tiles.at({2, 0}) == TileCell{}
            && tiles.at({3, 0}) == (TileCell{1, 7, 0, flipHorizontal}));
}

RW_TEST(anExportHasAVariantForEachInstanceWhoseSeamsDiffer)
{
    Project project = siteOf({{"pond", {2, 2}}, {"bank", {2, 2}}});
    project = must(attach(project, keep, "bank", {"pond"}, Linking::None));
    for (const int x : {500, 900})
        project = must(addInstance(project, keep, std::to_string(x), "pond", {x, 0}));
    project = filled(withRules(project, blobRules()), "pond", {0, 0, 2, 2}, "water");
    const Project result = baked(project);
    const Site& site = *result.site(keep);
    QCOMPARE(result.rooms.size(), 3U);
    QCOMPARE(site.instance("500")->room, "pond-2");
    QCOMPARE(site.instance("900")->room, "pond-2");
    QVERIFY(result.room("pond")->layers[1]->as<TileLayer>()->cells == tilesOf(project, "pond"));
    QVERIFY(result.room("pond-2")->layers[1]->as<TileLayer>()->cells == tilesOf(project, "900"));

    const Scratch scratch;
    must(exportProject(project, "json", scratch.path()));
    QCOMPARE(must(parseJson(must(readFile(scratch / "rooms/pond-2.json"))))["variantOf"].text(), "pond");
}

RW_TEST(aRuleSetIsReadAsItWasWrittenAndAWrongOneIsRefusedByPlace)
{
    const RuleSet rules{.id = {9}, .name = "a", .beyond = Beyond::Empty, .rules = mixedRules()};
    std::string text = fileText(rules);
    QVERIFY(must(readRuleSet(text, "a")) == rules);
    text.replace(text.find("[-3, 2]"), 7, "[-4, 2]");
    VERIFY_CONTAINS(errorOf(readRuleSet(text, "a")), "8:");
}

} // namespace
} // namespace rw::test
