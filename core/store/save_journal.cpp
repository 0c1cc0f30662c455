#include "core/store/save_journal.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/registry/manifest.h"
#include "core/store/file_writing.h"
#include "core/store/private_folder.h"
#include "core/store/project_folder.h"

#include <set>

namespace rw {
namespace {

namespace fs = std::filesystem;

const Path begunName = ".roomwright-save-begun";
const Path committedName = ".roomwright-save";

/// Only our own temporary names are ever moved, whatever a list that came with a project says.
bool isSound(const SaveJournal::Move& move)
{
    const std::string name = move.temporary.filename().string();
    return name.starts_with('.') && name.ends_with(".tmp") && move.temporary.parent_path() == move.target.parent_path();
}

/// Nor is anything removed that a save could not have meant.
bool mayRemove(const Path& folder, const std::string& file)
{
    if (const Result<std::string> bytes = readFile(folder / file);
        bytes && readFile(keptCopyOf(folder, file, *bytes)) == *bytes)
        return true;
    return staysInside(file) && staysInside(realPath((folder / file).parent_path()).lexically_relative(folder) / "file")
           && (file.starts_with("assets/") || file.ends_with(".bejson")
               || (file.ends_with(".json") && Path(file).stem().has_extension()));
}

Result<SaveJournal> readJournal(const Path& folder, const Path& name)
{
    SaveJournal journal{folder};
    RW_TRY(const std::string text, readFile(folder / name));
    RW_TRY(const Json json, inFile((folder / name).string(), parseJson(text)));
    for (const Json& each : json["moves"].items()) {
        if (const SaveJournal::Move move{folder / each["from"].text(), folder / each["to"].text()}; isSound(move))
            journal.moves.push_back(move);
    }
    for (const Json& file : json["removals"].items()) {
        if (mayRemove(folder, file.text()))
            journal.removals.push_back(folder / file.text());
    }
    return journal;
}

/// What another program has written since the save was cut short is not removed, and is copied before it is replaced.
Result<> spareLaterChanges(SaveJournal& journal)
{
    std::error_code error;
    const fs::file_time_type saved = fs::last_write_time(journal.folder / committedName, error);
    const auto isLater = [&](const Path& file) { return isFile(file) && fs::last_write_time(file, error) > saved; };
    std::erase_if(journal.removals, isLater);
    for (const auto& [temporary, target] : journal.moves) {
        if (isFile(temporary) && isLater(target)
            && !fs::copy_file(target, target.string() + ".orig", fs::copy_options::overwrite_existing, error))
            return cannot("keep a copy of it", target, error);
    }
    return {};
}

Result<> flushFolders(const SaveJournal& journal)
{
    std::set<Path> folders{journal.folder};
    for (const SaveJournal::Move& move : journal.moves)
        folders.insert(move.target.parent_path());
    for (const Path& file : journal.removals)
        folders.insert(file.parent_path());
    for (const Path& folder : folders)
        RW_CHECK(flushFolder(folder));
    return {};
}

Result<> finish(const SaveJournal& journal)
{
    RW_CHECK(journal.carryOut());
    RW_CHECK(flushFolders(journal));
    std::error_code error;
    fs::remove(journal.folder / committedName, error);
    return error ? cannot("remove it", journal.folder / committedName, error) : Result<>();
}

} // namespace

Result<> SaveJournal::carryOut() const
{
    std::error_code error;
    for (const auto& [temporary, target] : moves) {
        if (isFile(temporary))
            fs::rename(temporary, target, error);
        if (error)
            return cannot("replace it", target, error);
    }
    std::map<std::string, Path> written;
    for (const Move& move : removals.empty() ? std::span<const Move>() : moves)
        written.emplace(foldCase(move.target.string()), move.target);
    for (const Path& file : removals) {
        // Where case is ignored, a name that changed only in case is the file that was just written.
        if (const auto twin = written.find(foldCase(file.string()));
            twin != written.end() && fs::equivalent(file, twin->second, error))
            continue;
        fs::remove(file, error);
        if (error)
            return cannot("remove it", file, error);
    }
    return {};
}

Result<> SaveJournal::begin() const
{
    const auto within = [real = realPath(folder)](const Path& file) {
        return (realPath(file.parent_path()) / file.filename()).lexically_proximate(real).generic_string();
    };
    Json moved = Json::array(Json::Layout::Block);
    for (const auto& [temporary, target] : moves)
        moved.push(Json().add("from", within(temporary)).add("to", within(target)));
    Json removed = Json::array(Json::Layout::Block);
    for (const Path& file : removals)
        removed.push(within(file));
    const std::string text = toFileText(
        Json::object(Json::Layout::Block).add("moves", std::move(moved)).add("removals", std::move(removed)));
    return writeNew(folder / begunName, folder, producerOf(text), true);
}

Result<> SaveJournal::commit() const
{
    RW_CHECK(flushFolders(*this));
    std::error_code error;
    fs::rename(folder / begunName, folder / committedName, error);
    if (error)
        return cannot("save here", folder, error);
    [[maybe_unused]] const Result<> finished = flushFolder(folder).and_then([&] { return finish(*this); });
    return {};
}

void SaveJournal::abandon() const
{
    std::error_code ignored;
    fs::remove(folder / begunName, ignored);
}

Warnings warningsOfSave(const Path& folder)
{
    if (!hasUnfinishedSave(ownerOf(folder)))
        return {};
    return {{"the change is saved, but the disk would not let all of its files be put in place; that is done when this "
             "is next opened",
             folder.string()}};
}

bool hasUnfinishedSave(const Path& folder)
{
    return isFile(folder / committedName);
}

Path ownerOf(const Path& folder)
{
    Path real = realPath(folder);
    for (const Path& mark : {projectFileName, committedName, Path(manifestName)}) {
        for (Path above = real; above != above.parent_path(); above = above.parent_path()) {
            if (isFile(above / mark))
                return above;
        }
    }
    return real;
}

Result<> finishSave(const Path& folder)
{
    const Path owner = hasUnfinishedSave(folder) || isFile(folder / begunName) ? realPath(folder) : ownerOf(folder);
    if (hasUnfinishedSave(owner)) {
        RW_TRY(SaveJournal journal, readJournal(owner, committedName));
        RW_CHECK(spareLaterChanges(journal));
        RW_CHECK(finish(journal).map_error([](Error error) {
            error.cause += "; an earlier save is waiting for that";
            return error;
        }));
    }
    if (!isFile(owner / begunName))
        return {};
    // A list that was itself cut short was followed by nothing.
    std::error_code ignored;
    for (const SaveJournal::Move& move : readJournal(owner, begunName).value_or(SaveJournal{}).moves)
        fs::remove(move.temporary, ignored);
    fs::remove(owner / begunName, ignored);
    return {};
}

} // namespace rw
