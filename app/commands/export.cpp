#include "exporters/export.h"

#include "app/command.h"
#include "app/fonts.h"
#include "core/base/text.h"
#include "core/store/folder_watch.h"
#include "core/store/project_folder.h"
#include "editor/scripting/tools.h"
#include "importers/export_formats.h"
#include "importers/linked/linked_game.h"

#include <utility>

namespace rw::app {
namespace {

constexpr int quietMilliseconds = 50;
/// A network drive tells of no changes.
constexpr int lookAnywayMilliseconds = 2000;

std::string flagOf(const ExportOption& option)
{
    return "--" + std::string(option.key);
}

ExportTarget targetOf(const Arguments& arguments)
{
    ExportTarget target{arguments.text("--format"), arguments.text("--out")};
    const ExportFormat format = findExportFormat(allExportFormats(), target.format).value_or(ExportFormat());
    for (const ExportOption& option : format.options)
        target.*option.value = arguments.number(flagOf(option), target.*option.value);
    return target;
}

/// Exports a project, once or each time that it changes.
struct Exporting {
    const Arguments& arguments;
    Path folder;
    Exporter exporter{ExportFormats()};
    std::unique_ptr<Fonts> fonts;
    std::set<std::string> printed;

    Result<> exportAll(const Project& project)
    {
        const bool given = arguments.has("--format");
        const std::vector<ExportTarget> targets = given ? std::vector{targetOf(arguments)} : project.settings->exports;
        const std::string settingsFile = (folder / projectFileName).string();
        if (targets.empty())
            printWarnings(
                {{"there are no 'exports' here, so nothing was written; give --format and --out", settingsFile}});
        const ExportFormats formats =
            tools::exportFormatsOf(project, {.print = [](const std::string& line) { report(line + '\n'); }});
        exporter.setFormats(formats);
        for (const ExportTarget& target : targets) {
            RW_TRY(const ExportFormat format, inFile(given ? editorScripts.fileOf(target.format) : settingsFile,
                                                     findExportFormat(formats, target.format)));
            if (format.drawsText && !fonts)
                fonts = std::make_unique<Fonts>(arguments.program);
        }
        const Path base = given ? Path() : folder;
        RW_TRY(Exported exported, exporter.run(project, targets, base, clobberOf(arguments)));
        std::erase_if(exported.warnings, [&](const Error& warning) { return !printed.insert(warning.text()).second; });
        printWarnings(exported.warnings);
        for (std::size_t index = 0; index < targets.size(); ++index)
            report(fmt::format("Wrote {} to {}; {} unchanged\n", countOf(exported.files[index].written, "file"),
                               (base / targets[index].folder).lexically_normal().string(),
                               exported.files[index].unchanged));
        return {};
    }

    /// Until it is interrupted. A project that cannot be read or exported just now may be mended by the next save.
    [[noreturn]] void watch(Project project, FolderStamps stamps)
    {
        FolderWatch news;
        for (FolderStamps seen = stamps;; news.takeNews(lookAnywayMilliseconds)) {
            while (news.takeNews(quietMilliseconds)) {
            }
            news.watch(folder, project);
            if (FolderStamps now = stampsOf(folder, project); std::exchange(seen, now) == now)
                continue;
            const Result<Project> next = reloadProject(folder, project, stamps, readGame);
            project = next.value_or(project);
            if (const Result<> done = next.and_then([&](const Project& each) { return exportAll(each); }); !done)
                printWarnings({done.error()});
        }
    }
};

Result<> runExports(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    Exporting run{arguments, folder};
    run.exporter.setCacheFolder(userCacheFolder() / "exports");
    FolderStamps stamps;
    RW_TRY(const Project project,
           arguments.has("--watch") ? reloadProject(folder, {}, stamps, readGame) : openProject(folder));
    RW_CHECK(run.exportAll(project));
    if (arguments.has("--watch"))
        run.watch(project, std::move(stamps));
    return {};
}

std::string checkFormatAndFolder(const Arguments& arguments)
{
    if (arguments.has("--format") != arguments.has("--out"))
        return "--format and --out go together";
    const ExportFormat chosen =
        findExportFormat(allExportFormats(), arguments.text("--format")).value_or(ExportFormat());
    const std::string script = editorScripts.fileOf(arguments.text("--format"));
    if (arguments.has("--format") && chosen.name.empty() && !isFile(projectFolder(arguments).value_or(Path()) / script))
        return fmt::format("--format: '{}' is not one of the built-in formats, and the project has no {}",
                           arguments.text("--format"), script);
    for (const ExportFormat& format : allExportFormats()) {
        for (const ExportOption& option : format.options) {
            if (arguments.has(flagOf(option))
                && std::ranges::count(chosen.options, option.key, &ExportOption::key) == 0)
                return fmt::format("{} is for --format {}", flagOf(option), format.name);
        }
    }
    return "";
}

} // namespace

Commands exportCommands()
{
    std::vector<Parameter> parameters{{.name = "--format",
                                       .help = "What to write: one of these, or the name of an editor script",
                                       .takesOthers = true},
                                      {.name = "--out", .help = "The folder to write into", .valueName = "DIR"}};
    for (const ExportFormat& format : allExportFormats()) {
        parameters[0].choices.emplace_back(format.name);
        for (const ExportOption& option : format.options) {
            if (std::ranges::count(parameters, flagOf(option), &Parameter::name) == 0)
                parameters.push_back({flagOf(option), std::string(option.help), Form::Positive});
        }
    }
    parameters.insert(
        parameters.end(),
        {{"--watch", "Export again whenever the project is saved, until interrupted", Form::Flag}, noClobber});
    return {{"export",
             "Write the project for a browser, an engine or another editor; with no format, run its export targets",
             "export --format tmx --out build/maps", std::move(parameters), runExports, checkFormatAndFolder}};
}

} // namespace rw::app
