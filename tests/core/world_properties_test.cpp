#include "core/check/checks.h"
#include "core/edit/anchor_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/world_layout.h"
#include "core/store/project_folder.h"
#include "tests/support/dice.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

const std::string worldName = "land";

/// Two sites of the rooms a and b, each with the anchors a and b, and a world that places them as p, q and r.
Project twoSites()
{
    IdSource ids(3);
    Project project = must(newWorld(must(newSite(siteOf({{"a", {9, 9}}, {"b", {5, 3}}}), "fen", ids)), worldName, ids));
    for (const std::string room : {"a", "b"}) {
        project = must(addInstance(must(addAnchorObject(project, room, "door", {16, 32}, ids)), "fen", room, room, {}));
        for (const std::string& site : {keep, std::string("fen")})
            project = must(promoteAnchor(project, site, room, "door", room));
    }
    for (const std::string id : {"p", "q", "r"})
        project = must(addSiteInstance(project, worldName, id, id == "q" ? "fen" : keep, {}));
    return project;
}

Result<Project> randomWorldEdit(const Project& project, const Dice& dice, IdSource& ids)
{
    const auto pick = [&](char first, int die, int count) {
        return std::string(1, static_cast<char>(first + dice[die] % count));
    };
    const std::string p = pick('p', 1, 4);
    const std::string q = pick('p', 2, 4);
    const std::string a = pick('a', 3, 3);
    const std::string b = pick('a', 4, 3);
    const std::string site = dice[5] % 2 == 0 ? keep : "fen";
    const Point pair{dice[1] % 12 + 1, dice[2] % 12 + 1};
    switch (dice[0] % 18) {
    case 0:
        return addSiteInstance(project, worldName, p, site, pair * 9);
    case 1:
        return removeSiteInstance(project, worldName, p);
    case 2:
        return renameSiteInstance(project, worldName, p, q);
    case 3:
        return moveRoomEdges(project, a, Rect::at(Point(dice[5] % 5 - 2, 1), pair));
    case 4:
        return attach(project, site, a, {b, static_cast<Side>(dice[1] % 4), Align::Centre}, Linking::TwoWay);
    case 5:
        return renameAnchor(project, site, a, b);
    case 6:
        return dice[1] % 2 == 0 ? demoteAnchor(project, site, a) : removeInstances(project, site, {a});
    case 7:
        return setGateway(project, site, a, false);
    case 8:
    case 9:
        return linkSites(project, worldName, {{p, a}, {q, b}, dice[5] % 2 == 0});
    case 10:
        return rename(project, {Subject::Kind::Room, a}, b);
    case 11:
        return renameInstance(project, site, a, b);
    case 12:
        return addPortal(project, {"", a, pair % 3, b, {1, 1}, {worldName, p, b}}, ids);
    default:
        return joinSites(project, worldName, p, {a, q, b});
    }
}

Project randomWorld()
{
    IdSource ids(4);
    Project project = twoSites();
    for (const Dice& dice : rollDice())
        project = randomWorldEdit(project, dice, ids).value_or(project);
    return project;
}

RW_TEST(joinedAnchorsMeetAndNothingDanglesAfterAnyEdits)
{
    int joins = 0;
    QVERIFY(rc::check([&] {
        const Project project = randomWorld();
        Problems problems;
        checkWorldReferences(project, problems);
        RC_ASSERT(problems.empty());
        const World& world = *project.world(worldName);
        const std::map<std::string, Point> origins = siteOrigins(project, world);
        const auto anchorAt = [&](const std::string& id, const std::string& anchor) {
            return origins.at(id) + anchorsOf(project, *project.siteOf(world, id)).at(anchor);
        };
        for (const auto& [id, placed] : world.sites) {
            joins += placed.join ? 1 : 0;
            RC_ASSERT(
                (!placed.join
                 || anchorAt(id, placed.join->anchor) == anchorAt(placed.join->parent, placed.join->parentAnchor)));
        }
    }));
    QVERIFY(joins > 10);
}

RW_TEST(anyWorldLoadsAsItWasSaved)
{
    QVERIFY(rc::check([] {
        const Project project = randomWorld();
        const Scratch scratch;
        must(createProject(scratch / "a", project));
        RC_ASSERT((must(loadProject(scratch / "a")) == project));
    }));
}

} // namespace
} // namespace rw::test
