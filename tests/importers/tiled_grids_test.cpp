#include "core/edit/object_edits.h"
#include "core/json/json_scanner.h"
#include "core/terrain/cell_noise.h"
#include "exporters/export.h"
#include "tests/support/grids.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

/// Oversized and offset tiles with every flag, a layer with an offset, and tile objects.
std::string randomMap(const GridGeometry& grid, std::uint64_t seed)
{
    const GridStyle& style = grid.style;
    std::string text = fmt::format(
        R"(<map orientation="{}" staggeraxis="{}" staggerindex="{}" hexsidelength="{}" width="{}" height="{}" tilewidth="{}" tileheight="{}">
 <tileset firstgid="1" name="low" tilewidth="32" tileheight="16"><image source="art.png" width="64" height="96"/></tileset>
 <tileset firstgid="20" name="tall" tilewidth="20" tileheight="44"><tileoffset x="3" y="-2"/><image source="art.png" width="64" height="96"/></tileset>)",
        orientationWords.of(style.orientation), staggerAxisWords.of(style.axis), staggerIndexWords.of(style.index),
        style.sideLength, grid.size.x, grid.size.y, grid.tile.x, grid.tile.y);
    for (int layer = 1; layer <= 2; ++layer) {
        text += fmt::format(R"(<layer id="{0}" name="L{0}" width="{1}" height="{2}"><data encoding="csv">)", layer,
                            grid.size.x, grid.size.y);
        CellSet::rectangle(grid.cells()).forEach([&](Point cell) {
            const std::uint64_t bits = cellHash(seed * 2 + layer, cell);
            const std::uint64_t number = layer == 1 ? 1 + bits % 12 : 20 + bits % 6;
            text += fmt::format("{},", bits >> 8 & (layer == 1 ? 0 : 3) ? 0 : number | (bits >> 16 & 15) << 28);
        });
        text.pop_back();
        text += "</data></layer>";
    }
    return text + R"(<objectgroup id="3" name="Things"><object id="1" gid="21" x="48" y="64" width="20" height="44"/>
 <object id="2" gid="2147483670" x="56" y="60" width="40" height="44"/>
 <object id="3" name="plot" x="16.5" y="32" width="32" height="16" visible="0"/></objectgroup></map>)";
}

QImage drawnByTiled(const Path& map)
{
    return tiledPicture(map, {"--no-smoothing"});
}

/// In a tile that is turned by a sixth, a few pixels fall just between two of the art's.
double leewayOn(const GridGeometry& grid)
{
    return grid.style.isHexagonal() ? 0.0005 : 0;
}

QImage drawnHere(const Project& project, const std::string& room)
{
    return rendered(project, {Subject::Kind::Room, room}, {});
}

RW_TEST(randomMapsAreDrawnAndExportedAsTiledDrawsThem)
{
    NEED_TILED();
    for (std::uint64_t seed = 0; const GridGeometry& grid : slantedGrids({9, 8})) {
        const Scratch scratch;
        scratch.writeSheet("art.png", 4, 6);
        const Path map = scratch.write("m.tmx", randomMap(grid, ++seed));
        const Project project = must(importOne(map)).project;
        const QImage wanted = drawnByTiled(map);
        QVERIFY2(project.room("m")->geometry().fits(grid), qPrintable(describe(grid)));
        const double share = shareThatDiffers(drawnHere(project, "m"), wanted);
        QVERIFY2(share <= leewayOn(grid), qPrintable(describe(grid) + ": " + QString::number(share)));
        for (const std::string format : {"tmx", "tmj"}) {
            must(exportProject(project, format, scratch / "out"));
            QVERIFY2(drawnByTiled(scratch / ("out/m." + format)) == wanted, qPrintable(describe(grid)));
            const Project again = must(importOne(scratch / ("out/m." + format))).project;
            QVERIFY2(layerNamed(*again.room("m"), "Things") == layerNamed(*project.room("m"), "Things"),
                     qPrintable(describe(grid)));
        }
    }
}

RW_TEST(tiledsOwnExamplesAreDrawnAsItDrawsThem)
{
    NEED_TILED();
    NEED_CORPUS();
    for (const std::string name : {"isometric_grass_and_water", "isometric_staggered_grass_and_water", "hexagonal-mini",
                                   "test_hexagonal_tile_60x60x30"}) {
        const Path map = corpus() / "tiled/examples" / (name + ".tmx");
        // Tiled blends half-transparent pixels without premultiplying them, which rounds otherwise.
        const Project project = must(importOne(map)).project;
        const double share = shareThatDiffers(drawnHere(project, name), drawnByTiled(map), 2);
        QVERIFY2(share <= leewayOn(project.room(name)->geometry()), fmt::format("{}: {}", name, share).c_str());
    }
}

