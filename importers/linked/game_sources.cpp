#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/database/database.h"
#include "core/json/json_scanner.h"
#include "core/store/project_files.h"
#include "core/store/project_folder.h"
#include "importers/linked/game_state.h"
#include "importers/linked/linked_game.h"
#include "importers/linked/mfdb/mfdb_game.h"

/// Which files are a game's.
namespace rw::linked {
namespace {

namespace fs = std::filesystem;

/// In the order in which they are read. A world finds its maps read already.
constexpr std::string_view sourceSuffixes[] = {".tiled-project", ".tmx", ".tmj", ".json", ".world",
                                               ".ldtk",          ".tx",  ".tj",  ".tsx",  ".tsj"};

std::ptrdiff_t rankOf(const Path& file)
{
    return std::ranges::find(sourceSuffixes, foldCase(file.extension().string())) - std::begin(sourceSuffixes);
}

bool isJsonMap(const Path& file)
{
    const std::string text = readText(file).value_or("");
    return text.find("\"orientation\"") != std::string::npos && text.find("\"layers\"") != std::string::npos
           && text.find("\"tilewidth\"") != std::string::npos;
}

/// TypeScript has files of that suffix too.
bool isCode(const Path& file)
{
    return foldCase(file.extension().string()) == ".tsx"
           && readText(file).value_or("").find("<tileset") == std::string::npos;
}

struct FolderEntries {
    std::set<Path> files;
    std::set<Path> folders;
    bool isOurs = false; ///< It is a project's folder, or an export's.
};

FolderEntries entriesOf(const Path& folder)
{
    FolderEntries entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        entries.isOurs = entries.isOurs || name == projectFileName || name.starts_with(".roomwright-export");
        if (name.starts_with('.') || name == "node_modules")
            continue;
        if (std::error_code ignored; entry->is_directory(ignored) && !entry->is_symlink(ignored))
            entries.folders.insert(entry->path());
        else if (rankOf(entry->path()) < std::ssize(sourceSuffixes))
            entries.files.insert(entry->path());
    }
    return entries;
}

void search(const Path& folder, bool isRoot, std::set<Path>& found, std::set<Path>& searched)
{
    const FolderEntries entries = entriesOf(folder);
    if (entries.isOurs && !isRoot)
        return;
    searched.insert(folder);
    found.insert(entries.files.begin(), entries.files.end());
    for (const Path& inner : entries.folders) {
        // Beside an LDtk project, a folder of its name holds its levels, its backups and its exports.
        if (!entries.files.contains(inner.string() + ".ldtk"))
            search(inner, false, found, searched);
    }
}

/// The nearest folder above that is a repository or has a project file of Tiled's; else the nearest folder.
Path rootOfGame(const Path& path)
{
    Path nearest = isFolder(path) ? path : path.parent_path();
    for (Path folder = nearest; folder != folder.parent_path(); folder = folder.parent_path()) {
        const std::set<Path> files = entriesOf(folder).files;
        if (std::error_code ignored; fs::exists(folder / ".git", ignored)
                                     || std::ranges::any_of(files, [](const Path& file) { return rankOf(file) == 0; }))
            return folder;
    }
    return nearest;
}

bool isLinkedTo(const Path& project, const Path& path)
{
    const Result<Settings> settings = readText(project / projectFileName).and_then(readSettings);
    return settings && std::ranges::any_of(settings->game.files, [&](const std::string& file) {
               const Path linked = realPath(project / settings->game.folder / file);
               return staysInside(path.lexically_relative(isFolder(linked) ? linked : linked.parent_path()))
                      || staysInside(linked.lexically_relative(path));
           });
}

} // namespace

std::vector<Path> sourcesOf(const Path& listed, std::set<Path>& searched)
{
    std::set<Path> found;
    if (isFolder(listed))
        search(listed, true, found, searched);
    else if (rankOf(listed) != 0)
        return {listed};
    const Json project = isFolder(listed) ? Json() : readPlainText(listed).and_then(parseJson).value_or(Json());
    for (const Json& folder : project["folders"].items())
        search((listed.parent_path() / folder.text() / "any").lexically_normal().parent_path(), true, found, searched);
    if (!isFolder(listed)) {
        std::erase_if(found, [](const Path& file) { return rankOf(file) == 0; });
        found.insert(listed);
    }
    // A map in JSON beside one of Tiled's own of that name is an export of it.
    const std::set<Path> all = found;
    std::erase_if(found, [&](const Path& file) {
        const auto hasTwin = [&](const char* suffix) { return all.contains(Path(file).replace_extension(suffix)); };
        return isCode(file)
               || (sourceSuffixes[rankOf(file)] == ".json" && (hasTwin(".tmx") || hasTwin(".tmj") || !isJsonMap(file)));
    });
    std::multimap<std::ptrdiff_t, Path> ranked;
    for (const Path& file : found)
        ranked.emplace(rankOf(file), file);
    std::vector<Path> sources;
    sources.reserve(ranked.size());
    for (auto& [rank, file] : ranked)
        sources.push_back(std::move(file));
    return sources;
}

Id listingOf(const Path& folder)
{
    const FolderEntries entries = entriesOf(folder);
    Hasher hasher;
    for (const std::set<Path>* paths : {&entries.files, &entries.folders}) {
        for (const Path& path : *paths)
            hasher.add(path.native());
    }
    return hasher.result();
}

} // namespace rw::linked

namespace rw {

bool canLink(const Path& path)
{
    if (isDatabase(path))
        return !linked::manifestOfGame(path).empty();
    std::set<Path> searched;
    if (isFolder(path))
        return !linked::sourcesOf(path, searched).empty();
    const std::ptrdiff_t rank = linked::rankOf(path);
    return rank < std::ssize(linked::sourceSuffixes)
           && (linked::sourceSuffixes[rank] != ".json" || linked::isJsonMap(path));
}

Path projectFolderForGame(const Path& path, std::span<const Path> known)
{
    const Path real = realPath(path);
    if (const auto found =
            std::ranges::find_if(known, [&](const Path& each) { return linked::isLinkedTo(each, real); });
        found != known.end())
        return *found;
    // A project has the tables of one database, and may have any number of maps.
    const Path root = isDatabase(real) ? linked::manifestOfGame(real).parent_path() : linked::rootOfGame(real);
    for (Path folder = isFolder(real) ? real : real.parent_path();; folder = folder.parent_path()) {
        std::set<Path> near = linked::entriesOf(folder).folders;
        near.insert(folder);
        if (const auto found =
                std::ranges::find_if(near, [&](const Path& each) { return linked::isLinkedTo(each, real); });
            found != near.end())
            return *found;
        if (folder == root.parent_path() || folder == folder.parent_path())
            break;
    }
    return userStateFolder() / "games" / hashOf(root.string()).text() / root.filename();
}

} // namespace rw
