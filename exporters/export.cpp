#include "exporters/export.h"

#include "core/check/problems.h"
#include "core/render/images.h"
#include "core/resolve/baking.h"
#include "core/store/project_folder.h"
#include "core/store/project_texts.h"
#include "core/store/save_journal.h"
#include "exporters/export_job.h"

namespace rw {
namespace {

constexpr ExportFormat formats[] = {
    {"json", "JSON for a game to load", exportJson},
    {"tmx", "Tiled maps and worlds in XML", exportTmx},
    {"tmj", "Tiled maps and worlds in JSON", exportTmj},
    {"lua", "Lua tables for LÖVE", exportLua},
    {"mfdb", "MFDB, as 32-bit Adventure reads it", exportMfdb},
    {"csv", "CSV grids and tables", exportCsv},
    {"png", "PNG pictures of rooms, sites and worlds", exportPng},
};

bool shareSurroundings(const Project& a, const Project& b)
{
    return a.settings == b.settings && a.tilesets == b.tilesets && a.sprites == b.sprites
           && a.registries == b.registries && a.assets == b.assets;
}

} // namespace

std::span<const ExportFormat> exportFormats()
{
    return formats;
}

Result<const ExportFormat*> findExportFormat(std::string_view name)
{
    const ExportFormat* found = std::ranges::find(formats, name, &ExportFormat::name);
    if (found == std::end(formats))
        return fail("there is no export format '{}'", name);
    return found;
}

Result<Exported> Exporter::run(const Project& project, const ExportTarget& target, const Path& base)
{
    RW_TRY(const ExportFormat* format, findExportFormat(target.format));
    const Path folder = (base / target.folder).lexically_normal();
    ExportJob job(baked(withImagesMeasured(project),
                        format->name.starts_with("tm") ? BuiltInFields::Left : BuiltInFields::Filled),
                  target.scale);
    job.warnings = errorsAsWarnings(findErrors(project));

    if (!project.damaged.empty()) {
        Error error = project.damaged.entry(0).second;
        error.cause += "; nothing is exported while a file is damaged";
        return Failure(error);
    }
    Memory& memory = m_memories[fmt::format("{} {} {}", target.format, target.scale, folder.string())];
    if (!memory.rooms.empty() && shareSurroundings(memory.project, job.project))
        job.rooms = std::move(memory.rooms);
    memory.rooms.clear();
    memory.project.rooms.diff(job.project.rooms,
                              [&](const std::string& name, const auto*, const auto*) { job.rooms.erase(name); });
    std::erase_if(job.rooms, [&](const auto& room) {
        return std::ranges::any_of(room.second.files,
                                   [&](const auto& file) { return stampOf(folder / file.first) != file.second; });
    });

    RW_CHECK(format->write(job));
    const Path owner = ownerOf(folder);
    const Path withinProject = isProjectFolder(owner) ? realPath(folder).lexically_relative(owner) : "";
    for (const Path& file : job.files.paths()) {
        if (!staysInside(file))
            return fail("'{}' would be written outside the output folder", file.string());
        if (!withinProject.empty() && textOf(job.project, (withinProject / file).lexically_normal().generic_string()))
            return inFile<Exported>((folder / file).string(),
                                    fail("this is one of the project's own files; export into another folder"));
    }
    RW_TRY(FileBatch::Outcome outcome, job.files.commit(folder, FileBatch::Durability::Cached));
    outcome.unchanged += job.filesKept;
    for (auto& [name, room] : job.rooms) {
        for (auto& [file, stamp] : room.files)
            stamp = stampOf(folder / file);
    }
    memory = {job.project, std::move(job.rooms)};
    return Exported{outcome, std::move(job.warnings), job.roomsMade};
}

Result<Exported> exportProject(const Project& project, std::string_view format, const Path& folder)
{
    return Exporter().run(project, {std::string(format), folder.string()});
}

} // namespace rw
