#include "core/edit/grid_edits.h"
#include "core/edit/look_edits.h"
#include "core/edit/site_edits.h"
#include "core/mesh/gltf_reading.h"
#include "core/mesh/model_files.h"
#include "core/store/project_folder.h"
#include "exporters/export.h"
#include "tests/engines/trial.h"
#include "tests/support/games.h"
#include "tests/support/judges.h"
#include "tests/support/models.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

/// A corridor from left to right, with a model at its end.
Project panelGame()
{
    Project project = withAsset(sketched({"#######", "#.....#", "#######"}), "assets/panel.gltf", panelModel());
    project =
        withObject(project, "model", {4, 1}, R"({"model": "assets/panel.gltf", "facing": 180, "note": "<é \"x\">"})",
                   "room", {.name = "panel"});
    return withObject(project, "light", {2, 1}, R"({"color": "#ff0000", "radius": 3})", "room", {.name = "lamp"});
}

RW_TEST(khronossValidatorFindsNothingInAnyExport)
{
    NEED_JUDGES("browser");
    const Trial trial("gltf");
    const Scratch scratch;
    must(exportProject(loadSample("crawler"), "gltf", scratch / "crawler"));
    must(exportProject(
        withObject(panelGame(), "model", {1, 1}, R"({"model": "gone.glb"})").with(Site{.id = {9}, .name = "empty"}),
        "gltf", scratch / "panel"));
    QStringList arguments{qPath(judgeFile("gltf.js"))};
    for (const Path& folder : {trial.folder(), scratch.path()}) {
        for (const Path& file : must(listFiles(folder))) {
            if (file.extension() == ".glb")
                arguments.append(qPath(folder / file));
        }
    }
    QVERIFY(arguments.size() > 50);
    const Ran ran = run(node(), arguments, scratch.path(), 600);
    QCOMPARE(ran.out + ran.err, QString("%1 checked\n").arg(arguments.size() - 1));
}

RW_TEST(instancesShareAMeshAndObjectsAreNamedNodes)
{
    const Scratch scratch;
    must(exportProject(must(addInstance(panelGame(), keep, "again", "room", {160, 32})), "gltf", scratch.path()));
    const Json site = must(jsonOfModel(must(readFile(scratch / "sites/keep.glb"))));
    const auto nodeNamed = [&site](const char* name) {
        return *std::ranges::find(site["nodes"].items(), name, [](const Json& node) { return node["name"].text(); });
    };
    QCOMPARE(site["meshes"].items().size(), 2U);
    QVERIFY(!nodeNamed("room")["mesh"].isNull() && nodeNamed("room")["mesh"] == nodeNamed("again")["mesh"]);
    const auto numbersOf = [](const Json& list) {
        return Vec3(*list.items()[0].number(), *list.items()[1].number(), *list.items()[2].number());
    };
    QVERIFY(numbersOf(nodeNamed("again")["translation"]) == Vec3(10, 0, 2));
    QVERIFY(numbersOf(nodeNamed("panel")["translation"]) == Vec3(4.5, 0, 1.5));
    QCOMPARE(nodeNamed("panel")["extras"]["note"].text(), "<é \"x\">");
    const Json light = site["extensions"]["KHR_lights_punctual"]["lights"]
                           .items()[*nodeNamed("lamp")["extensions"]["KHR_lights_punctual"]["light"].integer()];
    QVERIFY(light["range"].number() == 3 && glm::distance(numbersOf(light["color"]), Vec3(1, 0, 0)) < 1e-6);

    // Read as a model, a cell is one unit, y is up, and the panel faces left.
    const Mesh room = must(
        readModel(withAsset({}, "assets/room.glb", must(readFile(scratch / "room.glb"))).assets, "assets/room.glb"));
    QVERIFY(room.low == glm::vec3() && glm::distance(room.high, glm::vec3(7, 1, 3)) < 1e-5);
    const auto panel =
        std::ranges::find(room.parts, Color{0, 255, 0}, [](const Mesh::Part& part) { return part.material.color; });
    QVERIFY(panel != room.parts.end() && panel->vertices[0].normal.x < -0.999);
}

/// The colour in the middle of what `render` draws, with no display.
QColor colorAhead(const Project& project, const QString& eye, const QString& facing, QString* warnings = nullptr)
{
    const Scratch scratch;
    must(createProject(scratch.path(), project));
    const Ran ran = run("env",
                        {"-u", "DISPLAY", "-u", "QT_QPA_PLATFORM", program(), "render", "--room", "room", "--view",
                         "3d", "--eye", eye, "--facing", facing, "--size", "160x90", "--out", "seen.png"},
                        scratch.path());
    if (warnings)
        *warnings = ran.err;
    const QImage image(qPath(scratch / "seen.png"));
    return image.size() == QSize(160, 90) ? image.pixelColor(80, 45) : QColor();
}

RW_TEST(renderStandsInACellAndFacesAsItIsTold)
{
    const Project project = must(setTerrainLook(panelGame(), std::string(panelGame().room("room")->terrain().at({})),
                                                "wall_texture", "#0000ff", freshIds()));
    const auto hueOf = [](const QColor& color) { return color.isValid() && color.value() > 100 ? color.hue() : -2; };
    QCOMPARE(hueOf(colorAhead(project, "1,1", "0")), 120);
    QCOMPARE(hueOf(colorAhead(project, "5,1", "0")), 240);
    QCOMPARE(hueOf(colorAhead(project, "5,1", "-180")), 120);
    QCOMPARE(hueOf(colorAhead(project, "1,1", "90")), 240);

    QString warnings;
    const QColor box = colorAhead(withAsset(project, "assets/panel.gltf", "no model"), "3,1", "0", &warnings);
    QVERIFY(box.red() > 100 && box.blue() > 100 && box.green() == 0);
    VERIFY_CONTAINS(warnings, "assets/panel.gltf");
    QVERIFY(!colorAhead(project, "7,1", "0", &warnings).isValid());
    VERIFY_CONTAINS(warnings, "the eye, at 7,1, is in no room");
    QVERIFY(!colorAhead(must(setGrid(project, "room", {Orientation::Isometric}, {32, 16})), "1,1", "0", &warnings)
                 .isValid());
    VERIFY_CONTAINS(warnings, "no orthogonal room");
}

RW_TEST(inTheDarkALightIsSeenUntilFogHidesIt)
{
    Project project = must(setTerrainLook(panelGame(), std::string(panelGame().room("room")->terrain().at({})),
                                          "wall_texture", "#ffffff", freshIds()));
    Room room = *project.room("room");
    room.properties = {{"ambient_light", "color", "#000000"}};
    const QColor lit = colorAhead(project.with(room), "3,1", "180");
    QVERIFY(lit.red() > 60 && lit.green() == 0 && lit.blue() == 0);
    QCOMPARE(colorAhead(project.with(room), "5,1", "0"), QColor(Qt::black));
    room.properties = {{"fog_color", "color", "#204080"}, {"fog_distance", "float", 2}};
    QCOMPARE(colorAhead(project.with(room), "3,1", "180"), QColor("#204080"));
}

} // namespace
} // namespace rw::test
