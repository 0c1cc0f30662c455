#include "exporters/export.h"

#include "app/command.h"
#include "core/base/text.h"
#include "core/store/project_folder.h"

namespace rw::app {
namespace {

Result<> exportTo(const Project& project, const std::string& format, const Path& folder)
{
    RW_TRY(const Exported exported, exportProject(project, format, folder));
    printWarnings(exported.warnings);
    fmt::print("Wrote {} to {}; {} unchanged\n", countOf(exported.files.written, "file"), folder.string(),
               exported.files.unchanged);
    return {};
}

Result<> runExports(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    RW_TRY(const Project project, rw::loadProject(folder));
    if (arguments.has("--format"))
        return exportTo(project, arguments.text("--format"), arguments.text("--out"));

    const std::vector<ExportTarget>& targets = project.settings->exports;
    const std::string settingsFile = (folder / projectFileName).string();
    if (targets.empty())
        printWarnings({{"there are no 'exports' here, so nothing was written; give --format and --out", settingsFile}});
    for (const ExportTarget& target : targets)
        RW_CHECK(inFile(settingsFile, findExportFormat(target.format)));
    for (const ExportTarget& target : targets)
        RW_CHECK(exportTo(project, target.format, (folder / target.folder).lexically_normal()));
    return {};
}

std::string checkFormatAndFolder(const Arguments& arguments)
{
    return arguments.has("--format") == arguments.has("--out") ? "" : "--format and --out go together";
}

} // namespace

Commands exportCommands()
{
    std::vector<std::string> formats;
    for (const ExportFormat& format : exportFormats())
        formats.emplace_back(format.name);
    return {{"export",
             "Write the project for a game or for Tiled; with no format, run its export targets",
             "export --format tmx --out build/maps",
             {{.name = "--format", .help = "What to write", .choices = formats},
              {.name = "--out", .help = "The folder to write into", .valueName = "DIR"}},
             runExports,
             checkFormatAndFolder}};
}

} // namespace rw::app
