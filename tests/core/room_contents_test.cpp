#include "core/edit/art_edits.h"
#include "core/edit/cell_search.h"
#include "core/edit/class_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/patch_edits.h"
#include "core/edit/reshaping.h"
#include "core/geometry/shapes.h"
#include "core/store/project_folder.h"
#include "tests/support/dice.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include "core/edit/project_layers.h"
#include <ranges>

namespace rw::test {
namespace {

CellSet randomCells()
{
    CellSet cells;
    for (const Dice& dice : rollDice()) {
        const CellSet block = CellSet::rectangle({dice[1] % 20, dice[2] % 20, dice[3] % 6, dice[4] % 6});
        cells = dice[0] % 3 == 0 ? cells.without(block) : cells.united(block);
    }
    return cells;
}

QString outline(const Project& project)
{
    QStringList names;
    for (const Shared<Layer>& layer : project.room("a")->layers)
        names.append(QString(layer->nesting, '>') + QString::fromStdString(layer->name));
    return names.join(' ');
}

RW_TEST(cellSetsCombineAsSetsDo)
{
    QVERIFY(rc::check([] {
        const CellSet a = randomCells();
        const CellSet b = randomCells();
        const CellSet results[] = {a.united(b), a.without(b), a.intersected(b)};
        CellSet::rectangle({-1, -1, 28, 28}).forEach([&](Point cell) {
            RC_ASSERT(results[0].contains(cell) == (a.contains(cell) || b.contains(cell)));
            RC_ASSERT(results[1].contains(cell) == (a.contains(cell) && !b.contains(cell)));
            RC_ASSERT(results[2].contains(cell) == (a.contains(cell) && b.contains(cell)));
        });
    }));
}

RW_TEST(theBucketReachesWhatAWalkDoes)
{
    QVERIFY(rc::check([] {
        const CellSet walls = randomCells();
        Project project = siteOf({{"a", {22, 22}}});
        project = must(paint(project, "a", project.room("a")->terrainLayer().id, walls,
                             Pattern::repeating(Stamp::of(BrushCell{{}, "solid"}))));
        const Room& room = *project.room("a");
        std::vector<Point> walked{{9, 9}};
        for (std::size_t next = 0; next < walked.size(); ++next) {
            for (const Point side : {Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)}) {
                const Point cell = walked[next] + side;
                if (room.cells().contains(cell) && walls.contains(cell) == walls.contains({9, 9})
                    && std::ranges::count(walked, cell) == 0)
                    walked.push_back(cell);
            }
        }
        RC_ASSERT((connectedCells(room, room.terrainLayer(), {9, 9}) == CellSet::of(walked)));
    }));
}

RW_TEST(turnsOfAStampComposeAsThoseOfASquare)
{
    const Stamp stamp = Stamp::of("art", {0, 0, 3, 2}).turned(Turn::FlipHorizontally);
    const Stamp half = stamp.turned(Turn::Clockwise).turned(Turn::Clockwise);
    QVERIFY(half == stamp.turned(Turn::FlipHorizontally).turned(Turn::FlipVertically));
    QVERIFY(half == stamp.turned(Turn::Anticlockwise).turned(Turn::Anticlockwise));
    QVERIFY(stamp.turned(Turn::Clockwise).turned(Turn::Anticlockwise) == stamp);
}

RW_TEST(aLayerStepsThroughGroupsAndBack)
{
    Project project = must(addLayer(siteOf({{"a", {2, 2}}}), "a", {.id = {1}, .name = "G", .content = GroupLayer{}}));
    project = must(addLayer(project, "a", {.id = {2}, .name = "In", .content = TileLayer{}}, {1}));
    const Id objects = layerNamed(*project.room("a"), "Objects").id;
    const QStringList steps{"Terrain Tiles Objects G >In", "Terrain Tiles G >Objects >In",
                            "Terrain Tiles G >In >Objects", "Terrain Tiles G >In Objects"};
    for (const QString& step : steps) {
        QCOMPARE(outline(project), step);
        project = must(moveLayer(project, "a", objects, 1));
    }
    for (const auto& step : std::views::reverse(steps)) {
        QCOMPARE(outline(project), step);
        project = must(moveLayer(project, "a", objects, -1));
    }
    QCOMPARE(outline(must(removeLayer(project, "a", {1}))), "Terrain Objects Tiles");
    VERIFY_CONTAINS(errorOf(removeLayer(project, "a", project.room("a")->terrainLayer().id)), "must keep its terrain");
}

RW_TEST(anyEditsToLayersLoadAsTheyWereSaved)
{
    QVERIFY(rc::check([] {
        IdSource ids(3);
        Project project = siteOf({{"a", {4, 4}}});
        for (const Dice& dice : rollDice()) {
            const std::vector<Shared<Layer>> layers = project.room("a")->layers;
            const Id layer = layers[dice[1] % layers.size()]->id;
            const Result<Project> edits[] = {
                addLayer(project, "a", {.id = ids.next(), .name = "G", .content = GroupLayer{}}, layer),
                moveLayer(project, "a", layer, 1),
                moveLayer(project, "a", layer, -1),
                removeLayer(project, "a", layer),
                duplicateLayer(project, "a", layer, ids.next()),
                shareAllLayers(project, "a")};
            project = edits[dice[0] % 6].value_or(project);
        }
        const Scratch scratch;
        must(createProject(scratch / "a", project));
        RC_ASSERT((must(loadProject(scratch / "a")) == project));
    }));
}

RW_TEST(aLockedGroupProtectsItsMembers)
{
    Project project =
        must(addLayer(siteOf({{"a", {2, 2}}}), "a", {.id = {1}, .name = "G", .content = GroupLayer{}, .locked = true}));
    project = must(addLayer(project, "a", {.id = {2}, .name = "In", .content = ObjectLayer{}}, {1}));
    VERIFY_CONTAINS(errorOf(addObject(project, "a", Id{2}, Object{})), "'In' is locked");
}

RW_TEST(pastedObjectsReferToEachOtherAndNotToTheOriginals)
{
    IdSource ids(3);
    Project project = must(addObject(siteOf({{"a", {9, 9}}, {"b", {9, 9}}}), "a", {.id = {1}}, ids));
    project = must(
        addObject(project, "a",
                  {.id = {2}, .properties = {{"to", "object", Id{1}.text()}, {"far", "object", Id{7}.text()}}}, ids));
    const PastedPatch pasted = must(pastePatch(project, "b", copyObjects(*project.room("a"), {{1}, {2}}), {}, {}, ids));
    QCOMPARE(referencesIn(findObject(pasted.project, pasted.objects[1]).object->properties),
             (std::vector{pasted.objects[0], Id{7}}));
}

RW_TEST(aCutObjectKeepsItsIdWhenPasted)
{
    IdSource ids(3);
    const Project project = must(addObject(siteOf({{"a", {9, 9}}, {"b", {9, 9}}}), "a", {.id = {1}}, ids));
    const Patch cut = copyObjects(*project.room("a"), {{1}});
    QCOMPARE(must(pastePatch(must(removeObjects(project, "a", {{1}})), "b", cut, {}, {}, ids)).objects,
             std::vector{Id{1}});
}

RW_TEST(aSharedLayerKeepsItsPlaceInTheStack)
{
    Project project = must(
        addLayer(siteOf({{"a", {2, 2}}, {"b", {2, 2}}}), "b", {.id = {1}, .name = "Sky", .content = ImageLayer{}}));
    for (int step = 0; step < 3; ++step)
        project = must(moveLayer(project, "b", {1}, -1));
    QCOMPARE(outline(must(shareLayer(project, "b", {1}))), "Sky Terrain Tiles Objects");
}

RW_TEST(renamesKeepAnEnumsValuesAndAClassesSprite)
{
    IdSource ids(3);
    Project project = must(addField(must(newClass(siteOf({{"a", {9, 9}}}), "slime")), "slime", "mood", "enum"));
    project = must(setOptions(project.with(SpriteSheet{.name = "slime"}), "slime", "mood", {"calm", "angry"}));
    project = must(
        addObject(project, "a", {.id = {1}, .className = "slime", .properties = {{"mood", "enum", "angry"}}}, ids));
    QCOMPARE(findObject(must(setOptions(project, "slime", "mood", {"calm", "cross"})), {1})
                 .object->properties[0]
                 .value.text(),
             "cross");
    QCOMPARE(must(renameArt(project, ArtKind::Sprite, "slime", "goo")).settings->classNamed("slime")->sprite, "goo");
    QCOMPARE(must(renameClass(project, "slime", "blob")).settings->classNamed("blob")->sprite, "slime");
    VERIFY_CONTAINS(
        errorOf(changeObjects(project, "a", {{1}}, [](Object& object) { object.position.x = 200'000'000.25; })),
        "past the limit");
}

RW_TEST(splittingACurveKeepsItsShape)
{
    Object curve{.shape = Shape::Curve, .points = curveThrough({{0, 0}, {40, 30}, {10, 80}})};
    const std::vector<Vec> before = curve.outline();
    QCOMPARE(splitSegment(curve, 3), 6U);
    for (const Vec point : curve.outline())
        QVERIFY(distanceToLine(point, before) < 0.1);
    removePoint(curve, 0);
    QCOMPARE(curve.points.front(), Vec(40, 30));
    QCOMPARE(curve.points.size(), 7U);
}

RW_TEST(classesAndSpritesKeepEveryKindOfFieldThroughRenamesAndASave)
{
    IdSource ids(3);
    Project project = must(newClass(siteOf({{"a", {9, 9}}}), "chest"));
    for (const std::string_view type : fieldTypes)
        project = must(addField(project, "chest", std::string(type), std::string(type)));
    project = must(addObject(project, "a",
                             {.id = {1},
                              .className = "chest",
                              .properties = {{"text", "text", "12"}, {"point", "point", Vec(1, 2)}, {"odd", "int", 1}}},
                             ids));
    VERIFY_CONTAINS(errorOf(renameField(project, "chest", "text", "odd")), "one would be lost");
    project = must(renameClass(must(retypeField(project, "chest", "text", "int")), "chest", "box"));
    QCOMPARE(findObject(project, {1}).object->className, "box");
    QCOMPARE(findObject(project, {1}).object->properties[0], (Property{"text", "int", 12}));
    project = must(withArt(project, SpriteSheet{.id = {4},
                                                .name = "s",
                                                .file = "assets/s.png",
                                                .origin = {0, 3},
                                                .hitbox = {1, 2, 3, 4},
                                                .animations = {{"walk", {{1, 0}}, 80, false}}}));
    const Scratch scratch;
    must(createProject(scratch / "a", project));
    QVERIFY(must(loadProject(scratch / "a")) == project);
}

RW_TEST(renamingATilesetRewritesRoomsObjectsAndRules)
{
    IdSource ids(3);
    const auto build = [&](const std::string& name) {
        const Point cell{};
        Project project = siteOf({{"a", {2, 2}}}).with(Tileset{.id = {1}, .name = name});
        project = must(paintTiles(project, "a", project.room("a")->layers[1]->id, std::span(&cell, 1), Tile{name}));
        project = project.with(RuleSet{.name = "r", .rules = {Rule{.outcomes = {{{{{}, {name}}}}}}}});
        return must(addObject(project, "a", {.id = {1}, .shape = Shape::Tile, .tile = {name}}, ids));
    };
    QCOMPARE(usesOfArt(build("old"), ArtKind::Tileset, "old"), (std::vector<std::string>{"room 'a'", "rule set 'r'"}));
    QVERIFY(must(renameArt(build("old"), ArtKind::Tileset, "old", "new")) == build("new"));
}

} // namespace
} // namespace rw::test
