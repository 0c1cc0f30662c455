#include "core/edit/arrange_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/scene_mover.h"
#include "tests/support/sample_project.h"

#include <QTest>
#include <random>

namespace rw::test {
namespace {

/// Without the order of its lists, which means nothing.
QStringList factsOf(const Scene& scene)
{
    QStringList facts;
    const auto add = [&facts](const std::string& what, const Rect& area = {}) {
        facts.append(
            QString::fromStdString(fmt::format("{} {} {} {} {}", what, area.x, area.y, area.width, area.height)));
    };
    for (std::size_t index = 0; index < scene.rooms.size(); ++index) {
        add(fmt::format("room {}", index), scene.rooms[index].bounds);
        add(fmt::format("area {}", index), scene.areas[index]);
        for (const std::size_t other : scene.rooms[index].touching)
            add(fmt::format("touch {} {}", index, other));
    }
    for (const auto& [a, b] : scene.overlaps)
        add(fmt::format("overlap {} {}", a, b));
    for (const SceneLink& link : scene.links)
        add(fmt::format("link {} {} {}", link.from, link.to, link.twoWay));
    for (const SceneSite& site : scene.sites)
        add(site.id, site.bounds);
    for (const ScenePortal& portal : scene.portals)
        add("portal", Rect::between(rounded(portal.from), rounded(portal.to.value_or(Vec()))));
    add("all", scene.bounds);
    facts.sort();
    return facts;
}

RW_TEST(aDraggedSceneIsTheOneThatLayingOutGives)
{
    Project start = siteOf({{"a", {4, 4}}, {"b", {2, 4}}, {"c", {3, 2}}, {"d", {2, 2}}, {"e", {4, 1}}});
    start = must(attach(must(attach(start, keep, "b", {"a", Side::Right}, Linking::TwoWay)), keep, "c",
                        {"b", Side::Bottom}, Linking::TwoWay));
    start = must(moveInstance(must(moveInstance(start, keep, "d", {-32, 0})), keep, "e", {0, 160}));
    start = must(addPortal(start, {.room = "c", .targetRoom = "d"}, freshIds()));
    start = must(newWorld(start, "world", freshIds()));
    start =
        must(addSiteInstance(must(addSiteInstance(start, "world", "one", keep, {})), "world", "two", keep, {2000, 16}));
    std::mt19937 random(1);
    int followed = 0;
    for (int drag = 0; drag < 60; ++drag) {
        const Subject subject =
            drag % 2 == 0 ? Subject{Subject::Kind::Site, keep} : Subject{Subject::Kind::World, "world"};
        const auto anyRoom = [&random] { return std::string(1, static_cast<char>('a' + random() % 5)); };
        const InstanceIds held = drag % 3 == 0 ? InstanceIds{"d", "b"} : InstanceIds{anyRoom()};
        Project shown = start;
        Scene scene = must(sceneOf(shown, subject));
        SceneMover mover;
        for (int step = 0; step < 12; ++step) {
            Project next = must(moveInstances(start, keep, held, (Point(random() % 13, random() % 13) - 6) * 16));
            if (random() % 3 == 0)
                next = attach(next, keep, held[0], {anyRoom(), allSides[random() % 4]}, Linking::TwoWay).value_or(next);
            const Scene before = scene;
            const Scene wanted = must(sceneOf(next, subject));
            const std::optional<Rect> damage = mover.follow(scene, std::exchange(shown, next), next);
            QCOMPARE(factsOf(scene), factsOf(damage ? wanted : before));
            for (std::size_t index = 0; damage && index < scene.areas.size(); ++index) {
                const Rect both = before.areas[index].united(scene.areas[index]);
                QVERIFY(before.areas[index] == scene.areas[index] || damage->intersected(both) == both);
            }
            followed += damage ? 1 : 0;
            if (!damage)
                std::tie(scene, mover) = std::pair(wanted, SceneMover());
        }
    }
    QVERIFY(followed > 500);
}

} // namespace
} // namespace rw::test
