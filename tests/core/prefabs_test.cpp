#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/patch_edits.h"
#include "core/edit/property_values.h"
#include "core/edit/template_edits.h"
#include "core/resolve/baking.h"
#include "core/store/project_folder.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

Project completed(const Project& before, const Result<Project>& after)
{
    return must(completeEdit(before, must(after)));
}

/// A yard of 6x2 with two instances of a prefab `hut`, which is a wall of 2x2 cells' top left and a lamp.
Project yardWithHuts()
{
    Project project = must(paintTerrain(siteOf({{"yard", {6, 2}}}), "yard", std::array{Point(0, 0)}, "solid"));
    project = must(addObject(project, "yard", {.id = {1}, .className = "lamp", .size = {8, 8}}, freshIds()));
    Region region{CellSet::rectangle({0, 0, 2, 2}), {16, 16}};
    for (const Shared<Layer>& layer : project.room("yard")->layers)
        region.layers.push_back(layer->id);
    project = must(makePrefab(project, "yard", region, "hut", freshIds()));
    Object second = instanceOfPrefab(*project.room("hut"));
    second.id = {2};
    second.position = {48, 0};
    return must(addObject(project, "yard", second, freshIds()));
}

std::vector<double> lampsIn(const Room& room)
{
    std::vector<double> places;
    forEachObject(room, [&](const Layer&, const Object& object) {
        if (object.className == "lamp")
            places.push_back(object.position.x);
    });
    return places;
}

RW_TEST(instancesOfAPrefabFollowItsTilesAndObjects)
{
    const Project project = yardWithHuts();
    QCOMPARE(solidCells(*project.room("yard")), "....../......");
    QCOMPARE(solidCells(*baked(project).room("yard")), "#..#../......");
    QCOMPARE(lampsIn(*baked(project).room("yard")), (std::vector<double>{0, 48}));

    Project changed = completed(project, paintTerrain(project, "hut", std::array{Point(1, 1)}, "solid"));
    changed = completed(changed, rename(changed, {Subject::Kind::Room, "hut"}, "cabin"));
    const Scratch scratch;
    must(createProject(scratch.path(), changed));
    QCOMPARE(solidCells(*baked(must(loadProject(scratch.path()))).room("yard")), "#..#../.#..#.");
}

RW_TEST(anUnpackedInstanceFollowsNoMore)
{
    const Project project = must(detachInstances(yardWithHuts(), "yard", {{2}}));
    QCOMPARE(lampsIn(*project.room("yard")), std::vector<double>{48});
    const Project emptied = must(paintTerrain(project, "hut", std::array{Point(0, 0)}, ""));
    QCOMPARE(solidCells(*baked(emptied).room("yard")), "...#../......");
}

RW_TEST(aPrefabInsideItselfIsLaidOnce)
{
    const Project project = yardWithHuts();
    Object inner = instanceOfPrefab(*project.room("hut"));
    inner.id = {3};
    inner.position = {16, 0};
    QCOMPARE(solidCells(*baked(must(addObject(project, "hut", inner, freshIds()))).room("yard")), "#..#../......");
}

RW_TEST(anInstanceOfATemplateKeepsWhatItHasChanged)
{
    const Object chest{.id = {1}, .size = {8, 8}, .properties = {{"gold", "int", 1}, {"key", "text", "tin"}}};
    Project project =
        must(makeTemplate(must(addObject(siteOf({{"a", {4, 4}}}), "a", chest, freshIds())), "a", {1}, "chest"));
    Object rich = instanceOfTemplate("chest", project.settings->templates.at("chest"));
    rich.id = {2};
    setProperty(rich.properties, {"gold", "int", 99});
    project = must(changeObjects(must(addObject(project, "a", rich, freshIds())), "a", {{1}}, [](Object& first) {
        first.properties = {{"gold", "int", 2}, {"key", "text", "iron"}};
        first.size = {16, 16};
    }));
    project = completed(project, updateTemplate(project, "a", {1}));
    rich = *findObject(project, {2}).object;
    QCOMPARE(rich.properties, (Properties{{"gold", "int", 99}, {"key", "text", "iron"}}));
    QCOMPARE(rich.size, Vec(16, 16));
    QCOMPARE(findObject(must(resetInstances(project, "a", {{2}})), {2}).object->properties.front().value, Json(2));
}

} // namespace
} // namespace rw::test
