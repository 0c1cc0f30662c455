#include "core/json/json_scanner.h"
#include "exporters/export.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <pugixml.hpp>

/// What Tiled's files mean must last through an import and an export.
namespace rw::test {
namespace {

const std::string image = R"(<image source="t.png" width="64" height="32"/>)";

struct RoundTrip {
    Scratch scratch;
    Imported imported;
    QString warnings;

    explicit RoundTrip(const std::string& body, const std::map<Path, std::string>& others = {})
    {
        scratch.writeSheet("in/t.png", 4, 2);
        for (const auto& [file, bytes] : others)
            scratch.write("in" / file, bytes);
        imported = must(importOne(
            scratch.write("in/m.tmx", R"(<map width="2" height="2" tilewidth="16" tileheight="16" nextlayerid="20">)"
                                          + body + "</map>")));
        warnings = warningsOf(imported);
    }
    Path exported(const std::string& format)
    {
        for (const Error& warning : must(exportProject(imported.project, format, scratch / format)).warnings)
            warnings += QString::fromStdString(warning.text()) + '\n';
        return scratch / format;
    }
    std::string inTmx(const Path& file, const char* query)
    {
        pugi::xml_document document;
        document.load_file((exported("tmx") / file).c_str());
        return pugi::xpath_query(query).evaluate_string(document);
    }
    Json room() { return must(parseJson(must(readFile(exported("json") / "rooms/m.json")))); }
    QImage picture() { return QImage(qPath(exported("png") / "m.png")); }
};

std::string tilesetWith(const std::string& content, const std::string& attributes = R"(tilewidth="16" tileheight="16")")
{
    return fmt::format(R"(<tileset firstgid="1" name="t" {}>{}{}</tileset>)", attributes, image, content);
}

const std::string oneTile = R"(<layer name="L" width="2" height="2"><data encoding="csv">1,0,0,0</data></layer>)";

RW_TEST(aFilePropertyLeadsToItsFileWhereverItWasSet)
{
    const auto naming = [](const char* file) {
        return fmt::format(R"(<properties><property name="f" type="file" value="{}"/></properties>)", file);
    };
    RoundTrip trip(naming("../music/theme.txt") + tilesetWith(naming("step.txt")) + oneTile
                       + R"(<objectgroup><object id="1" template="kinds/sign.tx"/></objectgroup>)",
                   {{"step.txt", "step"},
                    {"../music/theme.txt", "theme"},
                    {"kinds/sign.lua", "sign"},
                    {"kinds/sign.tx", "<template><object>" + naming("sign.lua") + "</object></template>"}});
    const Path out = trip.exported("tmx");
    QCOMPARE(must(readFile(out / trip.inTmx("m.tmx", "/map/properties/property/@value"))), "theme");
    QCOMPARE(must(readFile(out / trip.inTmx("m.tmx", "//object//property/@value"))), "sign");
    QCOMPARE(must(readFile(out / "tilesets" / trip.inTmx("tilesets/t.tsx", "//property/@value"))), "step");
    QCOMPARE(must(readFile(trip.exported("json") / trip.room()["properties"]["f"].text())), "theme");
    VERIFY_CONTAINS(RoundTrip(naming("gone.txt")).warnings, "gone.txt");
}

RW_TEST(aPropertyWithNoValueHasItsTypesDefault)
{
    RoundTrip trip(R"(<properties><property name="i" type="int"/><property name="b" type="bool"/>)"
                   R"(<property name="l" type="list"/><property name="o" type="object" value="0"/></properties>)");
    QCOMPARE(toText(trip.room()["properties"]), R"({"i": 0, "b": false, "l": [], "o": null})");
    QCOMPARE(trip.inTmx("m.tmx", "//property[@name='l']/@type"), "list");
}

RW_TEST(terrainSetsOfOldVersionsBecomeTodays)
{
    const std::string wang =
        R"(<wangsets><wangset name="w" tile="-1"><wangcornercolor name="mud" color="#ff0000" tile="-1" probability="1"/>)"
        R"(<wangtile tileid="1" wangid="0x10101010"/><wangtile tileid="2" wangid="0x10"/></wangset></wangsets>)";
    const std::string terrains = R"(<terraintypes><terrain name="mud" tile="-1"/></terraintypes>)"
                                 R"(<tile id="1" terrain="0,0,0,0"/><tile id="2" terrain=",0,,"/>)";
    RoundTrip trip(tilesetWith(wang) + oneTile);
    QCOMPARE(trip.inTmx("tilesets/t.tsx",
                        "concat(//wangcolor/@name, ' ', //wangtile[1]/@wangid, ' ', //wangtile[2]/@wangid)"),
             "mud 0,1,0,1,0,1,0,1 0,1,0,0,0,0,0,0");
    RoundTrip older(tilesetWith(terrains) + oneTile);
    // Tiled reads a tile's terrain only after the list of them.
    QCOMPARE(older.inTmx("tilesets/t.tsx", "//terraintypes/following-sibling::tile[2]/@terrain"), ",0,,");
    QVERIFY(trip.imported.project.ruleSets.size() == 1 && older.imported.project.ruleSets.size() == 1);
}

RW_TEST(aCollectionKeepsItsColumnsAndOrder)
{
    RoundTrip trip(fmt::format(
        R"(<tileset firstgid="1" name="c" columns="5" tilewidth="64" tileheight="32"><tile id="7">{0}</tile><tile id="2">{0}</tile></tileset>)",
        image));
    QCOMPARE(trip.inTmx("tilesets/c.tsx", "concat(/tileset/@columns, //tile[1]/@id, //tile[2]/@id)"), "572");
    QVERIFY(std::stoi(trip.inTmx("m.tmx", "/map/@nextlayerid")) >= 20);
}

RW_TEST(offsetsAndRenderSizesAreDrawnAndExported)
{
    RoundTrip moved(R"(<imagelayer name="sky" x="16" y="8">)" + image + "</imagelayer>");
    QCOMPARE(moved.picture().pixelColor(20, 14), tileColor(0, 0));
    QCOMPARE(moved.picture().pixelColor(8, 14).alpha(), 0);
    QCOMPARE(moved.room()["layers"].items()[0]["offsetX"].number(), 16);

    RoundTrip fitted(tilesetWith("", R"(tilewidth="8" tileheight="8" tilerendersize="grid")") + oneTile);
    QCOMPARE(fitted.picture().pixelColor(14, 6), tileColor(0, 0));
}

RW_TEST(aGroupsPropertiesReachTheGame)
{
    RoundTrip trip(R"(<group name="g"><properties><property name="music" value="cave"/></properties></group>)");
    QCOMPARE(trip.room()["groups"].items()[0]["properties"]["music"].text(), "cave");
}

RW_TEST(aWorldKeepsItsProperties)
{
    RoundTrip trip("");
    trip.imported = must(importOne(trip.scratch.write("in/w.world", R"({"type": "world", "onlyShowAdjacentMaps": true,
        "maps": [{"fileName": "m.tmx", "x": 0, "y": 0}], "properties": [{"name": "music", "type": "string", "value": "cave"}]})")));
    const Json world = must(parseJson(must(readFile(trip.exported("tmx") / "w.world"))));
    QVERIFY(world["onlyShowAdjacentMaps"].isTrue());
    QCOMPARE(world["properties"].items()[0]["value"].text(), "cave");
}

RW_TEST(jsonIsUnicodeWhateverItMentions)
{
    const Scratch scratch;
    scratch.writeSheet("latin1.png", 1, 1);
    const Project project =
        must(importOne(scratch.write("f.tsj", R"({"type": "tileset", "name": "f", "image": "latin1.png",
        "tilewidth": 16, "tileheight": 16, "properties": [{"name": "glyph", "type": "string", "value": "é"}]})")))
            .project;
    QCOMPARE(project.tilesets.entry(0).second->properties.at(0).value.text(), "é");
}

RW_TEST(groupsNestUpToTheLimit)
{
    const Scratch scratch;
    const auto nested = [&](int depth) {
        return importOne(scratch.write("m.tmx", (R"(<map width="2" height="2" tilewidth="16" tileheight="16">)"
                                                 + QString("<group>").repeated(depth)
                                                 + QString("</group>").repeated(depth) + "</map>")
                                                    .toStdString()));
    };
    QCOMPARE(errorOf(nested(64)), "");
    VERIFY_CONTAINS(errorOf(nested(65)), "limit of 64");
}

} // namespace
} // namespace rw::test
