#include "core/check/problems.h"
#include "core/edit/find_uses.h"
#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/project_layers.h"
#include "core/edit/room_edits.h"
#include "core/store/project_folder.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

constexpr Id sky{77};

/// Room `a` has an image layer at the bottom, which the project shares with `b`.
Project withSharedSky()
{
    Project project = siteOf({{"a", {4, 4}}, {"b", {4, 4}}});
    project = must(addLayer(project, "a", {.id = sky, .name = "Sky", .content = ImageLayer{.file = "assets/day.png"}}));
    project = must(moveLayerTo(project, "a", sky, LayerPlace::Below, project.room("a")->terrainLayer().id));
    return must(shareLayer(project, "a", sky));
}

QString layerNames(const std::vector<Shared<Layer>>& layers)
{
    QStringList names;
    for (const Shared<Layer>& layer : layers)
        names.append(QString(layer->nesting, '>') + QString::fromStdString(layer->name));
    return names.join(' ');
}

const Layer& skyOf(const Project& project, const std::string& room)
{
    return layerNamed(*project.room(room), "Sky");
}

Project withSkyImage(const Project& project, const std::string& file)
{
    return must(
        changeProjectLayer(project, sky, [&](Layer& layer) { std::get<ImageLayer>(layer.content).file = file; }));
}

Project withOwnSkyImage(const Project& project, const std::string& room, const std::string& file)
{
    return must(changeLayer(project, room, skyOf(project, room).id, [&](Layer& layer) {
        std::get<ImageLayer>(layer.content).file = file;
        return Result<>();
    }));
}

RW_TEST(aProjectLayerIsChangedOnceForEveryRoomAndEveryNewOne)
{
    IdSource ids(1);
    const Project project =
        withSkyImage(must(newRoom(withSharedSky(), "c", {3, 3}, {16, 16}, ids)), "assets/night.png");
    for (const char* room : {"a", "b", "c"}) {
        QCOMPARE(layerNames(project.room(room)->layers), "Sky Terrain Tiles Objects");
        QCOMPARE(skyOf(project, room).as<ImageLayer>()->file, "assets/night.png");
    }
}

RW_TEST(anOverrideOutlastsChangesToTheProjectsLayerUntilItIsReset)
{
    Project project = withOwnSkyImage(withSharedSky(), "b", "assets/cave.png");
    QCOMPARE(skyOf(project, "b").overrides, std::vector<std::string>{"file"});
    project = withSkyImage(withSkyImage(project, "assets/cave.png"), "assets/night.png");
    project = must(changeProjectLayer(project, sky, [](Layer& layer) { layer.look.opacity = 0.5; }));
    QCOMPARE(skyOf(project, "b").as<ImageLayer>()->file, "assets/cave.png");
    QCOMPARE(skyOf(project, "b").look.opacity, 0.5);

    project = must(resetOverrides(project, "b", skyOf(project, "b").id, "file"));
    QCOMPARE(skyOf(project, "b").as<ImageLayer>()->file, "assets/night.png");
    QVERIFY(skyOf(project, "b").overrides.empty());
}

RW_TEST(sharingChangesHowNoRoomLooks)
{
    Project project = siteOf({{"a", {4, 4}}, {"b", {4, 4}}});
    project = must(changeLayer(project, "b", layerNamed(*project.room("b"), "Tiles").id, [](Layer& layer) {
        layer.look.opacity = 0.25;
        return Result<>();
    }));
    project = must(shareAllLayers(project, "a"));
    QCOMPARE(layerNames(project.room("b")->layers), "Terrain Tiles Objects");
    QCOMPARE(layerNamed(*project.room("b"), "Tiles").look.opacity, 0.25);
    QCOMPARE(layerNamed(*project.room("b"), "Tiles").overrides, std::vector<std::string>{"opacity"});
    QVERIFY(followsProjectLayers(project, *project.room("b")));
}

RW_TEST(aProjectLayerIsMovedAndDeletedEverywhereAndNeverInOneRoom)
{
    Project project = withSharedSky();
    project = must(moveLayerTo(project, "a", sky, LayerPlace::Above, layerNamed(*project.room("a"), "Tiles").id));
    project = must(orderProjectLayer(project, "a", sky));
    QCOMPARE(layerNames(project.room("b")->layers), "Terrain Tiles Sky Objects");
    QCOMPARE(layerNames(project.settings->layers), "Terrain Tiles Sky Objects");

    VERIFY_CONTAINS(errorOf(removeLayer(project, "a", sky)), "the project's layers");
    QVERIFY(!skyOf(must(unshareLayer(project, sky)), "b").definition);
    project = must(removeProjectLayer(project, sky));
    QCOMPARE(layerNames(project.room("b")->layers), "Terrain Tiles Objects");
    QCOMPARE(layerNames(project.settings->layers), "Terrain Tiles Objects");
}

RW_TEST(aLayerIsDraggedIntoAGroupButAGroupNotIntoItself)
{
    Project project = must(addLayer(withSharedSky(), "a", {.id = {5}, .name = "G", .content = GroupLayer{}}));
    project = must(moveLayerTo(project, "a", sky, LayerPlace::Inside, {5}));
    QCOMPARE(layerNames(project.room("a")->layers), "Terrain Tiles Objects G >Sky");
    VERIFY_CONTAINS(errorOf(moveLayerTo(project, "a", {5}, LayerPlace::Above, sky)), "inside itself");
}

RW_TEST(usingARoomsLayersForTheProjectTakesItsOverridesToo)
{
    const Project overridden = withOwnSkyImage(withSharedSky(), "b", "assets/cave.png");
    QCOMPARE(roomsUsingLayer(overridden, sky), std::vector<std::string>{"b"});
    const Project project = must(shareAllLayers(overridden, "b"));
    QCOMPARE(skyOf(project, "a").as<ImageLayer>()->file, "assets/cave.png");
    QVERIFY(skyOf(project, "b").overrides.empty());
}

RW_TEST(linksAndOverridesAreSaved)
{
    const Scratch scratch;
    const Project project = withOwnSkyImage(withSharedSky(), "b", "assets/cave.png");
    must(createProject(scratch / "game", project));
    const Project loaded = must(loadProject(scratch / "game"));
    QVERIFY(*loaded.room("b") == *project.room("b"));
    QVERIFY(*loaded.settings == *project.settings);
}

RW_TEST(aRoomThatAMergeLeftBehindIsAProblemWithAFix)
{
    const Project before = must(shareAllLayers(withSharedSky(), "a"));
    Project project = must(
        addLayer(withSkyImage(before, "assets/night.png"), "a", {.id = {6}, .name = "Fog", .content = TileLayer{}}));
    const Project wanted = must(shareLayer(project, "a", {6}));
    const auto stale = [](const Project& checked) {
        Problems found = findProblems(checked);
        std::erase_if(found, [](const Problem& problem) { return problem.check != "stale-layers"; });
        return found;
    };
    QVERIFY(stale(wanted).empty());

    project = wanted.with(*before.room("b"));
    const Problems problems = stale(project);
    QCOMPARE(problems.size(), 1U);
    IdSource ids(1);
    QVERIFY(must(problems[0].fix.apply(project, ids)) == wanted);
}

RW_TEST(theRoomsOfVersion1FollowNothing)
{
    const Project project = must(loadProject(fixtures() / "version-1"));
    QVERIFY(!project.rooms.empty());
    for (const auto& entry : project.rooms)
        QVERIFY(must(updateLayersOf(project, entry.first)) == project);
}

} // namespace
} // namespace rw::test
