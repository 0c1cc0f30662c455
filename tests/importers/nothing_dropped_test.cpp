#include "core/store/project_folder.h"
#include "exporters/export.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <sstream>

/// Each attribute of the TMX reference, and each key of LDtk's schema, is changed in turn. What comes out must change
/// too, or a warning must name it.
namespace rw::test {
namespace {

struct Outcome {
    QString files;
    QString warnings;
};

/// By format; the empty one is the project itself.
std::map<std::string, Outcome> outcomesOf(const Path& file, const std::vector<std::string>& formats)
{
    const Result<Imported> imported = importOne(file);
    std::map<std::string, Outcome> outcomes;
    for (const std::string& format : formats) {
        Outcome& outcome = outcomes[format];
        outcome.warnings = imported ? warningsOf(*imported) : errorOf(imported);
        if (!imported)
            continue;
        const Scratch out;
        if (format.empty())
            must(createProject(out.path(), imported->project));
        for (const Error& warning :
             format.empty() ? Warnings() : must(exportProject(imported->project, format, out.path())).warnings)
            outcome.warnings += QString::fromStdString(warning.text());
        for (const auto& [name, bytes] : out.contents())
            outcome.files += name == Outputs::recordName ? "" : QString::fromLatin1(bytes.data(), std::ssize(bytes));
        // An import notes the hash of its source, and makes ids at random.
        outcome.files.remove(QRegularExpression("[0-9a-f-]{16,36}"));
    }
    return outcomes;
}

/// The formats in which a change has come to nothing.
QStringList silentIn(const std::map<std::string, Outcome>& before, const std::map<std::string, Outcome>& after,
                     const QString& name)
{
    QStringList formats;
    for (const auto& [format, outcome] : after) {
        if (outcome.files == before.at(format).files && !outcome.warnings.contains(name))
            formats += format.empty() ? "the project" : format.c_str();
    }
    return formats;
}

const char* const tiledMap = R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <properties>
  <property name="p" value="1"/>
  <property name="l" type="list"><item value="1"/></property>
 </properties>
 <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16">
  <tileoffset x="0" y="0"/>
  <image source="a.png" width="64" height="64"/>
  <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation></tile>
  <wangsets><wangset name="w" type="corner" tile="-1">
   <wangcolor name="mud" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="6" wangid="0,1,0,1,0,0,0,0"/>
  </wangset></wangsets>
 </tileset>
 <tileset firstgid="100" name="loose" tilewidth="64" tileheight="64"><tile id="0"><image source="b.png" width="64" height="64"/></tile></tileset>
 <layer id="1" name="ground" width="2" height="2"><data encoding="csv">1,2,0,100</data></layer>
 <objectgroup id="2" name="things">
  <object id="1" x="1" y="1" width="8" height="8"/>
  <object id="2" x="1" y="1"><polygon points="0,0 4,0 4,4"/></object>
  <object id="3" x="1" y="1"><polyline points="0,0 4,0"/></object>
  <object id="4" x="1" y="1" width="8" height="8"><text>words</text></object>
  <object id="5" gid="1" x="1" y="17" width="16" height="16"/>
 </objectgroup>
 <imagelayer id="3" name="sky"><image source="a.png"/></imagelayer>
 <group id="4" name="group"><layer id="5" name="inner" width="2" height="2"><data encoding="csv">1,0,0,0</data></layer></group>
</map>)";

const QString everyLayer =
    "name=n class=c opacity=0.5 visible=0 tintcolor=#102030 offsetx=3 offsety=3 parallaxx=2 parallaxy=2 locked=1 ";

/// An element, and a value for each of its attributes. A path that starts with `+` is of an element to add. Left out
/// are Tiled's own counters, ids and settings, and what only says how data is spelled or repeats its size.
const std::pair<const char*, QString> tiledAttributes[] = {
    {"/map",
     "class=c orientation=isometric renderorder=left-up tilewidth=8 tileheight=8 skewx=2 skewy=2 hexsidelength=3 "
     "staggeraxis=x staggerindex=even parallaxoriginx=4 parallaxoriginy=4 backgroundcolor=#102030"},
    {"//tileset",
     "name=n class=c tilewidth=8 tileheight=8 spacing=1 margin=1 objectalignment=center tilerendersize=grid "
     "fillmode=preserve-aspect-fit"},
    {"//tileoffset", "x=1 y=1"},
    {"+//tileset/grid", "orientation=isometric width=8 height=8"},
    {"+//tileset/transformations", "hflip=1 vflip=1 rotate=1 preferuntransformed=1"},
    {"//tileset/image", "source=b.png trans=ff00ff"},
    {"//tileset/tile", "id=3 type=c class=c probability=0.5"},
    {"//tileset[2]/tile", "x=1 y=1 width=8 height=8"},
    {"//frame", "tileid=3 duration=50"},
    {"//wangset", "name=n class=c tile=5"},
    {"//wangcolor", "name=n class=c color=#00ff00 tile=5 probability=0.5"},
    {"//wangtile", "tileid=7 wangid=0,0,0,1,0,1,0,1"},
    {"//layer", everyLayer + "mode=add x=1 y=1"},
    {"//objectgroup", everyLayer + "color=#102030 draworder=index x=1 y=1"},
    {"//imagelayer", everyLayer + "repeatx=1 repeaty=1 x=1 y=1"},
    {"//imagelayer/image", "source=b.png trans=ff00ff"},
    {"//group", everyLayer},
    {"//object",
     "name=n type=c class=c x=2 y=2 width=4 height=4 rotation=30 opacity=0.5 gid=2 visible=0 template=a.tx"},
    {"+//object/ellipse", ""},
    {"+//object/capsule", ""},
    {"+//object/point", ""},
    {"//polygon", "points=0,0_5,0_5,5"},
    {"//polyline", "points=0,0_5,0"},
    {"//text", "fontfamily=serif pixelsize=9 wrap=1 color=#102030 bold=1 italic=1 underline=1 strikeout=1 kerning=0 "
               "halign=right valign=bottom"},
    {"//property", "name=n type=int propertytype=Mood value=2"},
    {"//item", "type=int propertytype=Mood value=2"},
};

RW_TEST(everyAttributeOfATiledMapIsKeptOrNamed)
{
    const Scratch scratch;
    scratch.writeSheet("a.png", 4, 4);
    scratch.write("b.png", must(readFile(scratch.writeSheet("c.png", 4, 4))));
    scratch.write("a.tx", R"(<template><object type="fromTemplate"/></template>)");
    const auto outcomesWith = [&](const QString& path, const QString& name, const QString& value) {
        pugi::xml_document map;
        map.load_string(tiledMap);
        pugi::xml_node element =
            map.select_node(qPrintable(path.startsWith('+') ? path.mid(1).section('/', 0, -2) : path)).node();
        if (path.startsWith('+'))
            element = element.append_child(qPrintable(path.section('/', -1)));
        element.remove_attribute(qPrintable(name));
        if (!name.isEmpty())
            element.append_attribute(qPrintable(name)) = qPrintable(value);
        std::ostringstream text;
        map.save(text);
        return outcomesOf(scratch.write("m.tmx", text.str()), {"", "tmx", "tmj", "json", "lua"});
    };
    const auto plain = outcomesWith("/map", "", "");
    QCOMPARE(silentIn(plain, outcomesWith("/map", "tiledversion", "9"), "tiledversion").size(), 5);
    QStringList dropped;
    for (const auto& [element, attributes] : tiledAttributes) {
        const QString path = element;
        for (const QString& each : attributes.trimmed().split(' ')) {
            const QString name = each.section('=', 0, 0);
            const auto after = outcomesWith(path, name, each.section('=', 1).replace('_', ' '));
            // What the export has no place for may be named by its element.
            QStringList formats =
                silentIn(plain, after, name.isEmpty() || path.startsWith('+') ? path.section('/', -1) : name);
            if (path.startsWith("//wang"))
                formats.removeIf(
                    [&](const QString& format) { return !silentIn(plain, after, "wangsets").contains(format); });
            if (!formats.empty())
                dropped += path + '@' + name + " in " + formats.join(", ");
        }
    }
    QVERIFY2(dropped.empty(), qPrintable(dropped.join("; ")));
}

const char* const ldtkProject = R"({"jsonVersion": "1.5.3", "defaultGridSize": 16, "levels": [], "defs": {
 "tilesets": [{"uid": 1, "identifier": "A", "relPath": "a.png", "pxWid": 64, "pxHei": 64, "tileGridSize": 16,
               "customData": [{"tileId": 0, "data": "x"}], "enumTags": [{"enumValueId": "Calm", "tileIds": [1]}]},
              {"uid": 11, "identifier": "B", "relPath": "b.png", "pxWid": 64, "pxHei": 64, "tileGridSize": 16}],
 "enums": [{"uid": 2, "identifier": "Mood", "values": [{"id": "Calm"}]}],
 "entities": [{"uid": 3, "identifier": "Bat", "width": 8, "height": 8, "color": "#804020", "renderMode": "Rectangle",
               "fieldDefs": [{"uid": 12, "identifier": "hp", "__type": "Int"}]}],
 "layers": [{"uid": 4, "identifier": "Life", "__type": "Entities", "gridSize": 16},
            {"uid": 5, "identifier": "Walls", "__type": "IntGrid", "gridSize": 16, "tilesetDefUid": 1, "parallaxFactorX": 0.5,
             "intGridValues": [{"value": 1, "identifier": "wall", "color": "#555555"}],
             "autoRuleGroups": [{"uid": 6, "name": "G", "active": true, "rules": [
               {"uid": 7, "active": true, "size": 1, "pattern": [1], "tileRectsIds": [[0, 1, 4, 5]], "tileMode": "Stamp", "chance": 1, "breakOnMatch": true}]}]},
            {"uid": 8, "identifier": "Art", "__type": "Tiles", "gridSize": 16, "tilesetDefUid": 1}]},
 "worlds": [{"identifier": "W", "iid": "w", "worldLayout": "Free", "levels": [
  {"uid": 9, "iid": "l", "identifier": "L", "worldX": 0, "worldY": 0, "pxWid": 32, "pxHei": 32, "bgRelPath": "a.png", "bgPos": "Repeat",
   "layerInstances": [
    {"__identifier": "Life", "__type": "Entities", "__gridSize": 16, "layerDefUid": 4, "entityInstances": [
      {"__identifier": "Bat", "iid": "e", "defUid": 3, "px": [8, 8], "width": 8, "height": 8,
       "fieldInstances": [{"__identifier": "hp", "__type": "Int", "__value": 1, "defUid": 12}]}]},
    {"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 16, "__cWid": 2, "__cHei": 2, "layerDefUid": 5, "__tilesetDefUid": 1,
     "intGridCsv": [1, 0, 0, 0], "autoLayerTiles": [{"px": [0, 0], "src": [0, 0], "f": 0}]},
    {"__identifier": "Art", "__type": "Tiles", "__gridSize": 8, "__cWid": 4, "__cHei": 4, "layerDefUid": 8, "__tilesetDefUid": 1,
     "gridTiles": [{"px": [0, 0], "src": [0, 0], "f": 0}]}]},
  {"uid": 10, "iid": "m", "identifier": "M", "worldX": 64, "worldY": 0, "pxWid": 32, "pxHei": 32, "layerInstances": []}]},
 {"identifier": "X", "iid": "x", "worldLayout": "Free", "levels": [{"uid": 13, "identifier": "O", "pxWid": 32, "pxHei": 32, "layerInstances": []}]}]})";

