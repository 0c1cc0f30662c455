#include "exporters/export.h"

#include "core/base/hash.h"
#include "core/check/problems.h"
#include "core/render/image_edits.h"
#include "core/render/images.h"
#include "core/resolve/baking.h"
#include "exporters/export_cache.h"
#include "exporters/export_job.h"

namespace rw {
namespace {

constexpr ExportOption pictureOptions[] = {{"scale", "Scale", "Of pictures; 1 by default", &ExportTarget::scale}};

bool shareSurroundings(const Project& a, const Project& b)
{
    return a.settings == b.settings && a.tilesets == b.tilesets && a.sprites == b.sprites
           && a.registries == b.registries && a.assets == b.assets;
}

} // namespace

ExportFormats exportFormats()
{
    using enum ExportFormat::Baking;
    return {{"json", "JSON for a game to load", exportJson},
            {"web", "A game that plays in a browser", exportWeb, None},
            {"godot", "Scenes for Godot 4.3 and later", exportGodot},
            {"phaser", "Maps and an asset pack for Phaser", exportPhaser},
            {"lua", "Lua tables and a loader for LÖVE", exportLua},
            {"tmx", "Tiled maps and worlds in XML", exportTmx, WithoutBuiltInFields},
            {"tmj", "Tiled maps and worlds in JSON", exportTmj, WithoutBuiltInFields},
            {"mfdb", "MFDB, as 32-bit Adventure reads it", exportMfdb},
            {"csv", "CSV grids and tables", exportCsv},
            {"png", "PNG pictures of rooms, sites and worlds", exportPng, Whole, pictureOptions, true},
            {"gltf", "Rooms, sites and worlds in 3D, as glTF", exportGltf}};
}

Result<ExportFormat> findExportFormat(const ExportFormats& formats, std::string_view name)
{
    const auto found = std::ranges::find(formats, name, &ExportFormat::name);
    return found == formats.end() ? fail("there is no export format '{}'", name) : Result<ExportFormat>(*found);
}

Result<Project> readyForExport(const Project& project)
{
    RW_CHECK(checkUndamaged(project));
    return withoutAsepriteFiles(withImagesMeasured(project));
}

Result<> checkUndamaged(const Project& project)
{
    if (project.damaged.empty())
        return {};
    Error error = project.damaged.entry(0).second;
    error.cause += "; nothing is exported while a file is damaged";
    return Failure(error);
}

Result<Exporter::Memory> Exporter::stage(const Project& project, const ExportTarget& target, const Path& folder,
                                         const Memory& last, Outputs& outputs, Exported& exported) const
{
    using enum ExportFormat::Baking;
    RW_TRY(const ExportFormat format, findExportFormat(m_formats, target.format));
    ExportJob job(format.baking == None
                      ? project
                      : baked(project, format.baking == Whole ? BuiltInFields::Filled : BuiltInFields::Left),
                  target.scale, folder);
    if (!last.rooms.empty() && shareSurroundings(last.project, job.project))
        job.rooms = last.rooms;
    last.project.rooms.diff(job.project.rooms,
                            [&](const std::string& name, const auto*, const auto*) { job.rooms.erase(name); });
    std::shared_ptr<const ExportCache> cache;
    // The formats that are not baked do not go room by room.
    if (last.folder.empty() && !m_cacheFolder.empty() && format.baking != None) {
        const Id key = hashOf(fmt::format("{} {} {}", target.format, target.scale, realPath(folder).string()));
        cache = std::make_shared<const ExportCache>(m_cacheFolder / key.text(), job.project);
        job.rooms = cache->read();
    }
    std::erase_if(job.rooms, [&](const auto& room) {
        return std::ranges::any_of(room.second.files,
                                   [&](const auto& file) { return stampOf(folder / file.first) != file.second; });
    });

    RW_CHECK(format.write(job));
    for (const Path& file : job.files.paths()) {
        if (!staysInside(file))
            return fail("'{}' would be written outside the output folder", file.string());
    }
    RW_TRY(exported.files.emplace_back(), outputs.add(job.files, folder, Outputs::Record::InFolder));
    exported.files.back().unchanged += job.filesKept;
    exported.roomsMade += job.roomsMade;
    // An image that cannot be drawn is found only by drawing it, and must be told of each time.
    if (std::ranges::any_of(job.warnings, [](const Error& each) { return each.file.starts_with("assets/"); }))
        job.rooms.clear();
    std::ranges::move(job.warnings, std::back_inserter(exported.warnings));
    return Memory{job.project, std::move(job.rooms), folder, cache};
}

Result<Exported> Exporter::run(const Project& project, const std::vector<ExportTarget>& targets, const Path& base,
                               Clobber clobber)
{
    RW_TRY(const Project measured, readyForExport(project));
    Exported exported{{.warnings = errorsAsWarnings(findErrors(project, checkImage))}};
    Outputs outputs;
    std::map<std::string, Memory> memories;
    for (const ExportTarget& target : targets) {
        const Path folder = (base / target.folder).lexically_normal();
        const std::string key = fmt::format("{} {} {}", target.format, target.scale, folder.string());
        RW_TRY(memories[key], stage(measured, target, folder, m_memories[key], outputs, exported));
    }
    RW_TRY(Outputs::Outcome outcome, outputs.commit(clobber));
    if (!outcome.inTheWay.empty())
        return Exported{std::move(outcome)};

    for (auto& [key, memory] : memories) {

        for (auto& [name, room] : memory.rooms) {
            for (auto& [file, stamp] : room.files)
                stamp = stampOf(memory.folder / file);
        }
        if (memory.cache)
            memory.cache->write(memory.rooms);
        m_memories[key] = std::move(memory);
    }
    std::ranges::move(outcome.warnings, std::back_inserter(exported.warnings));
    std::set<std::string> said;
    std::erase_if(exported.warnings, [&](const Error& each) { return !said.insert(each.text()).second; });
    return exported;
}

Result<Exported> exportProject(const Project& project, std::string_view format, const Path& folder,
                               ExportFormats formats)
{
    return Exporter(std::move(formats)).run(project, {{std::string(format), folder.string()}});
}

} // namespace rw
