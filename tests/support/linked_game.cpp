#include "tests/support/linked_game.h"

#include "core/database/database.h"
#include "core/edit/object_edits.h"
#include "core/json/json_scanner.h"
#include "core/registry/game_tables.h"
#include "core/store/storage.h"
#include "importers/linked/linked_game.h"

namespace rw::test {
namespace {

void addTable(const Scratch& scratch, const std::string& file, const std::string& columns, const std::string& rows)
{
    TableDraft draft{
        .headers = Json().add("Parent_Hierarchy", "wrong"), .recordType = "any", .columns = columnsOf(columns)};
    const Json values = must(parseJson(rows));
    for (const Json& row : values.items())
        draft.rows.emplace_back(row.items().begin(), row.items().end());
    scratch.write("game/" + file, newTable(draft).text());
}

void copyAsGame(const Scratch& scratch, const Path& folder)
{
    for (const Path& file : must(listFiles(folder)))
        scratch.write("game" / file, must(readFile(folder / file)));
}

} // namespace

Path addHarbour(const Scratch& scratch)
{
    copyAsGame(scratch, fixtures() / "harbour");
    scratch.writeSheet("game/art/shore.png", 4, 4);
    scratch.writeSheet("game/art/planks.png", 2, 1);
    const Path quay = "game/maps/quay.tmx";
    scratch.write(quay, QByteArray::fromStdString(must(readFile(scratch / quay))).replace('\n', "\r\n").toStdString());
    return scratch / "game/harbour.tiled-project";
}

Path addBurrow(const Scratch& scratch)
{
    copyAsGame(scratch, fixtures() / "burrow");
    scratch.writeSheet("game/soil.png", 4, 2);
    return scratch / "game/burrow.ldtk";
}

Path addAdventure(const Scratch& scratch)
{
    addTable(
        scratch, "104a.mfdb.bejson", "entity_name file_path load_order:integer",
        R"([["Level", "data/level.bejson", 2], ["Actor", "data/actor.bejson", 2], ["ActorStats", "data/actor_stats.bejson", 0],
                 ["Portal", "data/portal.bejson", 2], ["AssetImp", "assets/enemy_imp.bejson", 1], ["Lore", "data/lore.bejson", 4],
                 ["ObjectRules", "data/object_rules.bejson", 0]])");
    addTable(
        scratch, "data/object_rules.bejson",
        "object_id is_solid:boolean interactable:boolean damage:integer description fallback_color speed_mult:number "
        "knockback_force:number hitbox_width:integer hitbox_height:integer lifespan:number biome",
        R"([["stone_wall", true, false, 0, "", "#808080"], ["torch", false, false, 0, "", "#ffc040"]])");
    addTable(scratch, "data/level.bejson", "level_id width:integer height:integer biome victory_condition music",
             R"([["yard", 3, 1, "green", "none", "birds"], ["den", 12, 1, null, "eliminate_all"]])");
    addTable(scratch, "data/actor.bejson",
             "actor_id level_id_fk type start_x:number start_y:number health:integer atk:integer def:integer name",
             R"([["imp_1", "den", "enemy_imp", 9.5, 0, 77, 0, 3, "Imp"], ["hero", "yard", "player", 0, 0]])");
    addTable(scratch, "data/actor_stats.bejson", "actor_type max_health:integer atk:integer def:integer speed:integer",
             R"([["player", 50, 5, 0, 120], ["enemy_imp", 10, 1, 0, 0]])");
    addTable(
        scratch, "data/portal.bejson",
        "portal_id source_level_id source_x:integer source_y:integer target_level_id target_x:integer target_y:integer",
        R"([["in", "yard", 2, 0, "den", 0, 0]])");
    addTable(scratch, "data/den_tile_chunk_1_0.bejson",
             "tile_id level_id_fk x:integer y:integer terrain_type object_type",
             R"([["t_11_0", "den", 11, 0, "stone_wall", "torch"]])");
    addTable(scratch, "data/lore.bejson", "line", R"([["Once."]])");
    const QByteArray svg =
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><filter id="f"><feColorMatrix type="hueRotate" values="120"/></filter>
        <rect width="8" height="8" fill="red" filter="url(#f)"/></svg>)svg";
    addTable(scratch, "assets/enemy_imp.bejson", "asset_id data_uri",
             fmt::format(R"([["enemy_imp", "data:image/svg+xml;base64,{}"]])", svg.toBase64().toStdString()));
    return scratch / "game";
}

Path addFromCorpus(const Scratch& scratch, const Path& folder)
{
    copyAsGame(scratch, corpus() / folder);
    return scratch / "game";
}

LinkedCopy::LinkedCopy(const std::function<Path(const Scratch&)>& addGame)
{
    const Path file = addGame(scratch);
    original = scratch.contents("game");
    must(linkGame(scratch / "own", std::span(&file, 1)));
    project = saved = reopened();
}

Result<> LinkedCopy::edit(const Result<Project>& edited)
{
    RW_TRY(project, edited ? completeEdit(project, *edited) : edited);
    return {};
}

void LinkedCopy::save()
{
    project = saved = must(savedProject(scratch / "own", saved, project));
}

void LinkedCopy::editAndSave(const Result<Project>& edited)
{
    must(edit(edited));
    save();
}

Project LinkedCopy::reopened() const
{
    return must(openProject(scratch / "own"));
}

QString LinkedCopy::command(const QStringList& arguments)
{
    const Ran ran = roomwright(QStringList{"-C", "own"} + arguments, scratch.path());
    must(ran.status == 0 ? Result<>() : fail("{}", ran.err.toStdString()));
    project = saved = reopened();
    return ran.out + ran.err;
}

void LinkedCopy::replaceInFile(const Path& file, const QString& old, const QString& now) const
{
    must(text(file).contains(old) ? Result<>() : fail("no '{}' in {}", old.toStdString(), file.string()));
    scratch.write("game" / file, text(file).replace(old, now).toStdString());
}

Id LinkedCopy::object(const std::string& room, std::string_view name) const
{
    Id found;
    forEachObject(*project.room(room),
                  [&](const Layer&, const Object& each) { found = !found && each.label() == name ? each.id : found; });
    return must(found ? Result<Id>(found) : fail("no object '{}'", name));
}

QString LinkedCopy::text(const Path& file) const
{
    return QString::fromStdString(must(readFile(scratch / "game" / file)));
}

QStringList LinkedCopy::changedFiles() const
{
    const std::map<Path, std::string> now = scratch.contents("game");
    std::vector<std::pair<Path, std::string>> differing;
    std::ranges::set_symmetric_difference(original, now, std::back_inserter(differing));
    QStringList files;
    for (const auto& [file, bytes] : differing)
        files.append(qPath(file));
    files.removeDuplicates();
    return files;
}

QStringList LinkedCopy::newLines(const Path& file) const
{
    QStringList old = QString::fromStdString(original.contains(file) ? original.at(file) : "").split('\n');
    QStringList lines;
    for (const QString& line : text(file).split('\n')) {
        if (!old.removeOne(line))
            lines.append(line.trimmed());
    }
    return lines;
}

} // namespace rw::test