RW_TEST(anIsometricRectangleCoversItsCellsAndHeightsComeBackFromTiled)
{
    const Scratch scratch;
    scratch.writeSheet("art.png", 4, 6);
    const GridGeometry grid = slantedGrids()[0];
    Project project = must(importOne(scratch.write("m.tmx", randomMap(grid, 1)))).project;
    const Object& plot = *layerNamed(*project.room("m"), "Things").as<ObjectLayer>()->objects[2];
    QCOMPARE(plot.outline()[2], grid.cornerAt({3 + 0.5 / 16, 3}));

    project = must(sculpt(project, "m", CellSet::rectangle({1, 2, 3, 1}), Sculpt::Flatten, 3));
    must(exportProject(project, "tmx", scratch / "out"));
    const Room again = *must(importOne(scratch / "out/m.tmx")).project.room("m");
    QVERIFY(again.heights == project.room("m")->heights && again.properties.empty());
    must(exportProject(project, "json", scratch / "json"));
    const Json room = must(parseJson(must(readFile(scratch / "json/rooms/m.json"))));
    QCOMPARE(room["grid"]["orientation"].text(), "isometric");
    QCOMPARE(room["heights"]["cells"].items()[2].items()[1].integer(), 3);
}

RW_TEST(anInfiniteIsometricMapKeepsItsPlaceInAWorldAndItsImages)
{
    const Scratch scratch;
    scratch.writeSheet("art.png", 4, 6);
    const std::string map =
        R"(<map orientation="isometric" infinite="1" width="30" height="30" tilewidth="64" tileheight="32">
 <tileset firstgid="1" name="low" tilewidth="32" tileheight="16"><image source="art.png" width="64" height="96"/></tileset>
 <layer id="1" name="L"><data encoding="csv"><chunk x="16" y="0" width="2" height="2">1,1,1,1</chunk></data></layer>
 <imagelayer id="2" name="Sky" offsetx="100" offsety="50"><image source="art.png"/></imagelayer></map>)";
    scratch.write("m.tmx", map);
    const Path world =
        scratch.write("w.world", R"({"maps": [{"fileName": "m.tmx", "x": 0, "y": 0}], "type": "world"})");
    const Project project = must(importOne(world)).project;
    // The top corner of cell 16,0 is at 16 * 32 + 30 * 32, and the room's two rows reach 64 to the left of that.
    const Point origin(1408, 256);
    QCOMPARE(project.site("w")->instances.entry(0).second->position, origin);
    QCOMPARE(layerNamed(*project.room("m"), "Sky").look.offset, Vec(Point(100, 50) - origin));

    QCOMPARE(roomwright({"new", "own"}, scratch.path()).status, 0);
    QCOMPARE(roomwright({"-C", "own", "import", "--in-place", "w.world"}, scratch.path()).status, 0);
    QCOMPARE(roomwright({"-C", "own", "room", "resize", "m", "19x21", "--from", "top-left"}, scratch.path()).err, "");
    VERIFY_CONTAINS(QString::fromStdString(must(readFile(scratch / "m.tmx"))), R"(offsetx="100" offsety="50")");
    const Json entry = must(parseJson(must(readFile(world))))["maps"].items()[0];
    QVERIFY(entry["x"] == 0 && entry["y"] == 0);
}

RW_TEST(aMapIsEditedInPlaceInItsOwnTerms)
{
    for (const GridGeometry& grid : slantedGrids()) {
        const Scratch scratch;
        scratch.writeSheet("art.png", 4, 6);
        const QString before = QString::fromStdString(randomMap(grid, 1));
        scratch.write("m.tmx", before.toStdString());
        QCOMPARE(roomwright({"new", "own"}, scratch.path()).status, 0);
        QCOMPARE(roomwright({"-C", "own", "import", "--in-place", "m.tmx"}, scratch.path()).status, 0);
        const Vec at = grid.style.isIsometric() ? grid.cornerAt({2, 4}) : Vec(32, 64);
        QCOMPARE(roomwright({"-C", "own", "object", "set", "m", "plot", "--at", QString("%1,%2").arg(at.x).arg(at.y)},
                            scratch.path())
                     .err,
                 "");
        QCOMPARE(QString::fromStdString(must(readFile(scratch / "m.tmx"))),
                 QString(before).replace(R"(x="16.5" y="32")", R"(x="32" y="64")"));
    }
}

} // namespace
} // namespace rw::test
