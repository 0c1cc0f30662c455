#include "core/base/text.h"
#include "importers/formats.h"
#include "importers/linked/game_state.h"
#include "importers/linked/linked_game.h"

#include <QRegularExpression>

/// Finds and reads the rule maps of Tiled's automapping.
namespace rw {
namespace {

/// `open` has the lists that are being read.
Result<> listRuleMaps(const Path& file, const std::string& mapName, bool applies, std::vector<Path>& open,
                      std::vector<Path>& maps)
{
    if (foldCase(file.extension().string()) != ".txt") {
        if (applies)
            maps.push_back(file);
        return {};
    }
    if (std::ranges::count(open, realPath(file)) > 0)
        return inFile<void>(file.string(), fail("this list of rules includes itself"));
    RW_TRY(const std::string text, readPlainText(file));
    open.push_back(realPath(file));
    int number = 0;
    for (const std::string_view whole : split(text, '\n')) {
        const std::string line(trimmed(whole));
        ++number;
        if (line.empty() || line.starts_with('#') || line.starts_with("//"))
            continue;
        if (line.starts_with('[') && line.ends_with(']')) {
            const QString pattern = QRegularExpression::wildcardToRegularExpression(
                QString::fromStdString(line.substr(1, line.size() - 2)));
            applies = QRegularExpression(pattern).match(QString::fromStdString(mapName)).hasMatch();
            continue;
        }
        const Path listed = followPath(file, line);
        if (!isFile(listed))
            return Failure(Error{fmt::format("there is no file '{}'", line), file.string(), number, 1});
        RW_CHECK(listRuleMaps(listed, mapName, applies, open, maps));
    }
    open.pop_back();
    return {};
}

} // namespace

Result<RuleMaps> readRuleMaps(const Path& folder, const Project& project, const std::string& room, const Path& rules)
{
    const Room* target = project.room(room);
    const linked::GameState* state = target && isLinked(*target) ? linked::stateOf(project) : nullptr;
    std::vector<Path> open;
    std::vector<Path> files;
    RW_CHECK(listRuleMaps(realPath(rules), state ? sourceOf(project, *target).filename().string() : room + ".tmx", true,
                          open, files));

    // They are read as the room's own map was, so that they come to the same tilesets.
    Project art = project;
    art.rooms = {};
    GameReading reading{.folder = state ? state->folder : Path(),
                        .format = std::string(linked::formatWords.of(linked::Format::Tiled))};
    ImportJob job(art, {.projectFolder = folder});
    job.game = state ? &reading : nullptr;
    RuleMaps read{project};
    for (const Path& file : files) {
        RW_CHECK(inFile(file.string(), importFile(job, file)));
        const Room* map = job.importedFrom(&Project::rooms, file);
        if (!map && job.result.rooms.empty())
            return inFile<RuleMaps>(file.string(), fail("this is not a map"));
        Warnings warnings;
        RW_TRY(read.maps.emplace_back(),
               inFile(file.string(),
                      automap::readRuleMap(job.project(), map ? *map : *job.project().room(job.result.rooms.back()),
                                           warnings)));
        for (Error& warning : warnings)
            read.warnings.push_back({std::move(warning.cause), file.string()});
    }
    read.project.tilesets = job.project().tilesets;
    read.project.assets = job.project().assets;
    return read;
}

Result<Project> automapRoom(const Project& project, const std::string& room, const RuleMaps& rules, IdSource& ids,
                            const std::optional<automap::Painted>& painted)
{
    RW_TRY(Project mapped, automap::applyRuleMaps(project, room, rules.maps, ids, painted));
    for (const std::string& name : mapped.room(room)->usedTilesets()) {
        const Tileset* brought = mapped.tileset(name) ? nullptr : rules.project.tileset(name);
        for (const std::string& file : brought ? brought->files() : std::vector<std::string>()) {
            if (const Shared<Asset>* image = rules.project.assets.find(file); image && !mapped.assets.contains(file))
                mapped.assets = mapped.assets.with(file, *image);
        }
        mapped = brought ? mapped.with(*brought) : mapped;
    }
    return mapped;
}

Path usualRulesFile(const Project& project, const Room& room)
{
    const linked::GameState* state =
        linked::formatOf(room) == linked::Format::Tiled ? linked::stateOf(project) : nullptr;
    if (!state)
        return {};
    if (Path beside = sourceOf(project, room).parent_path() / "rules.txt"; isFile(beside))
        return beside;
    for (const auto& [key, file] : state->files) {
        if (const std::string& named = file->summary["automappingRulesFile"].text(); !named.empty())
            return followPath(state->pathOf(key), named);
    }
    return {};
}

} // namespace rw
