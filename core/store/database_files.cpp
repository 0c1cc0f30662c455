#include "core/store/database_files.h"

#include "core/base/decoding.h"
#include "core/base/text.h"
#include "core/model/names.h"
#include "core/registry/bejson.h"
#include "core/registry/manifest.h"

#include <set>

namespace rw {
namespace {

Result<Table> readTable(const DatabaseFiles& files, const std::string& file)
{
    RW_TRY(std::string bytes, files.read(file));
    return inFile((files.root / file).string(), readBejson(decodeText(std::move(bytes))));
}

} // namespace

DatabaseFiles DatabaseFiles::inFolder(const Path& root, const std::string& manifest)
{
    // A linked game's tables are outside the folder, which may not have been made yet.
    const auto pathOf = [root](const std::string& file) {
        return file.starts_with("../") ? (realPath(root) / file).lexically_normal() : root / file;
    };
    const auto find = [root, pathOf](const std::string& file) -> std::optional<std::string> {
        const Path path = followPath(root / "any", file);
        return isFile(pathOf(file)) ? file
               : isFile(path)       ? std::optional(realPath(path).lexically_relative(realPath(root)).generic_string())
                                    : std::nullopt;
    };
    const auto list = [pathOf](const std::string& folder) {
        std::vector<std::string> files;
        for (const Path& file : listFiles(pathOf(folder)).value_or(std::vector<Path>()))
            files.push_back((folder / file).generic_string());
        return files;
    };
    return {root, manifest, [pathOf](const std::string& file) { return readFile(pathOf(file)); }, find, list};
}

std::optional<std::string> DatabaseFiles::follow(const Table& manifestTable, const std::string& listed) const
{
    const bool inSubfolder = manifestColumns(manifestTable).map(&ManifestColumns::inSubfolder).value_or(false);
    if (Path(listed).is_absolute() || !staysInside(inSubfolder ? "manifest/" + listed : listed))
        return std::nullopt;
    return (Path(manifest).parent_path() / listed).lexically_normal().generic_string();
}

bool DatabaseFiles::holdsTable(const std::string& file) const
{
    if (foldCase(Path(file).filename().string()).find(".bejson") != std::string::npos)
        return true;
    const std::string text = decodeText(read(file).value_or(""));
    return text.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == text.find('{')
           && text.find("\"Format_Version\"") != std::string::npos;
}

std::vector<std::string> DatabaseFiles::unlisted(const Table& manifestTable) const
{
    std::set<std::string> listed{foldCase(manifest)};
    for (const ManifestEntry& entry : manifestEntries(manifestTable).value_or(std::vector<ManifestEntry>()))
        listed.insert(foldCase(follow(manifestTable, entry.file).value_or("")));
    std::vector<std::string> files = list((Path(manifest).parent_path() / "data").generic_string());
    std::erase_if(
        files, [&](const std::string& file) { return !file.ends_with(".bejson") || listed.contains(foldCase(file)); });
    return files;
}

Result<Project> withRegistries(Project project, const DatabaseFiles& files, Damage damage)
{
    const auto note = [&](const std::string& file, const Error& error) -> Result<> {
        project.damaged = project.damaged.with(file, error);
        return damage == Damage::Noted ? Result<>() : Failure(error);
    };
    const Result<Table> manifest = readTable(files, files.manifest);
    const Result<std::vector<ManifestEntry>> listed =
        inFile((files.root / files.manifest).string(), manifest.and_then(manifestEntries));
    if (!listed)
        return note(files.manifest, listed.error()).map([&] { return project; });
    project.manifest = *manifest;
    const std::vector<ManifestEntry>& entries = *listed;
    std::set<std::string> taken;
    for (const ManifestEntry& entry : entries) {
        const std::optional<std::string> path = files.follow(*project.manifest, entry.file);
        const std::optional<std::string> file = path ? files.find(*path) : std::nullopt;
        // Two tables of one file would each save over the other.
        if (!file || !files.holdsTable(*file) || project.registry(entry.name) || !taken.insert(*file).second)
            continue;
        if (Result<Table> table = readTable(files, *file))
            project.registries = project.registries.with(entry.name, Registry{*file, std::move(*table)});
        else
            RW_CHECK(note(*file, table.error()));
    }
    for (const std::string& file : files.unlisted(*project.manifest)) {
        Result<Table> table = readTable(files, file);
        if (!table)
            continue;
        const std::vector<std::string>& types = table->frame->recordTypes;
        const std::string name = types.size() == 1 && !types[0].empty() && !project.registry(types[0])
                                     ? types[0]
                                     : unusedName(Path(file).stem().string(), project.registries);
        project.registries = project.registries.with(name, Registry{file, std::move(*table)});
    }
    return project;
}

} // namespace rw
