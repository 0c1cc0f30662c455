#include "core/base/text.h"
#include "core/edit/subject_edits.h"
#include "core/json/json_scanner.h"
#include "core/merge/merging.h"
#include "core/registry/bejson.h"
#include "core/registry/normalizing.h"
#include "core/registry/row_edits.h"
#include "core/store/project_kinds.h"
#include <set>

namespace rw {
namespace {

using Texts = std::array<const std::string*, 3>;

Merged mergedWith(std::string text, const Json& conflicts)
{
    Merged merged{std::move(text)};
    for (const Json& conflict : conflicts.items())
        merged.conflicts.push_back(conflict["place"].text());
    return merged;
}

/// With those that an earlier merge left.
Json allConflicts(const Json& earlier, const Json& found)
{
    Json all = Json::array(Json::Layout::Block);
    for (const Json* list : {&earlier, &found}) {
        for (const Json& conflict : list->items())
            all.push(conflict);
    }
    return all;
}

/// For changes that cannot be taken apart.
Json wholeFileConflict(const Error& why, const Texts& texts)
{
    return Json::array().push(Json()
                                  .add("place", fmt::format("the whole file ({})", why.cause))
                                  .add("ours", "our file")
                                  .add("theirs", "their file")
                                  .add("has", "ours")
                                  .add("file", *texts[2]));
}

/// Nothing for the base if it is empty, as it is for a file that both sides added.
template <class Read>
auto readAll(const Texts& texts, Read read)
    -> Result<std::array<std::optional<typename std::invoke_result_t<Read, std::string_view>::value_type>, 3>>
{
    constexpr const char* sides[] = {"base", "ours", "theirs"};
    std::array<std::optional<typename std::invoke_result_t<Read, std::string_view>::value_type>, 3> things;
    for (std::size_t side = trimmed(*texts[0]).empty() ? 1 : 0; side < 3; ++side) {
        RW_TRY(things[side], inFile(sides[side], read(*texts[side])));
    }
    return things;
}

template <class T, class Read>
// NOLINTNEXTLINE(performance-unnecessary-value-param): some kinds change them.
Result<T> mergeThings(std::optional<T> base, T ours, T theirs, Read read, Json& conflicts)
{
    if constexpr (std::is_same_v<T, Room>) {
        if (base && base->id == ours.id && ours.id == theirs.id)
            return mergeRooms(*base, ours, theirs, conflicts);
    }
    // Two things that were each made under one name have nothing in common to merge by.
    if constexpr (requires { ours.id; }) {
        if (std::is_same_v<T, Room> || ours.id != theirs.id)
            return fail("each side has its own");
    }
    const auto jsonOf = [](const T& thing) { return parseJson(fileText(thing)).value(); };
    if constexpr (std::is_same_v<T, Site> || std::is_same_v<T, World>) {
        if (base)
            shareRenames(*base, ours, theirs);
    }
    if constexpr (std::is_same_v<T, Site>)
        theirs = withLinksTurnedAs(ours, std::move(theirs));
    RW_TRY(T merged,
           read(toText(mergeJson(base ? jsonOf(*base) : Json::object(), jsonOf(ours), jsonOf(theirs), conflicts))));
    if constexpr (std::is_same_v<T, Site>)
        return withoutNewCycles(std::move(merged), ours, conflicts);
    return merged;
}

template <class Read>
Result<Merged> mergeOfKind(const Texts& texts, Read read)
{
    RW_TRY(const auto things, readAll(texts, read));
    const auto& [base, ours, theirs] = things;
    if (const std::optional<bool> taken = takesTheirs(base, ours, theirs))
        return Merged{*texts[*taken ? 2 : 1]};
    Json conflicts = Json::array();
    auto merged = mergeThings(base, *ours, *theirs, read, conflicts);
    if (!merged) {
        conflicts = wholeFileConflict(merged.error(), texts);
        merged = *ours;
    }
    if (!conflicts.empty())
        merged->extras.set(conflictsKey, allConflicts(merged->extras[conflictsKey], conflicts));
    return mergedWith(fileText(*merged), conflicts);
}

Result<Merged> mergeBejson(const Texts& texts, IdSource& ids)
{
    RW_TRY(const auto tables, readAll(texts, readBejson));
    const auto& [base, ours, theirs] = tables;
    Json conflicts = Json::array();
    const Result<Table> merged = mergeTables(base.value_or(withRows(*ours, {})), *ours, *theirs, conflicts, ids);
    if (!merged)
        conflicts = wholeFileConflict(merged.error(), texts);
    Table table = merged.value_or(*ours);
    if (!conflicts.empty()) {
        RW_TRY(table, withHeader(table, conflictsKey, allConflicts(table.frame->header[conflictsKey], conflicts)));
    }
    return mergedWith(table.text(), conflicts);
}

/// Gives rooms, sites and worlds the names that one side has given them, in the base and on the other side.
void followRenames(Project& base, Project& other, const Project& side)
{
    for (const auto& [old, name] : renamedSubjects(base, side)) {
        if (const Result<Project> renamed = rename(other, old, name)) {
            other = *renamed;
            base = rename(base, old, name).value_or(base);
        }
    }
}

std::string formatOf(std::string_view text)
{
    JsonScanner scanner(text);
    std::string key;
    for (const bool isObject = scanner.enter('{'); isObject && scanner.nextKey(key); scanner.skip()) {
        if (key == "format")
            return scanner.read().text();
    }
    return {};
}

} // namespace

Result<Merged> mergeFile(const std::string& base, const std::string& ours, const std::string& theirs, IdSource& ids)
{
    const Texts texts{&base, &ours, &theirs};
    const std::string format = formatOf(ours).empty() ? formatOf(theirs) : formatOf(ours);
    std::optional<Result<Merged>> merged;
    forEachKind([&](const auto& kind) {
        if (format == fmt::format("roomwright.{}", kind.word))
            merged = mergeOfKind(texts, [&](std::string_view text) { return kind.read(text, "merged"); });
    });
    return merged                           ? *merged
           : format == "roomwright.project" ? mergeOfKind(texts, readSettings)
                                            : mergeBejson(texts, ids);
}

Result<MergedProject> mergeProjects(Project base, Project ours, Project theirs, IdSource& ids)
{
    if (changedFiles(base, ours).empty())
        return MergedProject{theirs};
    // Whether files are damaged is for the result to say, and must not hold up a rename here.
    const auto damaged = std::exchange(theirs.damaged, {});
    base.damaged = ours.damaged = {};
    followRenames(base, ours, theirs);
    followRenames(base, theirs, ours);
    const std::vector<std::string> changed = changedFiles(base, ours);
    const std::set<std::string> edited(changed.begin(), changed.end());
    MergedProject result;
    FileTexts texts;
    for (const std::string& file : changedFiles(base, theirs)) {
        const FileText other = textOf(theirs, file);
        if (!edited.contains(file)) {
            texts[file] = other;
            continue;
        }
        const FileText own = textOf(ours, file);
        if (own == other)
            continue;
        if (!own || !other || ours.assets.contains(file) || gameScripts.nameIn(file) || editorScripts.nameIn(file)) {
            result.conflicts.push_back(file
                                       + (own && other
                                              ? ": both changed it, and ours is kept"
                                              : ": one side deleted it and the other changed it, so it is kept"));
            texts[file] = own ? own : other;
            continue;
        }
        RW_TRY(const Merged merged, mergeFile(textOf(base, file).value_or(""), *own, *other, ids));
        for (const std::string& place : merged.conflicts)
            result.conflicts.push_back(fmt::format("{}: {}", file, place));
        texts[file] = merged.text;
    }
    RW_TRY(result.project, withTexts(ours, texts));
    RW_TRY(result.project, withMergeFinished(result.project, base, ours, theirs));
    result.project.damaged = damaged;
    return result;
}

} // namespace rw
