#include "core/store/project_texts.h"

#include "core/edit/script_edits.h"
#include "core/model/names.h"
#include "core/registry/bejson.h"
#include "core/registry/manifest.h"
#include "core/store/database_files.h"
#include "core/store/project_folder.h"
#include "core/store/project_kinds.h"

namespace rw {
namespace {

/// What the project calls the table in that file, or would.
std::string registryIn(const Project& project, const std::string& file)
{
    for (const auto& [name, registry] : project.registries) {
        if (registry->file == file)
            return name;
    }
    const DatabaseFiles files{.manifest = project.settings->manifest};
    for (const ManifestEntry& entry : project.manifest
                                          ? manifestEntries(*project.manifest).value_or(std::vector<ManifestEntry>())
                                          : std::vector<ManifestEntry>()) {
        if (files.follow(*project.manifest, entry.file) == file)
            return entry.name;
    }
    return {};
}

Result<Project> withTableText(Project project, const std::string& file, const FileText& text)
{
    std::string name = registryIn(project, file);
    if (!text && file == project.settings->manifest)
        project.manifest.reset();
    if (!text) {
        project.registries = project.registries.without(name);
        return project;
    }
    RW_TRY(Table table, readBejson(*text));
    if (file == project.settings->manifest) {
        project.manifest = std::move(table);
        return project;
    }
    name = name.empty() ? unusedName(Path(file).stem().string(), project.registries) : name;
    project.registries = project.registries.with(name, Registry{file, std::move(table)});
    return project;
}

} // namespace

std::vector<std::string> changedFiles(const Project& before, const Project& after)
{
    std::vector<std::string> files;
    if (before.settings != after.settings)
        files.push_back(projectFileName.string());
    if (before.manifest != after.manifest)
        files.push_back(after.settings->manifest);
    forEachKind([&](const auto& kind) {
        (before.*kind.things).diff(after.*kind.things, [&](const std::string& name, auto, auto) {
            files.push_back(kind.file(name));
        });
    });
    before.registries.diff(after.registries,
                           [&](const std::string&, const Shared<Registry>* old, const Shared<Registry>* now) {
                               for (const Shared<Registry>* each : {old, now}) {
                                   if (each && std::ranges::count(files, (*each)->file) == 0)
                                       files.push_back((*each)->file);
                               }
                           });
    for (const ScriptFolder& kind : scriptFolders)
        (before.*kind.scripts).diff(after.*kind.scripts, [&](const std::string& name, auto, auto) {
            files.push_back(kind.fileOf(name));
        });
    before.assets.diff(after.assets, [&](const std::string& file, auto, auto) { files.push_back(file); });
    return files;
}

FileText textOf(const Project& project, const std::string& file)
{
    if (file == projectFileName)
        return fileText(*project.settings);
    if (file == project.settings->manifest)
        return project.manifest ? FileText(project.manifest->text()) : std::nullopt;
    for (const ScriptFolder& kind : scriptFolders) {
        if (const Shared<Script>* script = (project.*kind.scripts).find(kind.nameIn(file).value_or("")))
            return (*script)->text;
    }
    FileText text;
    forEachKind([&](const auto& kind) {
        if (const auto* thing = kind.nameIn(file) ? (project.*kind.things).find(*kind.nameIn(file)) : nullptr)
            text = fileText(**thing);
    });
    if (const Registry* registry = text ? nullptr : project.registry(registryIn(project, file));
        registry && registry->file == file)
        return registry->table.text();
    const Shared<Asset>* asset = project.assets.find(file);
    if (Result<std::string> bytes = asset ? (*asset)->read() : fail(""))
        return std::move(*bytes);
    return text;
}

FileTexts textsOf(const Project& project, const std::vector<std::string>& files)
{
    FileTexts texts;
    for (const std::string& file : files)
        texts[file] = textOf(project, file);
    return texts;
}

Result<Project> withText(Project project, const std::string& file, const FileText& text)
{
    if (file == projectFileName) {
        RW_TRY(project.settings, inFile(file, text ? readSettings(*text) : fail("a project cannot be without it")));
        return project;
    }
    if (file.starts_with("assets/") && registryIn(project, file).empty()) {
        if (textOf(project, file) != text)
            project.assets = text ? project.assets.with(file, Asset::holding(*text)) : project.assets.without(file);
        return staysInside(file) ? Result<Project>(std::move(project)) : fail("'{}' is outside the project", file);
    }
    for (const ScriptFolder& kind : scriptFolders) {
        const std::optional<std::string> name = kind.nameIn(file);
        if (!name)
            continue;
        if (!staysInside(file))
            return fail("'{}' is outside the project", file);
        project.*kind.scripts = (project.*kind.scripts).without(*name);
        return text ? withScript(project, *name, *text, kind) : project;
    }
    std::optional<Result<Project>> changed;
    forEachKind([&](const auto& kind) {
        const std::optional<std::string> name = kind.nameIn(file);
        if (!name)
            return;
        project.*kind.things = (project.*kind.things).without(*name);
        changed =
            !text ? project : kind.read(*text, *name).map([&](auto thing) { return project.with(std::move(thing)); });
    });
    return inFile(file, changed ? *changed : withTableText(std::move(project), file, text));
}

Result<Project> withTexts(Project project, const FileTexts& texts)
{
    // The settings say where the manifest is, and that says what each table is called.
    for (const int pass : {0, 1, 2}) {
        for (const auto& [file, text] : texts) {
            if (pass == (file == projectFileName ? 0 : file == project.settings->manifest ? 1 : 2)) {
                RW_TRY(project, withText(project, file, text));
            }
        }
    }
    return project;
}

} // namespace rw
