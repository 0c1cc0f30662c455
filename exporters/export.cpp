#include "exporters/export.h"

#include "core/check/problems.h"
#include "core/render/image_edits.h"
#include "core/render/images.h"
#include "core/resolve/baking.h"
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

Result<> checkUndamaged(const Project& project)
{
    if (project.damaged.empty())
        return {};
    Error error = project.damaged.entry(0).second;
    error.cause += "; nothing is exported while a file is damaged";
    return Failure(error);
}

Result<Exporter::Memory> Exporter::stage(const Project& project, const ExportTarget& target, const Path& folder,
                                         const Memory& last, Outputs& outputs, Exported& exported)
{
    RW_TRY(const ExportFormat* format, findExportFormat(target.format));
    ExportJob job(baked(project, format->name.starts_with("tm") ? BuiltInFields::Left : BuiltInFields::Filled),
                  target.scale);
    if (!last.rooms.empty() && shareSurroundings(last.project, job.project))
        job.rooms = last.rooms;
    last.project.rooms.diff(job.project.rooms,
                            [&](const std::string& name, const auto*, const auto*) { job.rooms.erase(name); });
    std::erase_if(job.rooms, [&](const auto& room) {
        return std::ranges::any_of(room.second.files,
                                   [&](const auto& file) { return stampOf(folder / file.first) != file.second; });
    });

    RW_CHECK(format->write(job));
    for (const Path& file : job.files.paths()) {
        if (!staysInside(file))
            return fail("'{}' would be written outside the output folder", file.string());
    }
    RW_TRY(exported.files.emplace_back(), outputs.add(job.files, folder, Outputs::Record::InFolder));
    exported.files.back().unchanged += job.filesKept;
    exported.roomsMade += job.roomsMade;
    std::ranges::move(job.warnings, std::back_inserter(exported.warnings));
    return Memory{job.project, std::move(job.rooms), folder};
}

Result<Exported> Exporter::run(const Project& project, const std::vector<ExportTarget>& targets, const Path& base,
                               Clobber clobber)
{
    RW_CHECK(checkUndamaged(project));
    RW_TRY(const Project measured, withoutAsepriteFiles(withImagesMeasured(project)));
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
        m_memories[key] = std::move(memory);
    }
    std::ranges::move(outcome.warnings, std::back_inserter(exported.warnings));
    std::set<std::string> said;
    std::erase_if(exported.warnings, [&](const Error& each) { return !said.insert(each.text()).second; });
    return exported;
}

Result<Exported> exportProject(const Project& project, std::string_view format, const Path& folder)
{
    return Exporter().run(project, {{std::string(format), folder.string()}});
}

} // namespace rw
