#include "core/check/checks.h"
#include "core/edit/arrange_edits.h"
#include "core/edit/history.h"
#include "core/edit/paint_edits.h"
#include "core/edit/registry_edits.h"
#include "core/layout/seams.h"
#include "core/layout/site_layout.h"
#include "core/store/project_folder.h"
#include "tests/support/dice.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

Result<Project> randomEdit(const Project& project, const Dice& dice, IdSource& ids)
{
    const std::string a(1, static_cast<char>('a' + dice[1] % 5));
    const std::string b(1, static_cast<char>('a' + dice[2] % 5));
    const Point pair{dice[3] % 40 + 1, dice[4] % 40 + 1};
    const std::vector<Point> cells{pair - 1, pair / 3, {dice[5] % 4, dice[2] % 4}};
    const Tile tile{b, {.row = dice[3], .column = dice[4]}, static_cast<Flips>(dice[5] % 8)};
    switch (dice[0] % 21) {
    case 0:
        return newRoom(project, a, pair, {8 + dice[5] % 3 * 8, 16}, ids);
    case 1:
        return addInstance(project, keep, a, b, pair * 7 - 100, dice[5] % 2);
    case 2:
    case 3:
        return attach(project, keep, a,
                      {b, static_cast<Side>(dice[3] % 4), static_cast<Align>(dice[4] % 3), dice[5] % 9 - 4},
                      static_cast<Linking>(dice[5] % 3));
    case 4:
        return resizeRoom(project, a, pair);
    case 5:
        return link(project, keep, {a, b, dice[3] % 2 == 0});
    case 6:
        return detach(project, keep, a);
    case 7:
        return removeInstances(project, keep, {a});
    case 8:
        return rename(project, {Subject::Kind::Room, a}, b);
    case 9:
        return paintTerrain(project, a, cells, dice[5] % 3 == 0 ? "" : b);
    case 10:
    case 11:
        return paintTiles(project, a, project.room(a) ? project.room(a)->layers[1]->id : Id{}, cells,
                          dice[2] % 7 == 0 ? std::nullopt : std::optional(tile));
    case 12:
        return placeStart(project, a, Vec(pair) / 3.0, ids);
    case 13:
        return moveRoomEdges(project, a, Rect::at(Point(dice[2] % 7, dice[5] % 7) - 3, pair));
    case 14:
        return nudgeInstances(project, keep, {a, b}, dice[5] % 2 == 0 ? Point(pair.x, 0) : Point(0, -pair.y));
    case 15:
        return insertBetween(project, keep, a, b, "b", std::to_string(dice[3]));
    case 16:
        return makeUnique(project, keep, a, b, ids);
    case 17:
        return inferConnections(project, keep);
    case 18:
        return dice[3] % 4 == 0 ? erase(project, {Subject::Kind::Room, a}) : moveInstances(project, keep, {a}, pair);
    case 19: {
        RW_TRY(const ClipboardRooms clipboard, copyInstances(project, keep, {a, b}));
        return pasteInstances(project, keep, clipboard, pair).map([](const Pasted& pasted) { return pasted.project; });
    }
    default:
        return setCell(project, "ObjectRules", dice[1] % 5, 4, a + "\"\n");
    }
}

History randomHistory(const std::vector<Dice>& rolls)
{
    IdSource ids(2);
    History history({"start", siteOf({{"a", {20, 20}}, {"b", {5, 3}}, {"c", {33, 17}}})});
    for (const Dice& dice : rolls) {
        if (const Result<Project> edited = randomEdit(history.current(), dice, ids))
            history.push("edit", *edited);
    }
    return history;
}

template <class T>
std::size_t heightOf(const tree::Tree<T>& node)
{
    return node ? 1 + std::max(heightOf(node->left), heightOf(node->right)) : 0;
}

/// Counts its comparisons.
struct Counted {
    int value;
    static inline int comparisons = 0;

    bool operator==(const Counted& other) const
    {
        ++comparisons;
        return value == other.value;
    }
};

