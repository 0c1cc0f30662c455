#include "core/store/save_journal.h"

#include "core/json/json_scanner.h"
#include "core/store/file_writing.h"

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

SaveJournal readJournal(const Path& folder, const Path& name)
{
    SaveJournal journal{folder};
    const Json json =
        readFile(folder / name).and_then([](const std::string& text) { return parseJson(text); }).value_or(Json());
    for (const Json& each : json["moves"].items()) {
        if (const SaveJournal::Move move{folder / each["from"].text(), folder / each["to"].text()}; isSound(move))
            journal.moves.push_back(move);
    }
    for (const Json& file : json["removals"].items()) {
        if (staysInside(file.text()))
            journal.removals.push_back(folder / file.text());
    }
    return journal;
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
    for (const Path& file : removals) {
        // Where case is ignored, a name that changed only in case is the file that was just written.
        const auto isSameFile = [&](const SaveJournal::Move& move) { return fs::equivalent(file, move.target, error); };
        if (std::ranges::any_of(moves, isSameFile))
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
        removed.push(file.lexically_proximate(folder).generic_string());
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
    RW_CHECK(flushFolder(folder));
    return finish(*this);
}

bool hasUnfinishedSave(const Path& folder)
{
    return isFile(folder / committedName);
}

Result<> finishSave(const Path& folder)
{
    if (hasUnfinishedSave(folder))
        RW_CHECK(finish(readJournal(folder, committedName)));
    if (!isFile(folder / begunName))
        return {};
    std::error_code ignored;
    for (const SaveJournal::Move& move : readJournal(folder, begunName).moves)
        fs::remove(move.temporary, ignored);
    fs::remove(folder / begunName, ignored);
    return {};
}

} // namespace rw
