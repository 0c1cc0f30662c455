#include "editor/features/export/export_commands.h"
#include "editor/scripting/tools.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

using Targets = std::vector<ExportTarget>;

Result<Project> withTargets(const Project& project, const std::function<void(Targets&)>& change)
{
    Settings settings = *project.settings;
    change(settings.exports);
    for (const ExportTarget& target : settings.exports) {
        if (target.folder.empty() || target.scale <= 0)
            return failure(Tr::tr("an export target needs a folder, and a scale of more than 0"));
    }
    return project.with(std::move(settings));
}

} // namespace

void addExportFields(Form& form, const Project& shown)
{
    const Settings& settings = *shown.settings;
    const ExportFormats known = settings.exports.empty() ? ExportFormats() : tools::exportFormatsOf(shown);
    QStringList formats;
    for (const ExportFormat& format : known)
        formats.append(toQt(format.name));
    form.heading(Tr::tr("Export targets"));
    form.addIcon("plus", form.applying(Tr::tr("Add an export target"), [](const Project& project) {
        return withTargets(project, [](Targets& all) {
            all.push_back({"json", all.empty() ? "export" : fmt::format("export-{}", all.size() + 1)});
        });
    }));
    for (std::ptrdiff_t index = 0; index < std::ssize(settings.exports); ++index) {
        const ExportTarget& target = settings.exports[index];
        const Changer<ExportTarget> changer = [index](const Project& project, const auto& change) {
            return withTargets(project, [&](Targets& all) { change(all[index]); });
        };
        const QString step = Tr::tr("Change an export target");
        form.text(Tr::tr("Format"), target.format, step, setting(changer, &ExportTarget::format), formats);
        form.addIcon("close", form.applying(Tr::tr("Remove an export target"), [index](const Project& project) {
            return withTargets(project, [index](Targets& all) { all.erase(all.begin() + index); });
        }));
        const std::size_t first = form.size();
        form.text(Tr::tr("Folder"), target.folder, step, setting(changer, &ExportTarget::folder));
        for (const ExportOption& option : findExportFormat(known, target.format).value_or(ExportFormat()).options)
            form.number(toQt(option.title), target.*option.value, step, setting(changer, option.value));
        form.indentFrom(first);
    }
}

} // namespace rw::editor