RW_TEST(aPersistentMapActsAsAMapAndDiffsExactly)
{
    QVERIFY(rc::check([] {
        std::vector<std::pair<PersistentMap<int, int>, std::map<int, int>>> versions(1);
        for (const Dice& dice : rollDice()) {
            auto [ours, model] = versions.back();
            const int key = dice[1] % 48;
            ours = dice[0] % 3 == 0 ? ours.without(key) : ours.with(key, dice[2] % 4);
            dice[0] % 3 == 0 ? void(model.erase(key)) : void(model[key] = dice[2] % 4);
            versions.emplace_back(ours, model);
        }
        const auto& [last, lastModel] = versions.back();
        for (const auto& [ours, model] : versions) {
            std::map<int, int> patched = model;
            ours.diff(last, [&](int key, const int* before, const int* after) {
                RC_ASSERT((before ? patched.at(key) == *before : !patched.contains(key)));
                RC_ASSERT((!before || !after || *before != *after));
                after ? void(patched[key] = *after) : void(patched.erase(key));
            });
            RC_ASSERT(patched == lastModel);
            RC_ASSERT(ours.size() == model.size());
            RC_ASSERT((ours == last) == (model == lastModel));
        }
    }));
}

RW_TEST(aLargeMapStaysShallowAndDiffsOnlyThePathThatChanged)
{
    PersistentList<int> list;
    PersistentMap<int, Counted> map;
    for (int key = 0; key < 20'000; ++key) {
        list = list.inserted(list.size(), key);
        map = map.with(key, {key});
    }
    QVERIFY(heightOf(list.root()) <= 30);
    std::vector<int> changed;
    map.diff(map.with(777, {0}).without(15'000), [&](int key, auto, auto) { changed.push_back(key); });
    QCOMPARE(changed, (std::vector{777, 15'000}));
    QVERIFY(Counted::comparisons < 150);
}

RW_TEST(attachedRoomsAreFlushAfterAnyEdits)
{
    QVERIFY(rc::check([] {
        const Project project = randomHistory(rollDice()).current();
        for (const auto& [id, instance, child] : layOut(project, *project.site(keep))) {
            if (!instance->attachment)
                continue;
            const Rect parent = boundsOf(project, instance->attachment->parent);
            const int gaps[] = {parent.x - child.right(), child.x - parent.right(), parent.y - child.bottom(),
                                child.y - parent.bottom()};
            RC_ASSERT(gaps[static_cast<int>(instance->attachment->side)] == 0);
        }
    }));
}

RW_TEST(noEditLeavesAReferenceDanglingAndUndoReturnsAnEqualProject)
{
    QVERIFY(rc::check([] {
        const std::vector<Dice> rolls = rollDice();
        History history = randomHistory(rolls);
        Problems problems;
        checkLayoutReferences(history.current(), problems);
        RC_ASSERT(problems.empty());

        const History shorter = randomHistory({rolls.begin(), rolls.begin() + std::ssize(rolls) / 2});
        history.goTo(shorter.position());
        RC_ASSERT((history.current() == shorter.current()));
    }));
}

RW_TEST(savingAnyStepOverAnyOtherLoadsAsThatStep)
{
    QVERIFY(rc::check([] {
        const History history = randomHistory(rollDice());
        const Project& earlier = history.steps()[*rc::gen::inRange<std::size_t>(0, history.steps().size())].project;
        const Scratch scratch;
        must(createProject(scratch / "a", history.current()));
        RC_ASSERT((must(loadProject(scratch / "a")) == history.current()));
        must(saveProject(scratch / "a", history.current(), earlier));
        RC_ASSERT((must(loadProject(scratch / "a")) == earlier));
    }));
}

RW_TEST(inferringConnectionsMovesNothing)
{
    QVERIFY(rc::check([] {
        Project project = siteOf({{"a", {2, 2}}, {"b", {3, 1}}});
        for (const Dice& dice : rollDice()) {
            const std::string id = std::to_string(project.site(keep)->instances.size());
            project = must(
                addInstance(project, keep, id, dice[0] % 2 == 0 ? "a" : "b", Point(dice[1] % 16, dice[2] % 16) * 16));
        }
        project = attach(project, keep, "2", {"a"}, Linking::None).value_or(project);
        const std::vector<PlacedInstance> before = layOut(project, *project.site(keep));
        const std::vector<PlacedInstance> after =
            layOut(project, withInferredConnections(project, *project.site(keep)));
        RC_ASSERT(std::ranges::equal(before, after, {}, &PlacedInstance::bounds, &PlacedInstance::bounds));
    }));
}

} // namespace
} // namespace rw::test
