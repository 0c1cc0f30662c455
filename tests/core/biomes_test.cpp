#include "core/base/text.h"
#include "core/check/biome_faults.h"
#include "core/edit/paint_edits.h"
#include "core/edit/room_resize.h"
#include "core/geometry/shapes.h"
#include "core/navigation/seam_faults.h"
#include "core/resolve/baking.h"
#include "core/resolve/resolver.h"
#include "core/terrain/biome_sampler.h"
#include "tests/support/dice.h"
#include "tests/support/plain_terrain.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <QTest>

namespace rw::test {
namespace {

const KnownTypes known{"grass", "grass_v1", "grass_v5", "grass_v7", "tree", "pond", "flowers", "rock"};
const Biome meadow{.id = "meadow",
                   .base = "grass",
                   .clusters = {{"tree", 6, 0.6}, {"pond", 2.5, 0.8}},
                   .scatter = {{"flowers", 0.2}, {"rock", 0.005}}};

/// The rooms a and b, side by side, both of the biome `meadow`.
Project grown(bool acrossSite)
{
    IdSource ids(1);
    Project project = must(newBiome(
        must(attach(siteOf({{"a", {40, 20}}, {"b", {24, 20}}}), keep, "b", {"a"}, Linking::TwoWay)), "meadow", ids));
    for (const char* name : {"a", "b"}) {
        Room room = *project.room(name);
        room.biome = "meadow";
        room.biomeAcrossSite = acrossSite;
        project = project.with(room);
    }
    return project;
}

std::string typesIn(const KeyGrid& terrain, const Rect& cells)
{
    std::string types;
    for (int index = 0; index < cells.width * cells.height; ++index)
        types.append(terrain.at(cells.origin() + Point(index % cells.width, index / cells.width))) += ' ';
    return types;
}

RW_TEST(classicNoiseIsThePlainRulesAnywhere)
{
    QVERIFY(rc::check([] {
        const auto far = rc::gen::inRange(-2'000'000'000, 2'000'000'000);
        const Rect area{*far / *rc::gen::element(1, 100'000'000), *far / *rc::gen::element(1, 100'000'000), 12, 12};
        Biome biome = meadow;
        for (const Dice& dice : rollDice()) {
            biome.clusters[dice[0] % 2] = {dice[1] % 5 == 0 ? "unknown" : "tree", (dice[2] + 1) / 16.0,
                                           dice[3] / 255.0};
            biome.scatter[dice[4] % 2].probability = dice[5] / 700.0;
        }
        const BiomeSampler sampler(biome, {Noise::Classic, 0, "höhle_𝔸"}, known);
        const Array2D<std::uint8_t> cells = sampler.sample(area);
        for (int index = 0; index < 144; ++index) {
            const Point cell = area.origin() + Point(index % 12, index / 12);
            RC_ASSERT(sampler.outcomes()[cells[cell]].type == plainClassicType(biome, known, 8, cell));
        }
    }));
}

RW_TEST(theCommandGivesTheLibrarysGrids)
{
    NEED_CORPUS();
    const Path folder = corpus() / "terrain";
    const QStringList cases =
        QString(must(readFile(folder / "cases.tsv")).c_str()).split('\n', Qt::SkipEmptyParts).mid(1);
    QVERIFY(cases.size() >= 6);
    for (const QString& line : cases) {
        const QStringList words = line.split('\t');
        const Ran ran = roomwright({"terrain", "--biomes", "biomes.bejson", "--rules", "object_rules.bejson", "--biome",
                                    words[1], "--level", words[2], "--region=" + words[3]},
                                   folder);
        QCOMPARE(ran.out, must(readFile(folder / words[0].toStdString())).c_str());
    }
}

RW_TEST(seededNoiseHasExactChancesAndAFixedResult)
{
    const BiomeSampler sampler(meadow, {.seed = 7, .clusters = false}, known);
    std::map<std::string, double> shares;
    for (const std::uint8_t outcome : sampler.sample({-250, -250, 500, 500}).cells)
        shares[sampler.outcomes()[outcome].type] += 1.0 / 250'000;
    QVERIFY(std::abs(shares["flowers"] - 0.2) < 0.003 && std::abs(shares["rock"] - 0.004) < 0.0005);
    QVERIFY(std::abs(shares["grass_v1"] - 0.796 / 18) < 0.002);
    const auto hashOf = [](int seed) {
        const std::vector<std::uint8_t> cells =
            BiomeSampler(meadow, {.seed = seed}, known).sample({-40, -40, 80, 80}).cells;
        return QString::fromStdString(Id{}.derive(std::string(cells.begin(), cells.end())).text());
    };
    QCOMPARE(hashOf(7), "655b12cc28ba60bb");
    QVERIFY(hashOf(8) != hashOf(7));
}

RW_TEST(paintedCellsWinAndPaintingGivesWhatAFreshResolveDoes)
{
    QVERIFY(rc::check([] {
        Project project = grown(false);
        Resolver following(project);
        for (const Dice& dice : rollDice()) {
            following.room("a");
            const Point cell(dice[0] % 40, dice[1] % 20);
            const std::string type = std::array{"", "grass", "water", "tree"}[dice[2] % 4];
            following.setProject(project = must(paintTerrain(project, "a", std::span(&cell, 1), type)));
            RC_ASSERT((dice[2] % 4 < 2 || following.room("a")->terrainAt(cell)->key == type));
        }
        RC_ASSERT(typesIn(following.room("a")->terrainKeys(), {0, 0, 40, 20})
                  == typesIn(Resolver(project).room("a")->terrainKeys(), {0, 0, 40, 20}));
    }));
}

RW_TEST(terrainRunsOnAcrossRoomsAndIsBakedAsItIsSeen)
{
    const Project project = grown(true);
    Room wide = *project.room("a");
    wide.size.x = 64;
    const std::string expected = typesIn(Resolver(project.with(wide)).room("a")->terrainKeys(), {40, 0, 24, 20});
    QVERIFY(expected.find("tree") != std::string::npos);
    const auto seen = Resolver(project).ground(*keepOf(project).find({"", "b"}));
    for (const Project& plain : {baked(project), must(bakeBiome(project, *seen))}) {
        QCOMPARE(typesIn(plain.room("b")->terrain(), {0, 0, 24, 20}), expected);
        QCOMPARE(plain.room("b")->biome, "");
    }
    QCOMPARE(must(rerollRoom(project, "a", 5)).room("b")->seed, 5);
    QCOMPARE(must(rerollRoom(grown(false), "a", 5)).room("b")->seed, 0);
}

RW_TEST(resizingFromTheLeftAndReorderingLeaveTerrainWhereItIs)
{
    const Project project = grown(false);
    const auto seen = [](const Project& each, int x) {
        return typesIn(Resolver(each).room("a")->terrainKeys(), {x, 0, 40, 20});
    };
    QCOMPARE(seen(must(moveRoomEdges(project, "a", {-3, 0, 43, 20})), 3), seen(project, 0));
    const Project second = must(setInBiomeEntry(must(insertBiomeEntry(project, {"meadow", "clusters", 0}, "water")),
                                                {"meadow", "clusters", 0}, "threshold", 1));
    QCOMPARE(seen(second, 0), seen(project, 0));
}

RW_TEST(aDoorwayThroughABiomeDoesNotGrowBack)
{
    const Project project = must(setBiomeCell(grown(false), "meadow", "scatter", "[]"));
    const Project walled = must(paintTerrain(project, "b", cellsAlong({0, 0}, {0, 19}), "solid"));
    const Scene scene = keepOf(walled);
    const Project fixed = must(seamFaults(Resolver(walled), scene, scene.bounds).at(0).fix(walled));
    QVERIFY(seamFaults(Resolver(fixed), scene, scene.bounds).empty());
    QVERIFY(typesIn(fixed.room("b")->terrain(), {0, 0, 1, 20}).find("path") != std::string::npos);
}

RW_TEST(eachRuleThatCannotFireIsFoundAndItsFixWorks)
{
    const std::tuple<const char*, const char*, const char*> cases[] = {
        {"clusters", R"([{"type":"moss"}])", "no row in ObjectRules"},
        {"clusters", R"([{"type":"tree","threshold":1}])", "never rises"},
        {"clusters", R"([{"type":"tree","threshold":0}])", "covers everything"},
        {"clusters", R"([{"type":"tree"},{"type":"water","threshold":0.8}])", "the same field"},
        {"scatter", R"([{"type":"tree","probability":0.04},{"type":"water","probability":0.005}])",
         "one roll for both"},
        {"scatter", R"([{"type":"tree","probability":0}])", "its chance is 0"},
        {"generationMode", "structured", "none of its rules"}};
    const auto faultsOf = [](const Project& project) {
        return biomeFaults(*findBiome(project, "meadow"), knownTypes(project), Noise::Classic);
    };
    for (const auto& [column, value, words] : cases) {
        const Project project = must(setBiomeCell(grown(false), "meadow", column, value));
        QCOMPARE(faultsOf(project).size(), 1U);
        VERIFY_CONTAINS(faultsOf(project)[0].message.c_str(), words);
        QVERIFY(faultsOf(must(faultsOf(project)[0].fix(project, freshIds()))).empty());
    }
    VERIFY_CONTAINS(faultsOf(must(setBiomeCell(grown(false), "meadow", "scatter", "[{"))).at(0).message.c_str(),
                    "not JSON");
}

RW_TEST(anEditKeepsTheRestOfARulesText)
{
    const Project project =
        must(setBiomeCell(grown(false), "meadow", "clusters", R"([{"type":"tree","size":6.0,"mine":1}])"));
    const Project edited = must(setInBiomeEntry(project, {"meadow", "clusters", 0}, "type", "water"));
    QCOMPARE(edited.registry("Biome")->table.cell(0, 3).text(), R"([{"type":"water","size":6.0,"mine":1}])");
    QCOMPARE(must(setBiomeCell(project, "meadow", "id", "lea")).room("a")->biome, "lea");
}

} // namespace
} // namespace rw::test
