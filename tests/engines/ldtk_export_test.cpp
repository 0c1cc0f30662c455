#include "core/json/json_scanner.h"
#include "importers/export_formats.h"
#include "tests/engines/trial.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(anLdtkLoaderDrawsAndCollidesAsTheEditorDoes)
{
    NEED_JUDGES("browser");
    const Trial trial("ldtk");
    const Json found = must(inBrowser("ldtk.js", trial.job()));
    const QString faults = trial.pictureFaults() + trial.collisionFaults(answersIn(found), Trial::Collision::Same);
    QVERIFY2(faults.isEmpty(), qPrintable(faults));
}

RW_TEST(anLdtkExportHasTheLayoutAndTheObjects)
{
    const Scratch scratch;
    Project project = withSketch(sketched({"..#"}), "east wing", {".."}, {48, 16});
    project = withObject(project, "pickup", {1, 0}, R"({"item": "coin", "two words": 2})");
    must(exportProject(project, "ldtk", scratch.path(), allExportFormats()));
    const Project again = must(importOne(scratch / "keep.ldtk")).project;
    QCOMPARE(again.sites.entry(0).second->instances.find("east_wing")->get()->position, Point(48, 16));
    std::string objects;
    for (const Shared<Layer>& layer : again.room("room")->layers) {
        for (const Shared<Object>& object :
             layer->as<ObjectLayer>() ? layer->as<ObjectLayer>()->objects : PersistentList<Shared<Object>>())
            objects += fmt::format("{} {} {} {}", object->className, object->position.x,
                                   findProperty(object->properties, "item")->value.text(),
                                   findProperty(object->properties, "two_words")->value.text());
    }
    QCOMPARE(objects, "pickup 16 coin 2");
}

RW_TEST(anLdtkExportKeepsValuesOfMixedTypesAndNamesThatLookAlike)
{
    const Scratch scratch;
    Project project =
        withObject(sketched({"...."}), "敵", {0, 0}, "{}", "room",
                   {.properties = {{"hp", "int", 3}, {"mood", "int", 1}, {"a b", "int", 5}, {"a_b", "int", 6}}});
    project = withObject(project, "敵", {1, 0}, "{}", "room",
                         {.properties = {{"hp", "float", 2.5}, {"mood", "text", "grim"}}});
    project = withObject(project, "宝", {2, 0});
    const Exported exported = must(exportProject(project, "ldtk", scratch.path(), allExportFormats()));
    VERIFY_CONTAINS(QString::fromStdString(exported.warnings.front().cause), "'a_b' is a_b2");
    std::string found;
    const Json file = must(parseJson(must(readFile(scratch / "keep.ldtk"))));
    for (const Json& layer : file["levels"].items()[0]["layerInstances"].items()) {
        for (const Json& entity : layer["entityInstances"].items()) {
            found += entity["__identifier"].text();
            for (const Json& field : entity["fieldInstances"].items())
                found += ' ' + toText(field["__value"]);
            found += ';';
        }
    }
    QCOMPARE(QString::fromStdString(found), R"(___ 3 "1" 5 6;___ 2.5 "grim" null null;___2;)");
}

} // namespace
} // namespace rw::test
