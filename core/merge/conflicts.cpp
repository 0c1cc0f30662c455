#include "core/json/json_fields.h"
#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"
#include "core/merge/merging.h"
#include "core/registry/bejson.h"
#include "core/store/project_folder.h"
#include "core/store/project_kinds.h"

namespace rw {
namespace {

std::string shown(const Json& value)
{
    constexpr std::size_t longest = 48;
    const std::string text = value.isNull() ? "nothing" : toText(value);
    return text.size() > longest ? (value.isObject() ? "a changed one" : "a long value") : text;
}

/// The file's text with the value that it does not have now.
Result<std::string> withOtherValue(const std::string& text, const Json& conflict)
{
    if (conflict.find("row"))
        return readBejson(text)
            .and_then([&](const Table& table) { return withOtherSide(table, conflict); })
            .map(&Table::text);
    if (conflict.find("cells"))
        return readRoom(text, "room").map([&](Room room) {
            return fileText(withTheirCells(std::move(room), conflict));
        });
    RW_TRY(const Json json, parseJson(text));
    return toText(
        withValueAt(json, conflict["path"].items(), conflict[conflict["has"].text() == "ours" ? "theirs" : "ours"]));
}

Result<Project> resolved(const Project& project, const std::string& file, const Json& conflict, const std::string& side)
{
    std::string text = textOf(project, file).value_or("");
    RW_TRY(const Json json, parseJson(text));
    const std::span<const Json> all = json[conflictsKey].items();
    const auto found = std::ranges::find(all, conflict);
    if (found == all.end())
        return fail("this conflict has been settled already");
    const std::size_t start = text.find('{');
    text = all.size() == 1 ? withoutKey(std::move(text), start, conflictsKey)
                           : withoutItem(std::move(text), json[conflictsKey].offset(), found - all.begin());
    if (side != conflict["has"].text()) {
        RW_TRY(text, conflict.find("file") ? conflict["file"].text() : withOtherValue(text, conflict));
    }
    return withText(project, file, text);
}

void addConflicts(Problems& problems, const std::string& file, const Json& conflicts, const Problem& where)
{
    for (const Json& conflict : conflicts.items()) {
        const auto choosing = [&](const std::string& side) {
            return Fix{fmt::format("Take {}: {}", side, shown(conflict[side])),
                       [file, conflict, side](const Project& project, IdSource&) {
                           return resolved(project, file, conflict, side);
                       }};
        };
        Problem& problem = problems.emplace_back(where);
        problem.check = "merge-conflict";
        problem.message = fmt::format("A merge could not choose in {}, at {}: ours has {}, and theirs {}", file,
                                      conflict["place"].text(), shown(conflict["ours"]), shown(conflict["theirs"]));
        problem.fix = choosing("ours");
        problem.otherFix = choosing("theirs");
        if (const std::optional<Vec> cell =
                conflict["cells"].empty() ? std::nullopt : toVec(conflict["cells"].items()[0]["at"]))
            problem.cell = rounded(*cell);
    }
}

} // namespace

Problems conflictProblems(const Project& project)
{
    Problems problems;
    addConflicts(problems, projectFileName.string(), project.settings->extras[conflictsKey], {});
    forEachKind([&](const auto& kind) {
        const std::optional<Subject::Kind> shownAs = subjectWords.parse(kind.word);
        for (const auto& [name, thing] : project.*kind.things) {
            if (const Json* conflicts = thing->extras.find(conflictsKey))
                addConflicts(problems, kind.file(name), *conflicts,
                             {.subject = shownAs ? std::optional(Subject{*shownAs, name}) : std::nullopt});
        }
    });
    if (project.manifest)
        addConflicts(problems, project.settings->manifest, project.manifest->frame->header[conflictsKey], {});
    for (const auto& [name, registry] : project.registries)
        addConflicts(problems, registry->file, registry->table.frame->header[conflictsKey], {.table = name});
    return problems;
}

} // namespace rw
