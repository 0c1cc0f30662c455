#include "exporters/export.h"
#include "tests/engines/trial.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

constexpr const char* phasers[] = {"phaser3", "phaser"};

RW_TEST(phaserDrawsAndCollidesAsTheEditorDoes)
{
    NEED_JUDGES("browser");
    const Trial trial("phaser");
    for (const char* package : phasers) {
        const Json found = must(inBrowser("phaser.js", trial.job().add("package", package)));
        QCOMPARE(found["games"].items()[0]["version"].text()[0], package == phasers[0] ? '3' : '4');
        const QString faults =
            trial.pictureFaults() + trial.collisionFaults(answersIn(found), Trial::Collision::SlopesAreSolid);
        QVERIFY2(faults.isEmpty(), qPrintable(QString(package) + '\n' + faults));
    }
}

RW_TEST(inPhaserAWallStopsABodyAndObjectsSitesAndAnimationsAreThere)
{
    NEED_JUDGES("browser");
    const Scratch scratch;
    Project project =
        withSketch(withObject(sketched({"....#."}), "pickup", {1, 0}, R"({"item": "coin"})"), "east", {".."}, {96, 16});
    const Project sample = loadSample("metroidvania");
    std::tie(project.sprites, project.assets) = std::tie(sample.sprites, sample.assets);
    must(exportProject(project, "phaser", scratch / "game"));
    const Json room = Json()
                          .add("name", "room")
                          .add("size", Size(96, 16))
                          .add("probes", Json::array())
                          .add("walk", Point(8, 8))
                          .add("out", (scratch / "room.png").string());
    const Json games = Json::array().push(
        Json().add("name", "game").add("rooms", Json::array().push(room)).add("sites", Json::array().push("keep")));
    for (const char* package : phasers) {
        const Json found = must(inBrowser(
            "phaser.js",
            Json().add("folder", scratch.path().string()).add("games", games).add("package", package)))["games"]
                               .items()[0];
        QCOMPARE(found["rooms"].items()[0]["stopped"].number(), 64);
        const Json& coin = found["rooms"].items()[0]["objects"].items()[0];
        QCOMPARE(fmt::format("{} {} {}", coin["type"].text(), coin["x"].text(), coin["properties"]["item"].text()),
                 "pickup 16 coin");
        QCOMPARE(QString::fromStdString(toText(found["sites"]["keep"])), "[[0, 0], [96, 16]]");
        VERIFY_CONTAINS(QString::fromStdString(toText(found["registries"])), "registries/ActorStats");
        for (const auto& [name, sprite] : project.sprites) {
            for (const Animation& animation : sprite->animations) {
                Json frames = Json::array();
                for (std::size_t index = 0; index < animation.frames.size(); ++index)
                    frames.push(Json(sprite->frameSize).push(animation.timeOf(index)));
                QCOMPARE(toText(found["animations"][name + '/' + animation.name]), toText(frames));
            }
        }
    }
}

} // namespace
} // namespace rw::test
