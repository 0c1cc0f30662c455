#include "core/edit/art_edits.h"
#include "core/edit/find_uses.h"
#include "core/edit/names_in_use.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/player_speed.h"
#include "core/edit/saved_stamps.h"
#include "core/store/project_folder.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

Tile artTile(int column, Flips flips = 0)
{
    return {"art", {.column = column}, flips};
}

Project withCell(const Project& project, const std::string& room, Point cell, const BrushCell& what)
{
    const Id layer = layerNamed(*project.room(room), what.tile ? "Tiles" : "Terrain").id;
    return must(
        paint(project, room, layer, CellSet::rectangle(Rect::at(cell, {1, 1})), Pattern::repeating(Stamp::of(what))));
}

Project withThing(const Project& project, const std::string& room, const Object& object)
{
    return must(addObject(project, room, layerNamed(*project.room(room), "Objects").id, object));
}

Project twoRoomsWithArt()
{
    return siteOf({{"a", {20, 4}}, {"b", {4, 4}}})
        .with(Tileset{.id = {1}, .name = "art", .file = "assets/art.png", .imageSize = {64, 64}});
}

std::size_t totalUses(const Project& project, const UseQuery& query)
{
    std::size_t total = 0;
    for (const FoundUse& use : findUses(project, query))
        total += use.count;
    return total;
}

RW_TEST(aTileIsReplacedInCellsObjectsRulesAndStampsAndKeepsItsFlips)
{
    Project project =
        withCell(withCell(twoRoomsWithArt(), "a", {1, 2}, {artTile(1)}), "a", {18, 0}, {artTile(1, flipVertical)});
    project = withThing(withCell(project, "b", {0, 0}, {artTile(3)}), "b",
                        {.id = {9}, .shape = Shape::Tile, .tile = artTile(1)});
    project = project.with(
        RuleSet{.id = {2}, .name = "rules", .rules = {Rule{.id = {3}, .outcomes = {{.tiles = {{{}, artTile(1)}}}}}}});
    project = must(saveStamp(project, "one", Stamp::of(BrushCell{artTile(1)})));

    const std::vector<FoundUse> uses = findUses(project, artTile(1));
    QCOMPARE(uses.size(), 4U);
    QVERIFY(uses[0]
            == (FoundUse{
                FoundUse::Holder::Room, "a", "Tiles", 2, Vec(24, 40), {}, layerNamed(*project.room("a"), "Tiles").id}));
    const ReplacedUses replaced = must(replaceUses(project, artTile(1), artTile(2)));
    QVERIFY(replaced.uses == uses);
    QCOMPARE(totalUses(replaced.project, artTile(1)), 0U);
    QCOMPARE(totalUses(replaced.project, artTile(2)), 5U);
    QCOMPARE(totalUses(replaced.project, artTile(3)), 1U);
    const TileLayer& tiles = *layerNamed(*replaced.project.room("a"), "Tiles").as<TileLayer>();
    QVERIFY(tiles.tileOf(tiles.cells.at({18, 0})) == artTile(2, flipVertical));
}

RW_TEST(aTerrainTypeIsReplacedInCellsAndRules)
{
    Project project = withCell(withCell(twoRoomsWithArt(), "a", {0, 0}, {{}, "mud"}), "a", {1, 0}, {{}, "sand"});
    project =
        project.with(RuleSet{.id = {2}, .name = "rules", .rules = {Rule{.id = {3}, .conditions = {{{}, {"mud"}}}}}});
    QCOMPARE(totalUses(project, TerrainUse{"mud"}), 2U);
    project = must(replaceUses(project, TerrainUse{"mud"}, TerrainUse{"sand"})).project;
    QCOMPARE(totalUses(project, TerrainUse{"mud"}), 0U);
    QCOMPARE(totalUses(project, TerrainUse{"sand"}), 3U);
}

RW_TEST(aValueIsReplacedByItsTypeOrNotAtAll)
{
    Project project =
        withThing(twoRoomsWithArt(), "a",
                  {.id = {8}, .className = "slime", .properties = {{"hp", "int", 5}, {"note", "text", "5"}}});
    project = withThing(
        project, "b",
        {.id = {9}, .className = "slime", .properties = {{"drops", "list", Json::array().push("5").push("gem")}}});
    QCOMPARE(totalUses(project, ValueUse{"", "5"}), 3U);
    QCOMPARE(totalUses(project, ValueUse{"hp", "5"}), 1U);

    const Project changed = must(replaceUses(project, ValueUse{"", "5"}, ValueUse{"", "7"})).project;
    QVERIFY(findObject(changed, {8}).object->properties == (Properties{{"hp", "int", 7}, {"note", "text", "7"}}));
    QVERIFY(findObject(changed, {9}).object->properties[0].value == Json::array().push("7").push("gem"));
    VERIFY_CONTAINS(errorOf(replaceUses(project, ValueUse{"", "5"}, ValueUse{"", "many"})), "for hp of slime in a");
    QCOMPARE(totalUses(must(replaceUses(project, ClassUse{"slime"}, ClassUse{"bat"})).project, ClassUse{"bat"}), 2U);
}

RW_TEST(theNamesInUseFollowEdits)
{
    const Project plain = twoRoomsWithArt();
    NamesInUse names;
    names.follow(withThing(withCell(plain, "b", {0, 0}, {{}, "lava"}), "a",
                           {.id = {8}, .className = "fence", .shape = Shape::Polyline}));
    QVERIFY(names.classes() == (std::map<std::string, int>{{"fence", 1}}));
    QVERIFY(names.usualShapeOf("fence") == Shape::Polyline);
    QVERIFY(names.terrain().contains("lava"));
    names.follow(plain);
    QVERIFY(names.classes().empty() && !names.terrain().contains("lava") && !names.usualShapeOf("fence"));
}

RW_TEST(stampsAreSavedAndFollowTheirTileset)
{
    const Scratch scratch;
    const Stamp block = Stamp::of("art", {1, 1, 2, 3}).turned(Turn::Clockwise);
    Project project = must(
        saveStamp(must(saveStamp(twoRoomsWithArt(), "old", Stamp::of(BrushCell{{}, "mud"}), 4)), "tree", block, 4));
    must(createProject(scratch / "game", must(renameArt(project, ArtKind::Tileset, "art", "woods"))));
    const Project loaded = must(loadProject(scratch / "game"));
    QCOMPARE(loaded.settings->stamps.at("old").key, 0);
    QCOMPARE(loaded.settings->stamps.at("tree").key, 4);
    QVERIFY(stampOf(loaded.settings->stamps.at("old")) == Stamp::of(BrushCell{{}, "mud"}));

    const Stamp read = stampOf(loaded.settings->stamps.at("tree"));
    QCOMPARE(read.size, Size(3, 2));
    block.cells.forEachIn(Rect::at({}, block.size), [&](Point cell, std::uint32_t place) {
        Tile wanted = *block.legend[place - 1].tile;
        wanted.tileset = "woods";
        QVERIFY(read.legend[read.cells.at(cell) - 1].tile == wanted);
    });
}

RW_TEST(thePlayersSpeedIsItsRowOfActorStats)
{
    IdSource ids(1);
    Project project = twoRoomsWithArt();
    for (const double speed : {7.5, 3.0}) {
        project = must(setPlayerSpeed(project, speed, ids));
        QCOMPARE(playerSpeed(project), speed);
    }
    VERIFY_CONTAINS(errorOf(setPlayerSpeed(project, -1, ids)), "from 0 to 100");
}

} // namespace
} // namespace rw::test
