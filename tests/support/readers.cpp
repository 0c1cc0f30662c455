#include "tests/support/readers.h"

#include "core/database/archives.h"
#include "core/issues/issue_files.h"
#include "core/json/json_scanner.h"
#include "core/merge/merging.h"
#include "core/mesh/gltf_reading.h"
#include "core/pixels/palettes.h"
#include "core/registry/bejson.h"
#include "core/registry/csv.h"
#include "core/render/aseprite.h"
#include "core/store/project_files.h"
#include "core/store/project_kinds.h"
#include "core/store/report_file.h"
#include "tests/support/aseprite_files.h"
#include "tests/support/games.h"
#include "tests/support/models.h"
#include "tests/support/sample_project.h"
#include "tests/support/sample_tables.h"
#include "tests/support/scratch.h"

namespace rw::test {
namespace {

std::vector<std::string> fixturesNamed(std::string_view ending)
{
    std::vector<std::string> texts;
    for (const Path& file : must(listFiles(fixtures()))) {
        if (file.string().ends_with(ending))
            texts.push_back(must(readFile(fixtures() / file)));
    }
    return texts;
}

template <class Read, class Write>
std::function<bool(const std::string&)> roundTrip(Read read, Write write)
{
    return [read, write](const std::string& bytes) {
        const auto value = read(bytes);
        if (value && write(must(read(write(*value)))) != write(*value))
            qFatal("what was written reads back as something else");
        return value.has_value();
    };
}

/// Importers go by content, so they share a file's name. What the fixtures refer to lies beside it.
bool imports(const std::string& bytes)
{
    static const Scratch scratch;
    static const Path folder = scratch.addMarsh().parent_path();
    static const Project blank = blankProject("test");
    return importOne(scratch.write(folder / "input", bytes), blank).has_value();
}

/// The sprite that a file makes must be one that can be saved and read again.
Result<> readSpriteSheetOf(const Aseprite& file)
{
    const SpriteSheet sprite = following({.id = {1}, .name = "name", .file = "assets/a.ase"}, file);
    forEachKind([&](const auto& kind) {
        if (kind.word == "sprite")
            must(kind.read(fileText(sprite), "name"));
    });
    return {};
}

} // namespace

std::vector<Reader> readers()
{
    const auto toFile = [](const auto& thing) { return fileText(thing); };
    const std::string hall = fixturesNamed("hall.room.json").at(0);
    std::vector<Reader> all{
        {"json", roundTrip(parseJson, [](const Json& json) { return toText(json); }), fixturesNamed(".json")},
        {"settings", roundTrip(readSettings, toFile), fixturesNamed(".roomwright")},
        {"bejson",
         roundTrip(readBejson, [](const Table& table) { return table.text(); }),
         {armoury().at("data/guard.bejson"), fixturesNamed("object_rules.bejson").at(0)}},
        {"csv",
         [](const std::string& bytes) {
             Warnings warnings;
             return delimitedText(bytes, {}, warnings)
                 .and_then([&](const std::string& text) { return tableFromCsv(text, "Item", warnings); })
                 .has_value();
         },
         {"id;name;rate\r\n1;\"an \"\"axe\"\"\";0,5\r\n2;bow;\r\n"}},
        {"lua",
         [](const std::string& bytes) {
             Warnings warnings;
             return readLuaIssue(bytes, warnings).has_value();
         },
         {"-- a bug\ni.name = 'bat\\65' .. \"s\"\ni.sev = 2\ni.date = '2020/05/14'\ni.desc = [[long]]\ni.log = {'one', "
          "\"two\"}\n"}},
        {"merge",
         [hall](const std::string& bytes) {
             IdSource ids(1);
             return mergeFile(hall, bytes,
                              QByteArray::fromStdString(hall).replace("\"seed\": 7", "\"seed\": 8").toStdString(), ids)
                 .has_value();
         },
         {hall}},
        {"aseprite",
         [](const std::string& bytes) {
             return readAseprite(bytes)
                 .and_then([](const Aseprite& file) {
                     return readSpriteSheetOf(file).and_then([&file] { return drawAseprite(file); });
                 })
                 .has_value();
         },
         {ase::walker(), ase::file({4, 2},
                                   {{{ase::palette({0, 0xffff0000}, false), ase::palette({0, 0xff00ff00}, true),
                                      ase::tileset({2, 2}, 2, std::string("\0\0\0\0\1\0\0\1", 8)),
                                      ase::layer({.kind = 1, .blendMode = 12}), ase::layer({.kind = 2, .nesting = 1}),
                                      ase::layer({.blendMode = 7}), ase::tilemapCel({1}, {2, 1}, {1, 0xA0000001}),
                                      ase::cel({2}, {1, 1}, "\1", false)}}},
                                   8, 3)}},
        {"model",
         [](const std::string& bytes) {
             return readModel(withAsset({}, "assets/a.glb", bytes).assets, "assets/a.glb").has_value();
         },
         {panelModel(), must((*loadSample("crawler").assets.find("assets/barrel.glb"))->read())}},
        {"palette",
         [](const std::string& bytes) { return readPalette(bytes).has_value(); },
         {"GIMP Palette\nName: a\n#\n255 0 0 red\n", "ff8800\n#102030\n"}},
        {"report", roundTrip(readReport, toFile), {fileText(reportOf(twoRooms(), randomInput(1, 200)))}},
        {"tiled", imports, fixturesNamed(".tmx")},
        {"world", imports, fixturesNamed("marsh.world")},
        {"ldtk", imports, fixturesNamed(".ldtk")}};
    forEachKind([&](const auto& kind) {
        all.push_back({QString::fromStdString(std::string(kind.word)).remove(' ').toStdString() + "-file",
                       roundTrip([kind](const std::string& bytes) { return kind.read(bytes, "name"); }, toFile),
                       fixturesNamed(kind.suffix())});
    });
    return all;
}

} // namespace rw::test