const QString rect = R"({"tilesetUid":1,"x":16,"y":0,"w":16,"h":16})";

/// Where an object of each type is, and a value for each of its keys; `true` where none is given. Left out are uids and
/// the keys that LDtk works out from others, unless those are what is read.
const std::pair<const char*, QString> ldtkKeys[] = {
    {"",
     R"(backupLimit=3 backupOnSave backupRelPath="b" bgColor="#102030" customCommands=[{"command":"x"}] defaultEntityWidth=3 )"
     R"(defaultEntityHeight=3 defaultLevelWidth=3 defaultLevelHeight=3 defaultPivotX=1 defaultPivotY=1 exportLevelBg exportPng )"
     R"(exportTiled flags=["UseMultilinesType"] identifierStyle="Free" iid="i" imageExportMode="OneImagePerLayer" )"
     R"(levelNamePattern="n" minifyJson pngFilePattern="n" simplifiedExport toc=[{"identifier":"Bat"}] tutorialDesc="t" )"
     R"(worldGridWidth=3 worldGridHeight=3 )"},
    {"/worlds/0",
     R"(identifier="N" iid="i" worldLayout="LinearVertical" worldGridWidth=3 worldGridHeight=3 defaultLevelWidth=3 defaultLevelHeight=3)"},
    {"/defs",
     R"(levelFields=[{"identifier":"f","__type":"Int"}] externalEnums=[{"identifier":"E","externalRelPath":"e.txt","values":[{"id":"A"}]}])"},
    {"/defs/tilesets/0",
     R"(identifier="N" relPath="b.png" tileGridSize=8 padding=1 spacing=1 tags=["t"] tagsSourceEnumUid=2 )"
     R"(embedAtlas="LdtkIcons" savedSelections=[{"ids":[1]}])"},
    {"/defs/tilesets/0/customData/0", R"(tileId=2 data="y")"},
    {"/defs/tilesets/0/enumTags/0", R"(enumValueId="Cross" tileIds=[2])"},
    {"/defs/enums/0", R"(identifier="N" tags=["t"] iconTilesetUid=1 externalRelPath="e.txt")"},
    {"/defs/enums/0/values/0", R"(id="N" color=255 tileId=1 tileRect=)" + rect},
    {"/defs/entities/0",
     R"(identifier="N" color="#102030" width=3 height=3 pivotX=1 pivotY=1 renderMode="Ellipse" tags=["t"] doc="d" showName hollow )"
     R"(minWidth=3 minHeight=3 maxWidth=3 maxHeight=3 maxCount=3 limitScope="PerWorld" limitBehavior="PreventAdding" )"
     R"(allowOutOfBounds keepAspectRatio resizableX resizableY tileRenderMode="Cover" tileOpacity=0.5 lineOpacity=0.5 fillOpacity=0.5 )"
     R"(nineSliceBorders=[1,1,1,1] exportToToc uiTileRect=)"
         + rect + " tileRect=" + rect},
    {"/defs/entities/0/fieldDefs/0",
     R"(identifier="n" __type="Float" defaultOverride={"id":"V_Int","params":[3]} canBeNull min=0 max=3 regex="r" doc="d" )"
     R"(acceptFileTypes=[".a"] arrayMinLength=1 arrayMaxLength=3 allowedRefs="OnlySame" allowedRefsEntityUid=3 allowedRefTags=["t"] )"
     R"(allowOutOfLevelRef autoChainRef symmetricalRef searchable exportToToc useForSmartColor textLanguageMode="LangLua" )"
     R"(editorAlwaysShow editorCutLongValues editorShowInWorld editorDisplayColor="#102030" editorDisplayMode="ValueOnly" )"
     R"(editorDisplayPos="Above" editorDisplayScale=2 editorLinkStyle="ZigZag" editorTextPrefix="p" editorTextSuffix="s")"},
    {"/defs/layers/1",
     R"(parallaxFactorX=0.2 parallaxFactorY=0.2 parallaxScaling  autoTilesKilledByOtherLayerUid=8 doc="d" )"
     R"(uiColor="#102030" uiFilterTags=["t"] hideInList hideFieldsWhenInactive canSelectWhenInactive inactiveOpacity=0.5 )"
     R"(renderInWorldView useAsyncRender guideGridWid=3 guideGridHei=3 requiredTags=["t"] excludedTags=["t"] )"
     R"(intGridValuesGroups=[{"uid":1,"identifier":"g","color":"#102030"}])"},
    {"/defs/layers/2", "tilePivotX=1 tilePivotY=1"},
    {"/defs/layers/1/intGridValues/0", R"(identifier="n" color="#102030" tile=)" + rect},
    {"/defs/layers/1/autoRuleGroups/0",
     R"(name="n" active=false isOptional collapsed usesWizard color="#102030" icon=)" + rect},
    {"/defs/layers/1/autoRuleGroups/0/rules/0",
     R"(active=false pattern=[-1] tileRectsIds=[[2]] chance=0.5 breakOnMatch=false flipX flipY pivotX=1 pivotY=1 alpha=0.5 )"
     R"(xModulo=2 yModulo=2 xOffset=1 yOffset=1 checker="Vertical" outOfBoundsValue=1 perlinActive perlinScale=2 perlinOctaves=2 )"
     R"(perlinSeed=2 tileXOffset=1 tileYOffset=1 tileRandomXMin=1 tileRandomXMax=1 tileRandomYMin=1 tileRandomYMax=1)"},
    {"/worlds/0/levels/0",
     R"(identifier="N" worldX=-8 worldY=8 worldDepth=1 pxWid=48 pxHei=48 __bgColor="#102030" bgRelPath="b.png" bgPivotX=1 bgPivotY=1 )"
     R"(useAutoIdentifier __neighbours=[{"levelIid":"m","dir":"e"}] fieldInstances=[{"__identifier":"f","__type":"Int","__value":1}])"},
    {"/worlds/0/levels/0/layerInstances/1", "intGridCsv=[0,1,0,0] seed=3 autoLayerTiles=[]"},
    {"/worlds/0/levels/0/layerInstances/2",
     R"(__identifier="N" __opacity=0.5 __pxTotalOffsetX=3 __pxTotalOffsetY=3 __tilesetDefUid=11 visible=false)"},
    {"/worlds/0/levels/0/layerInstances/2/gridTiles/0", "px=[16,0] src=[16,0] f=1 a=0.5"},
    {"/worlds/0/levels/0/layerInstances/0/entityInstances/0",
     R"(__identifier="N" px=[1,1] __pivot=[1,1] width=3 height=3 __tile=)" + rect},
    {"/worlds/0/levels/0/layerInstances/0/entityInstances/0/fieldInstances/0",
     R"(__identifier="n" __type="Float" __value=2)"},
};

RW_TEST(everyKeyOfAnLdtkProjectIsKeptOrNamed)
{
    const Scratch scratch;
    scratch.writeSheet("a.png", 4, 4);
    scratch.writeSheet("b.png", 4, 5);
    const auto outcomeWith = [&](const std::string& pointer, const QString& value) {
        nlohmann::json project = nlohmann::json::parse(ldtkProject);
        project[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value.toStdString());
        return outcomesOf(scratch.write("g.ldtk", project.dump()), {""});
    };
    const auto plain = outcomeWith("/nextUid", "50");
    QCOMPARE(silentIn(plain, outcomeWith("/nextUid", "60"), "nextUid").size(), 1);
    QStringList dropped;
    for (const auto& [place, keys] : ldtkKeys) {
        for (const QString& each : keys.split(' ')) {
            const QString key = each.section('=', 0, 0);
            const auto after =
                outcomeWith(place + ('/' + key.toStdString()), each.contains('=') ? each.section('=', 1) : "true");
            if (!silentIn(plain, after, key).empty() && after.at("").warnings == plain.at("").warnings)
                dropped += place + ('/' + key);
        }
    }
    QVERIFY2(dropped.empty(), qPrintable(dropped.join("; ")));
}

} // namespace
} // namespace rw::test
